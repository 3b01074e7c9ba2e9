import { readdirSync } from "node:fs";
import { join } from "node:path";
import { PuzzleError } from "../../core/errors.js";
import type { Entry } from "../../core/input/entries.js";
import { counted } from "../../core/words.js";
import { type Grid, type Puzzle, type VerifyProofResult, type VerifyResult, verify } from "../../nonogram/index.js";
import { ANSWER_LAYOUTS, readAnswer } from "../../nonogram/internal.js";
import { exitCodeOf } from "../exit-code.js";
import { inFile } from "../faults.js";
import { PRINTED, printedResults } from "../input/printed-results.js";
import { type Pair, puzzlesWithAnswers } from "../input/puzzles-with-answers.js";
import { isFolder } from "../input/sources.js";
import { FileNames, stemOf } from "../output/file-names.js";
import type { Input, Verb } from "../verb.js";
import { verdictLine } from "../verdict.js";
import { NONOGRAM_FILES } from "./input.js";
import { proofText, verifyProofFiles } from "./verify-proof.js";
import { type Evidence, evidenceFor, evidenceText, hasProofFiles } from "./verify-unproved.js";

const UNSOLVED = /^(?:No solution|Unknown)\./;
const PROOF_EXTENSION = /\.(?:cnf|drat)$/;

/** The path of a proof's files, less their extensions, and whether a folder was named that has neither. */
type ProofPath = { readonly stem: string; readonly isAbsent: boolean };
type Claim = { readonly puzzle: Puzzle } & ({ readonly answer: Grid } | ProofPath);

const withAnswers = puzzlesWithAnswers(NONOGRAM_FILES, {
  description:
    "a grid as text, JSON or PBM, a tournament's solutions, or what solve printed; or - for standard input; or a .drat file or a folder from check --proof",
  layouts: ANSWER_LAYOUTS.toSpliced(-1, 0, printedResults(UNSOLVED)),
  read(puzzle, entry) {
    if (entry.format !== PRINTED) return readAnswer(puzzle, entry);
    if (!UNSOLVED.test(entry.text)) return readAnswer(puzzle, { ...entry, format: "grid" });
    throw new PuzzleError("invalid-answer", "The answer holds no grid.", { line: entry.line });
  },
});

const input: Input<Claim, Pair | ({ readonly puzzle: Entry } & ProofPath)> = {
  ...withAnswers,
  async *tasks(operands, options, cut) {
    const [puzzles, answer] = operands;
    const names = isFolder(answer) && new FileNames();
    if (!names && !PROOF_EXTENSION.test(answer)) return yield* withAnswers.tasks(operands, options, cut);
    if (names) inFile(answer, () => requireProofs(answer));
    for await (const task of NONOGRAM_FILES.tasks([puzzles], options, cut)) {
      const stem = names ? join(answer, names.take(stemOf(task))) : answer.replace(PROOF_EXTENSION, "");
      const isAbsent = names !== false && !hasProofFiles(stem);
      yield { ...task, data: { puzzle: task.data, stem, isAbsent }, isSlow: true };
    }
  },
  read: (data, listeners) =>
    "stem" in data
      ? { ...data, puzzle: NONOGRAM_FILES.read(data.puzzle, listeners) }
      : withAnswers.read(data, listeners),
  title: ({ puzzle }) => puzzle.title,
};

export const verb: Verb<Claim, VerifyResult | VerifyProofResult | Evidence> = {
  input,
  searches: true,
  examples: [
    ["puzzle.non answer.txt", "Check a grid typed with # and ."],
    ["set.txt solutions.jsonl", "Check every result of solve --json against its puzzle"],
    ["puzzle.non proofs/", "Check the proof that check --proof has written"],
  ],
  run(claim, options) {
    if ("answer" in claim) return verify(claim.puzzle, claim.answer);
    return (claim.isAbsent ? evidenceFor : verifyProofFiles)(claim.puzzle, claim.stem, options);
  },
  exitCode: (result) => exitCodeOf(result, result.valid),
  text({ subject, result, style }) {
    if ("needsProof" in result) return evidenceText(subject.puzzle, result, style);
    if ("stem" in subject) return proofText(subject.puzzle, subject.stem, result as VerifyProofResult, style);
    const { valid, failures } = result as VerifyResult;
    if (valid) return verdictLine("valid", "The answer fits every clue.", style);
    const verdict = verdictLine("wrong", `The answer fails in ${counted(failures.length, "line")}.`, style);
    return [verdict, ...failures.map(({ message }) => `  ${message}`)].join("\n");
  },
};

/** A folder of answers must not pass unread. An empty one is what `check --proof` leaves if no puzzle needs a proof. */
function requireProofs(folder: string): void {
  const names = readdirSync(folder);
  if (names.length === 0 || names.some((name) => PROOF_EXTENSION.test(name))) return;
  throw new PuzzleError("invalid-answer", "This folder holds no proofs. To verify an answer, name its file.");
}
