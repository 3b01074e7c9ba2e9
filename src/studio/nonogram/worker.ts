// What play needs comes from the library's own modules, and the rest of it is loaded when it is first wanted.
import { Budget, type SearchOptions } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { explain } from "../../nonogram/explain/explain.js";
import { grade } from "../../nonogram/explain/grade.js";
import { hint } from "../../nonogram/explain/hint.js";
import type {
  BookOptions,
  CheckOptions,
  Grid,
  Image,
  MakeOptions,
  Order,
  Puzzle,
  PuzzleInput,
} from "../../nonogram/index.js";
import { finishedBlocks, isWin } from "../../nonogram/play.js";
import { lineLogic } from "../../nonogram/solve/by-lines.js";
import { pictureOf } from "../../nonogram/solve/picture.js";
import { check } from "../../nonogram/solve/verbs.js";
import { toPuzzle } from "../../nonogram/validate.js";
import { serve, written } from "../shell/worker-host.js";

const library = (): Promise<typeof import("../../nonogram/index.js")> => import("../../nonogram/index.js");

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
  diagnose: async (search: SearchOptions, puzzle: Puzzle) => (await library()).diagnose(puzzle, search),
  generate: async (search: SearchOptions, order: Order, options: SearchOptions) =>
    (await library()).generate(order, { ...search, ...options }),
  repair: async (search: SearchOptions, puzzle: PuzzleInput, givens: boolean) =>
    (await library()).repair(puzzle, { ...search, givens }),
  suggestFixes: async (search: SearchOptions, puzzle: PuzzleInput, options: SearchOptions) =>
    (await library()).suggestFixes(puzzle, { ...search, ...options }),
  make: async (search: SearchOptions, image: Image, options: MakeOptions) =>
    (await library()).make(image, { ...search, ...options }),
  pixelsOf: async (_: SearchOptions, bytes: Uint8Array) => (await import("./design/pixels.js")).pixelsOf(bytes),

  async formats(_: SearchOptions): Promise<{ name: string; extension: string }[]> {
    const { WRITERS } = await import("../../nonogram/formats/detect/table.js");
    return WRITERS.map(({ name, extensions }) => ({ name, extension: extensions[0] }));
  },
  convert: (search: SearchOptions, puzzle: Puzzle, format: string) =>
    written(async (onWarning) => (await library()).convert(puzzle, format, { ...search, onWarning })),
  svg: (search: SearchOptions, puzzle: Puzzle, solution: boolean) =>
    written(async () => (await library()).draw(puzzle, { ...search, solution })),
  pdf: (search: SearchOptions, puzzle: Puzzle, solution: boolean) =>
    written(async (onWarning) => (await library()).drawPdf(puzzle, { ...search, solution, onWarning })),
  png: (search: SearchOptions, puzzle: Puzzle) => written(async () => (await library()).drawPng(puzzle, search)),
  book: (search: SearchOptions, puzzles: readonly Puzzle[], options: BookOptions) =>
    written(async (onWarning) => (await library()).book(puzzles, { ...search, ...options, onWarning })),
};

export type NonogramServices = typeof services;

serve(services);
