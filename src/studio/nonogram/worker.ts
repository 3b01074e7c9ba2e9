import { Budget, type SearchOptions } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import type { Paper } from "../../drawing/papers.js";
import type { Catalogue } from "../../languages/catalogue.js";
import {
  type BookOptions,
  type CheckOptions,
  check,
  explain,
  finishedBlocks,
  type Grid,
  grade,
  hint,
  type Image,
  isWin,
  lineLogic,
  type MakeOptions,
  type Order,
  type Puzzle,
  type PuzzleInput,
} from "../../nonogram/index.js";
import { type Flaw, pictureOf, type Readings, toPuzzle } from "../../nonogram/internal.js";
import { offer, serve, written } from "../shell/worker-host.js";
import { CATALOGUES } from "./catalogues.js";
import type { Corners } from "./scan/reading.js";

const MS_TO_CHECK_FOR_BOOK = 1000;

const library = (): Promise<typeof import("./on-demand.js")> => import("./on-demand.js");

const services = {
  checked: (_: SearchOptions, value: unknown) => toPuzzle(value),
  lineLogic: (search: SearchOptions, puzzle: PuzzleInput) => lineLogic(puzzle, search),
  check: (search: SearchOptions, puzzle: PuzzleInput, options: CheckOptions) =>
    check(puzzle, { ...search, ...options }),
  grade: (search: SearchOptions, puzzle: PuzzleInput, options: SearchOptions) =>
    grade(puzzle, { ...search, ...options }),
  hint: (search: SearchOptions, puzzle: Puzzle, marks: Grid) => hint(puzzle, marks, search),
  explain: (search: SearchOptions, puzzle: Puzzle) => explain(puzzle, search),
  judge: (_: SearchOptions, puzzle: Puzzle, marks: Grid) => ({
    isWon: isWin(puzzle, marks),
    finished: finishedBlocks(puzzle, marks),
  }),

  pictureOf(search: SearchOptions, puzzle: Puzzle): Grid {
    const { picture, reason } = pictureOf(puzzle, new Budget(search));
    if (picture) return picture;
    throw new PuzzleError(
      "invalid-puzzle",
      `There is no picture to edit. ${reason?.message} Open it in Solve to look for a typo.`,
    );
  },

  parse: async (_: SearchOptions, content: Uint8Array) => (await library()).parse(content),
  listInPaste: async (_: SearchOptions, text: string, isOneAwaited: boolean) =>
    (await library()).listInPaste(text, isOneAwaited),
  diagnose: async (search: SearchOptions, puzzle: Puzzle) => (await library()).diagnose(puzzle, search),
  generate: async (search: SearchOptions, order: Order, options: SearchOptions) =>
    (await library()).generateWatched(order, { ...search, ...options }, offer),
  repair: async (search: SearchOptions, puzzle: PuzzleInput, givens: boolean) =>
    (await library()).repair(puzzle, { ...search, givens }),
  suggestFixes: async (search: SearchOptions, puzzle: PuzzleInput, options: SearchOptions) =>
    (await library()).suggestFixes(puzzle, { ...search, ...options }),
  make: async (search: SearchOptions, image: Image, options: MakeOptions) =>
    (await library()).make(image, { ...search, ...options }),
  looksOf: async (search: SearchOptions, image: Image, options: MakeOptions) =>
    (await import("./design/looks.js")).puzzlesFromImage(image, { ...search, ...options }),
  pixelsOf: async (_: SearchOptions, bytes: Uint8Array) => (await import("./design/pixels.js")).pixelsOf(bytes),
  scan: async (search: SearchOptions, bytes: Uint8Array, corners?: Corners) =>
    (await import("./scan/reading.js")).readPhoto(bytes, corners, search),
  proofread: async (search: SearchOptions, readings: Readings) =>
    (await import("./scan/reading.js")).proofread(readings, new Budget(search)),

  async formats(_: SearchOptions): Promise<{ name: string; extension: string }[]> {
    const { WRITERS } = await library();
    return WRITERS.map(({ name, extensions }) => ({ name, extension: extensions[0] }));
  },
  convert: (search: SearchOptions, puzzle: Puzzle, format: string) =>
    written(async (onWarning) => (await library()).convert(puzzle, format, { ...search, onWarning })),
  svg: (search: SearchOptions, puzzle: Puzzle, solution: boolean) =>
    written(async () => (await library()).draw(puzzle, { ...search, solution })),
  pdf: (search: SearchOptions, puzzle: Puzzle, solution: boolean, paper?: Paper) =>
    written(async (onWarning) => (await library()).drawPdf(puzzle, { ...search, solution, paper, onWarning })),
  png: (search: SearchOptions, puzzle: Puzzle) => written(async () => (await library()).drawPng(puzzle, search)),
  async bookFlaws(search: SearchOptions, puzzles: readonly Puzzle[]): Promise<Flaw[]> {
    const { chaptersOf, flawsOf } = await library();
    return flawsOf(puzzles, chaptersOf(puzzles, { ...search, order: "given", timeoutMs: MS_TO_CHECK_FOR_BOOK }));
  },
  book: (search: SearchOptions, puzzles: readonly Puzzle[], options: BookOptions, code: Catalogue["code"]) =>
    written(async (onWarning) => {
      const language = (await CATALOGUES[code].load()).default;
      return (await library()).book(puzzles, { ...search, ...options, language, onWarning });
    }),
};

export type NonogramServices = typeof services;

serve(services);
