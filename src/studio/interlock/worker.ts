import type { SearchOptions } from "../../core/budget.js";
import type { AssembleOptions, DrawOptions, Move, Order, Problem, Puzzle } from "../../interlock/index.js";
import * as library from "../../interlock/index.js";
import type { Measures } from "../../interlock/internal.js";
import { generateWatched, parseSubjects, toPuzzle } from "../../interlock/internal.js";
import { offer, serve, written } from "../shell/worker-host.js";
import type { ExportFormat } from "./exports.js";
import { choreographyOf } from "./scenery/choreography.js";

const services = {
  checked: (_: SearchOptions, value: unknown) => toPuzzle(value),
  parse: (_: SearchOptions, content: string | Uint8Array) => library.parse(content),
  problemsIn: (_: SearchOptions, content: Uint8Array, isBurrTools: boolean) => problemsIn(content, isBurrTools),
  assemble: (search: SearchOptions, problem: Problem | Puzzle, options: AssembleOptions) =>
    library.assemble(problem, { ...search, ...options }),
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
  async convert(search: SearchOptions, puzzle: Puzzle, format: ExportFormat, measures: Measures) {
    const { exported } = await import("./exports.js");
    return written((onWarning) => exported(puzzle, format, { ...search, ...measures, onWarning }));
  },
};

/** Undefined for a file whose assemblies are all that there is to open. */
function problemsIn(content: Uint8Array, isBurrTools: boolean): { problems: Problem[]; stored?: Puzzle[] } | undefined {
  const subjects = parseSubjects(content);
  const problems = subjects.filter((subject) => "target" in subject);
  const stored = subjects.filter((subject): subject is Puzzle => !("target" in subject));
  if (problems.length > 0) return { problems, stored };
  try {
    return isBurrTools ? { problems: library.parseProblems(content), stored } : undefined;
  } catch (error) {
    // A problem that cannot be assembled is no reason to keep the stored assemblies from the user.
    if (error instanceof library.PuzzleError) return undefined;
    throw error;
  }
}

export type InterlockServices = typeof services;

serve(services);
