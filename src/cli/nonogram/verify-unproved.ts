// The part of `verify` for a puzzle that has no files in the folder of proofs. `check --proof` writes none where the
// evidence is two solutions or plain arithmetic, so that evidence is found again.
import { existsSync } from "node:fs";
import type { BudgetCode } from "../../core/errors.js";
import { type CheckResult, check, type Puzzle, type SearchOptions } from "../../nonogram/index.js";
import { printGrid } from "../../nonogram/internal.js";
import { FileError } from "../faults.js";
import { printable, type Style } from "../terminal.js";
import { verdictLine } from "../verdict.js";

const ARITHMETIC = ["clue-too-long", "totals-differ"];

export interface Evidence extends Omit<CheckResult, "verdict"> {
  readonly valid: true;
  readonly proves: "multiple" | "none";
  readonly needsProof: false;
}

export function hasProofFiles(stem: string): boolean {
  return existsSync(`${stem}.cnf`) || existsSync(`${stem}.drat`);
}

/** Throws if the puzzle does need a proof, or if the budget ends before that is known. */
export function evidenceFor(puzzle: Puzzle, stem: string, options: SearchOptions): Evidence {
  const { verdict, ...found } = check(puzzle, options);
  const { kind = "", message = "" } = found.reason ?? {};
  if (verdict === "multiple" || (verdict === "none" && ARITHMETIC.includes(kind))) {
    return { valid: true, proves: verdict, needsProof: false, ...found };
  }
  throw new FileError(
    `${stem}.drat`,
    verdict === "unknown"
      ? { code: kind as BudgetCode, message: `There is no such proof, and the puzzle may need one. ${message}` }
      : { code: "io", message: "There is no such proof, and the puzzle needs one. Write it with check --proof." },
  );
}

export function evidenceText(puzzle: Puzzle, { proves, solutions, reason }: Evidence, style: Style): string {
  const sentence = reason
    ? `${printable(reason.message)}\nThat is plain arithmetic, so it needs no proof.`
    : "These two both fit every clue, so no proof is needed.";
  return [verdictLine(proves, sentence, style), ...solutions.map((grid) => printGrid(puzzle, grid))].join("\n\n");
}
