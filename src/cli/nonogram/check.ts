import { counted } from "../../core/words.js";
import type { CheckOptions, Grid, Puzzle } from "../../nonogram/index.js";
import { BACKGROUND, type CellPainter, checkCanonical, OPEN, printGrid } from "../../nonogram/internal.js";
import { ExitCode, exitCodeOf } from "../exit-code.js";
import { printable } from "../terminal.js";
import type { Report, Verb } from "../verb.js";
import { verdictLine } from "../verdict.js";
import { diagnoseAdvice } from "./advice.js";
import { NONOGRAM_FILES } from "./input.js";
import { alsoOnImages } from "./on-images.js";
import type { FiledResult, ProofPlace } from "./proof-files.js";

type Options = Omit<CheckOptions, "proof"> & { readonly proof?: ProofPlace };

const onPuzzles: Verb<Puzzle, FiledResult, Options> = {
  input: {
    ...NONOGRAM_FILES,
    async *tasks(operands, options, cut) {
      const tasks = NONOGRAM_FILES.tasks(operands, options, cut);
      if (options.proof === undefined) return yield* tasks;
      const { withProofPlaces } = await import("./proof-files.js");
      yield* withProofPlaces(tasks, String(options.proof), options.force === true);
    },
  },
  options: [
    { flags: "--ambiguous", description: "find every cell that the clues leave open" },
    { flags: "--proof <folder>", description: "prove unique or none, in the files NAME.cnf and NAME.drat" },
  ],
  searches: true,
  examples: [
    ["puzzle.non", "Is the picture the only one?"],
    ["puzzle.non --ambiguous", "If not, where are the clues too weak?"],
    ["puzzle.non --proof proofs/", "Write a proof that verify, or another program, can check"],
  ],
  async run(puzzle, { proof, ...options }) {
    return proof
      ? (await import("./proof-files.js")).checkIntoFiles(puzzle, proof, options)
      : checkCanonical(puzzle, options);
  },
  exitCode: (result) =>
    result.verdict === "unknown" ? ExitCode.budgetEnded : exitCodeOf(result, result.verdict === "unique"),
  text(report) {
    const { verdict, solutions, reason } = report.result;
    if (verdict === "multiple") return showDifferences(report);
    const pictures = solutions.map((grid) => printGrid(report.subject, grid));
    const found = solutions.length > 0 ? " There is this solution, and there may be more." : "";
    const sentence = verdict === "unique" ? "There is exactly one solution." : `${reason?.message}${found}`;
    const heading = verdictLine(verdict, printable(sentence), report.style) + proofNote(report);
    return [heading + diagnoseAdvice(verdict, report.source), ...pictures].join("\n\n");
  },
};

export const verb = alsoOnImages(onPuzzles);

function proofNote({ result: { verdict, proof }, options }: Report<Puzzle, FiledResult>): string {
  if (proof) return `\n${printable(`The proof is in ${proof.drat}, and its formula in ${proof.cnf}.`)}`;
  if (options.proof === undefined) return "";
  return verdict === "none" ? "\nThat is plain arithmetic, so it needs no proof." : "\nNo proof was written.";
}

function showDifferences({ subject, result, style }: Report<Puzzle, FiledResult>): string {
  const { solutions, certain, varies, reason } = result;
  const shared = opened(solutions[0], (symbol, row, column) => symbol !== solutions[1][row][column]);
  const open = varies ? opened(solutions[0], (_, row, column) => varies[row][column] !== BACKGROUND) : shared;
  const caption = !varies
    ? `What the two share, with ${OPEN} where they differ:`
    : `What all solutions ${certain ? "" : "found so far "}share, with ${OPEN} in the ${openCells(open)} where any differ:`;
  const picture = (caption: string, grid: Grid, marked: Grid): string => {
    const paint: CellPainter = (mark, row, column) =>
      marked[row][column] === OPEN ? style(["black", "bgYellow"], mark) : mark;
    return `${caption}\n${printGrid(subject, grid, paint)}`;
  };
  return [
    verdictLine("multiple", `These two differ in ${openCells(shared)}.`, style),
    picture("One solution:", solutions[0], shared),
    picture("Another:", solutions[1], shared),
    picture(caption, open, open),
    ...(reason ? [`${reason.message} More cells may be open than these.`] : []),
  ].join("\n\n");
}

function opened(grid: Grid, isOpen: (symbol: string, row: number, column: number) => boolean): Grid {
  return grid.map((text, row) => text.replace(/./g, (symbol, column) => (isOpen(symbol, row, column) ? OPEN : symbol)));
}

function openCells(grid: Grid): string {
  return counted(grid.join("").split(OPEN).length - 1, "cell");
}
