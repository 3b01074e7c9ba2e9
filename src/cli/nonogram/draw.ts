import { Budget, type SearchOptions } from "../../core/budget.js";
import { type DrawOptions, pngOf, sheetScene } from "../../nonogram/drawing/draw.js";
import { formatPuzzle } from "../../nonogram/print.js";
import type { Grid, Puzzle } from "../../nonogram/puzzle.js";
import type { NoSolutionReason } from "../../nonogram/results.js";
import { Engine } from "../../nonogram/solve/engine.js";
import { pictureOf } from "../../nonogram/solve/picture.js";
import { exitCodeOf } from "../exit-code.js";
import { wholeNumberFrom } from "../options.js";
import { drawingOutputs } from "../output/drawings.js";
import type { Verb } from "../verb.js";
import { NONOGRAM_FILES } from "./input.js";
import { preview } from "./preview.js";
import { checkSheetMemory } from "./sheet-memory.js";

interface Drawn {
  readonly solution?: Grid;
  readonly reason?: NoSolutionReason;
}

interface Destination {
  readonly output?: string;
  readonly to?: string;
}

export const verb: Verb<Puzzle, Drawn, DrawOptions & Destination> = {
  input: NONOGRAM_FILES,
  options: [
    { flags: "--solution", description: "show the picture; a PNG always does" },
    { flags: "--scale <n>", description: "for a PNG, the pixels to a cell", parse: wholeNumberFrom(1) },
  ],
  searches: true,
  examples: [
    ["puzzle.non -o sheet.pdf", "A sheet to solve on paper"],
    ["puzzle.non --solution -o picture.png", "The picture"],
  ],
  run: (puzzle, options) => (options.solution || isPng(options) ? solved(puzzle, options) : {}),
  exitCode: (result) => exitCodeOf(result, !result.reason),
  warning: ({ reason }) => reason && `There is no solution to draw. ${reason.message}`,
  text: ({ subject, result: { solution }, style }) =>
    solution ? preview(subject, solution, [], style) : formatPuzzle(subject),
  outputs: {
    ...drawingOutputs(({ subject, result, options }, format) => {
      checkSheetMemory(subject, result.solution, format, options);
      return sheetScene(subject, result.solution);
    }),
    ".png": {
      isBinary: true,
      render({ subject, result, options }) {
        const { solution } = result;
        return solution && pngOf(subject, solution, options.scale as number | undefined);
      },
    },
  },
};

function isPng({ output = "", to }: Destination): boolean {
  return to ? to === "png" : output.toLowerCase().endsWith(".png");
}

function solved(puzzle: Puzzle, options: SearchOptions): Drawn {
  const engine = new Engine(puzzle, new Budget(options));
  const solution = pictureOf(puzzle, engine);
  return solution ? { solution } : { reason: engine.reason };
}
