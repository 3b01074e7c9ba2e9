import type { SearchOptions } from "../../core/budget.js";
import type { DrawOptions, Move, Order, Puzzle } from "../../interlock/index.js";
import * as library from "../../interlock/index.js";
import { generateWatched, toPuzzle } from "../../interlock/internal.js";
import { offer, serve, written } from "../shell/worker-host.js";
import type { ExportFormat } from "./exports.js";
import { choreographyOf } from "./scenery/choreography.js";

const services = {
  checked: (_: SearchOptions, value: unknown) => toPuzzle(value),
  parse: (_: SearchOptions, content: string | Uint8Array) => library.parse(content),
  piecesOf: (_: SearchOptions, puzzle: Puzzle) => library.piecesOf(puzzle),
  solve: (search: SearchOptions, puzzle: Puzzle, options?: SearchOptions) =>
    library.solve(puzzle, { ...search, ...options }),
  verify: (search: SearchOptions, puzzle: Puzzle, moves: readonly Move[]) => library.verify(puzzle, moves, search),
  generate: (search: SearchOptions, order: Order, seed: number) => generateWatched(order, { ...search, seed }, offer),
  choreography: (_: SearchOptions, puzzle: Puzzle, moves: readonly Move[]) =>
    choreographyOf(library.piecesOf(puzzle), library.stepsOf(puzzle, moves)),
  draw: (search: SearchOptions, puzzle: Puzzle, format: "svg" | "pdf", show: DrawOptions) =>
    written((onWarning) =>
      format === "svg"
        ? library.draw(puzzle, { ...search, ...show })
        : library.drawPdf(puzzle, { ...search, ...show, onWarning }),
    ),
  async convert(search: SearchOptions, puzzle: Puzzle, format: ExportFormat, measures: library.Measures) {
    const { exported } = await import("./exports.js");
    return written((onWarning) => exported(puzzle, format, { ...search, ...measures, onWarning }));
  },
};

export type InterlockServices = typeof services;

serve(services);
