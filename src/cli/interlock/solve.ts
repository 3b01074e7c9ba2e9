import { type Puzzle, type SolidOption, type SolveResult, solve } from "../../interlock/index.js";
import { boxCellsOf, describeMove, framesOf } from "../../interlock/internal.js";
import { exitCodeOf } from "../exit-code.js";
import { printable } from "../terminal.js";
import type { Verb } from "../verb.js";
import { ASSEMBLY_FILES, asOrdered, SOLID } from "./input.js";
import { framesText, legendOf, summaryOf } from "./plan-text.js";

/** Past this, in all pictures together, the moves are only listed. `draw` shows them all. */
const MOST_CELLS_SHOWN = 4000;

export const verb: Verb<Puzzle, SolveResult & Pick<Puzzle, "problem" | "labels">, SolidOption> = {
  input: ASSEMBLY_FILES,
  options: [SOLID],
  searches: true,
  examples: [
    ["pieces.txt", "Show how the pieces come apart, move by move"],
    ["burr.xmpuzzle --json", "The level and the plan of each assembly in a BurrTools file"],
  ],
  run: (puzzle, options) => ({ problem: puzzle.problem, ...solve(puzzle, options), labels: puzzle.labels }),
  exitCode: (result) => exitCodeOf(result, result.verdict === "separable"),
  text({ subject, result, options, style }) {
    const summary = [summaryOf(result, style), ...legendOf(subject)].join("\n");
    const pictures = result.moves.length + result.stuck.length;
    if (pictures > 0 && pictures * boxCellsOf(subject) <= MOST_CELLS_SHOWN) {
      return [summary, ...framesText(framesOf(asOrdered(subject, options), result), style)].join("\n\n");
    }
    return [summary, ...result.moves.map((move, step) => printable(describeMove(move, step)))].join("\n");
  },
};
