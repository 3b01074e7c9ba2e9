import { counted } from "../../core/words.js";
import { type CheckOptions, type CheckResult, check, type Grid, type Puzzle } from "../../nonogram/index.js";
import { type CellPainter, OPEN, printGrid } from "../../nonogram/internal.js";
import { exitCodeOf } from "../exit-code.js";
import type { Report, Verb } from "../verb.js";
import { verdictLine } from "../verdict.js";
import { diagnoseAdvice } from "./advice.js";
import { NONOGRAM_FILES } from "./input.js";
import { alsoOnImages } from "./on-images.js";

const onPuzzles: Verb<Puzzle, CheckResult, CheckOptions> = {
  input: NONOGRAM_FILES,
  options: [{ flags: "--ambiguous", description: "find every cell that the clues leave open" }],
  searches: true,
  examples: [
    ["puzzle.non", "Is the picture the only one?"],
    ["puzzle.non --ambiguous", "If not, where are the clues too weak?"],
  ],
  run: check,
  exitCode: (result) => exitCodeOf(result, result.verdict === "unique"),
  text(report) {
    const { verdict, solutions, reason } = report.result;
    if (verdict === "multiple") return showDifferences(report);
    const pictures = solutions.map((grid) => printGrid(report.subject, grid));
    const found = solutions.length > 0 ? " There is this solution, and there may be more." : "";
    const sentence = verdict === "unique" ? "There is exactly one solution." : `${reason?.message}${found}`;
    return [verdictLine(verdict, sentence, report.style) + diagnoseAdvice(verdict, report.source), ...pictures].join(
      "\n\n",
    );
  },
};

export const verb = alsoOnImages(onPuzzles);

function showDifferences({ subject, result, style }: Report<Puzzle, CheckResult>): string {
  const { solutions, certain, reason } = result;
  const shared = overlay(solutions[0], solutions[1]);
  const picture = (caption: string, grid: Grid, marked: Grid): string => {
    const paint: CellPainter = (mark, row, column) =>
      marked[row][column] === OPEN ? style(["black", "bgYellow"], mark) : mark;
    return `${caption}\n${printGrid(subject, grid, paint)}`;
  };
  return [
    verdictLine("multiple", `These two differ in ${openCells(shared)}.`, style),
    picture("One solution:", solutions[0], shared),
    picture("Another:", solutions[1], shared),
    certain
      ? picture(
          `What all solutions share, with ${OPEN} in the ${openCells(certain)} where any differ:`,
          certain,
          certain,
        )
      : picture(`What the two share, with ${OPEN} where they differ:`, shared, shared),
    ...(reason ? [`${reason.message} More cells may be open than these.`] : []),
  ].join("\n\n");
}

function overlay(one: Grid, other: Grid): Grid {
  return one.map((text, row) =>
    text.replace(/./g, (symbol, column) => (symbol === other[row][column] ? symbol : OPEN)),
  );
}

function openCells(grid: Grid): string {
  return counted(grid.join("").split(OPEN).length - 1, "cell");
}
