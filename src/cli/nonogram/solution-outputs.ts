import type { Grid, Puzzle, SolveResult } from "../../nonogram/index.js";
import {
  asLines,
  cannotHold,
  clueSymbols,
  NUMBERED,
  PBM,
  type PictureWriter,
  TOURNAMENT_SOLUTION,
} from "../../nonogram/internal.js";
import type { OutputFormat, Report } from "../verb.js";

type SolutionOutput = OutputFormat<Puzzle, SolveResult>;
type SolveReport = Report<Puzzle, SolveResult>;

/** A puzzle that was not solved keeps its header, so that the others keep their numbers. */
const TOURNAMENT_OUTPUT: SolutionOutput = {
  render(report, isAlone) {
    const text = inBlackAndWhite(TOURNAMENT_SOLUTION, report);
    return isAlone ? text && NUMBERED.opening + text : (text ?? "");
  },
  renderFailure: () => "",
  frame: NUMBERED,
  extension: ".txt",
};

/** The bare picture, for other programs. */
export const SOLUTION_OUTPUTS: Readonly<Record<string, SolutionOutput>> = {
  ".grid": { render: (report) => written(report, asLines), extension: ".txt" },
  ".pbm": { render: (report) => inBlackAndWhite(PBM, report) },
  ".tournament": TOURNAMENT_OUTPUT,
  ".tournament-solution": TOURNAMENT_OUTPUT,
};

function inBlackAndWhite(writer: PictureWriter, report: SolveReport): string | undefined {
  if (clueSymbols(report.subject).length > 1) throw cannotHold(writer.name, "several colours", "Use grid or json.");
  return written(report, writer.writePicture);
}

function written({ number, result, warn }: SolveReport, write: (solution: Grid) => string): string | undefined {
  if (result.verdict === "solved") return write(result.solutions[0]);
  warn(`There is no solution to write for puzzle ${number}. ${result.reason?.message}`);
  return undefined;
}
