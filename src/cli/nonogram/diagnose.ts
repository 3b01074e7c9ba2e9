import { counted } from "../../core/words.js";
import { type DiagnoseResult, diagnose, type Puzzle, type Suspect } from "../../nonogram/index.js";
import { ExitCode, exitCodeOf } from "../exit-code.js";
import type { Verb } from "../verb.js";
import { verdictLine } from "../verdict.js";
import { NONOGRAM_FILES } from "./input.js";

const NO_SUSPECT =
  "No correction of one or two clues was found. Check that no line is missing, doubled or out of order.";
const NONE_YET = "The search for a correction was cut short before it found one.";

export const verb: Verb<Puzzle, DiagnoseResult> = {
  input: NONOGRAM_FILES,
  searches: true,
  examples: [["typed.txt", "Which clue did I mistype?"]],
  run: diagnose,
  exitCode: (result) => exitCodeOf(result, true),
  text({ subject: { rows, columns }, result, style }) {
    const { verdict, suspects, reason } = result;
    if (verdict === "solved") return "The clues have a solution, so none is shown to be wrong.";
    const heading = verdictLine(verdict, reason?.message, style);
    if (verdict === "unknown") return heading;
    const isCutShort = exitCodeOf(result, true) === ExitCode.budgetEnded;
    const size = `There are ${counted(rows.length, "row")} and ${counted(columns.length, "column")}.`;
    if (suspects.length === 0) return `${heading}\n${isCutShort ? NONE_YET : `${NO_SUSPECT} ${size}`}`;
    const list = withoutRepeats(suspects).map(({ text }, index) => `${String(index + 1).padStart(3)}. ${text}`);
    return [
      heading,
      `Each of these corrections gives a solution, likeliest ${isCutShort ? "so far " : ""}first:`,
      ...list,
    ].join("\n");
  },
};

/** A correction of two lines makes a suspect of each, but is told once. */
function withoutRepeats(suspects: readonly Suspect[]): Suspect[] {
  const key = ({ line, clue }: Pick<Suspect, "line" | "clue">): string => JSON.stringify([line, clue]);
  const told = new Set<string>();
  return suspects.filter((suspect) => {
    const correction = [suspect, ...(suspect.also ? [suspect.also] : [])].map(key).sort().join();
    return !told.has(correction) && told.add(correction);
  });
}
