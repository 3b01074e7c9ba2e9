import type { SearchOptions } from "../../core/budget.js";
import { Budget } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { WRITERS } from "../../nonogram/formats/table.js";
import type { BookOptions, Grid, Image, MakeOptions, Order, Puzzle, PuzzleInput } from "../../nonogram/index.js";
import * as library from "../../nonogram/index.js";
import { pictureOf } from "../../nonogram/solve/picture.js";
import { serve, written } from "../shell/worker-host.js";

const services = {
  parse: (_: SearchOptions, content: string | Uint8Array) => library.parse(content),
  lineLogic: (search: SearchOptions, puzzle: PuzzleInput) => library.lineLogic(puzzle, search),
  check: (search: SearchOptions, puzzle: PuzzleInput, options: library.CheckOptions) =>
    library.check(puzzle, { ...search, ...options }),
  grade: (search: SearchOptions, puzzle: PuzzleInput, options: SearchOptions) =>
    library.grade(puzzle, { ...search, ...options }),
  hint: (search: SearchOptions, puzzle: Puzzle, marks: Grid) => library.hint(puzzle, marks, search),
  explain: (search: SearchOptions, puzzle: Puzzle) => library.explain(puzzle, search),
  diagnose: (search: SearchOptions, puzzle: Puzzle) => library.diagnose(puzzle, search),
  generate: (search: SearchOptions, order: Order, options: SearchOptions) =>
    library.generate(order, { ...search, ...options }),
  repair: (search: SearchOptions, puzzle: PuzzleInput, givens: boolean) =>
    library.repair(puzzle, { ...search, givens }),
  suggestFixes: (search: SearchOptions, puzzle: PuzzleInput, options: SearchOptions) =>
    library.suggestFixes(puzzle, { ...search, ...options }),
  make: (search: SearchOptions, image: Image, options: MakeOptions) => library.make(image, { ...search, ...options }),
  pixelsOf: async (_: SearchOptions, bitmap: ImageBitmap) => (await import("./design/pixels.js")).pixelsOf(bitmap),

  judge: (_: SearchOptions, puzzle: Puzzle, marks: Grid) => ({
    isWon: library.isWin(puzzle, marks),
    finished: library.finishedBlocks(puzzle, marks),
  }),

  pictureOf(search: SearchOptions, puzzle: Puzzle): Grid {
    const { picture, reason } = pictureOf(puzzle, new Budget(search));
    if (picture) return picture;
    throw new PuzzleError(
      "invalid-puzzle",
      `There is no picture to edit. ${reason?.message} Open it in Solve to look for a typo.`,
    );
  },

  formats: (_: SearchOptions) => WRITERS.map(({ name, extensions }) => ({ name, extension: extensions[0] })),
  convert: (search: SearchOptions, puzzle: Puzzle, format: string) =>
    written((onWarning) => library.convert(puzzle, format, { ...search, onWarning })),
  svg: (search: SearchOptions, puzzle: Puzzle, solution: boolean) =>
    written(() => library.draw(puzzle, { ...search, solution })),
  pdf: (search: SearchOptions, puzzle: Puzzle, solution: boolean) =>
    written((onWarning) => library.drawPdf(puzzle, { ...search, solution, onWarning })),
  png: (search: SearchOptions, puzzle: Puzzle) => written(() => library.drawPng(puzzle, search)),
  book: (search: SearchOptions, puzzles: readonly Puzzle[], options: BookOptions) =>
    written((onWarning) => library.book(puzzles, { ...search, ...options, onWarning })),
};

export type NonogramServices = typeof services;

serve(services);
