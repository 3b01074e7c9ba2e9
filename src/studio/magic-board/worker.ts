import type { SearchOptions } from "../../core/budget.js";
import type { DrawOptions, Order, Puzzle, Sequence } from "../../magic-board/index.js";
import * as library from "../../magic-board/index.js";
import { toPuzzle } from "../../magic-board/internal.js";
import { serve, written } from "../shell/worker-host.js";

const services = {
  checked: (_: SearchOptions, value: unknown) => toPuzzle(value),
  parse: (_: SearchOptions, content: string | Uint8Array) => library.parse(content),
  solve: (search: SearchOptions, puzzle: Puzzle) => library.solve(puzzle, search),
  strokes: (search: SearchOptions, puzzle: Puzzle) => library.strokes(puzzle, search),
  hint: (search: SearchOptions, puzzle: Puzzle, marks: Sequence) => library.hint(puzzle, marks, search),
  verify: (_: SearchOptions, puzzle: Puzzle, marks: Sequence) => library.verify(puzzle, marks),
  generate: (search: SearchOptions, order: Order, seed: number) => library.generate(order, { ...search, seed }),
  draw: (search: SearchOptions, puzzle: Puzzle, format: "svg" | "pdf", show: DrawOptions) =>
    written((onWarning) =>
      format === "svg"
        ? library.draw(puzzle, { ...search, ...show })
        : library.drawPdf(puzzle, { ...search, ...show, onWarning }),
    ),
};

export type MagicBoardServices = typeof services;

serve(services);
