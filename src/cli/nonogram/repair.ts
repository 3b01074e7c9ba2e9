import { Budget } from "../../core/budget.js";
import { counted } from "../../core/words.js";
import {
  type Fix,
  type Grid,
  type Puzzle,
  type RepairOptions,
  type RepairResult,
  repair,
  suggestFixes,
} from "../../nonogram/index.js";
import { ANSWER_LAYOUTS, BACKGROUND, BLACK, cellName, pictureOf, readAnswer } from "../../nonogram/internal.js";
import { exitCodeOf } from "../exit-code.js";
import { usageError } from "../faults.js";
import { puzzlesWithMarks } from "../input/puzzles-with-marks.js";
import type { OutputFormat, Verb } from "../verb.js";
import { NONOGRAM_FILES } from "./input.js";
import { PREVIEW, PUZZLE_OUTPUTS } from "./outputs.js";
import { repairText } from "./preview.js";

type Result = RepairResult | (Puzzle & { readonly fixes: readonly Fix[] });

const WITH_LOCK = puzzlesWithMarks(
  NONOGRAM_FILES,
  { description: "a grid in which # keeps a cell as it is", layouts: ANSWER_LAYOUTS, read: readAnswer },
  "lock",
);

export const verb: Verb<
  { readonly puzzle: Puzzle; readonly answer?: Grid },
  Result,
  RepairOptions & { readonly suggest?: boolean }
> = {
  input: WITH_LOCK,
  options: [
    {
      flags: "--target <target>",
      description: "line solvable (the default), or merely unique",
      choices: ["fair", "unique"],
    },
    { flags: "--givens", description: "leave the picture alone, and add givens instead" },
    { flags: "--suggest", description: "change nothing, but list the best single-cell fixes" },
  ],
  searches: true,
  rewritesPuzzles: true,
  examples: [
    ["picture.txt -o fair.json", "Change as few cells as will make it fair"],
    ["picture.txt --lock face.txt --suggest", "List fixes that keep off some cells"],
  ],
  run({ puzzle, answer: lock }, options) {
    const rules = { ...options, lock };
    if (!options.suggest) return repair(puzzle, rules);
    const fixes = suggestFixes(puzzle, rules);
    // An empty list must not pass for "all is well" when the clues have no picture to mend.
    const hasPicture = fixes.length > 0 || pictureOf(puzzle, new Budget(options)).picture;
    return hasPicture ? { ...puzzle, fixes } : repair(puzzle, rules);
  },
  exitCode: (result) => exitCodeOf("fixes" in result ? {} : result, "fixes" in result || result.verdict !== "none"),
  flaw: (result) => ("reason" in result && result.reason ? `Not repaired. ${result.reason.message}` : undefined),
  text({ result, options, style }) {
    if (!("fixes" in result)) return repairText(result, style);
    const lines = result.fixes.map(({ value, open, ...cell }) => {
      const name = { [BACKGROUND]: "blank", [BLACK]: "filled" }[value] ?? `colour ${value}`;
      const deed = options.givens ? `Give ${cellName(cell)} as ${name}` : `Make ${cellName(cell)} ${name}`;
      return `${deed}: ${open === 0 ? "that is enough" : `${counted(open, "cell")} stay open`}.`;
    });
    return lines.join("\n") || "There is no single change that helps, or none is needed.";
  },
  preview: { ...PREVIEW, isShown: true },
  outputs: Object.fromEntries(
    Object.entries(PUZZLE_OUTPUTS).map(([extension, output]) => [extension, ifRepaired(output)]),
  ),
};

/** A puzzle file has no place for a verdict, so it is written only if that is good. */
function ifRepaired(output: OutputFormat<unknown, Puzzle>): OutputFormat<unknown, Result> {
  return {
    ...output,
    render(report, isAlone) {
      const { result } = report;
      if ("fixes" in result)
        throw usageError("Suggestions are not a puzzle. Write them to a .json file, or leave out -o.");
      return result.reason ? undefined : output.render(report, isAlone);
    },
  };
}
