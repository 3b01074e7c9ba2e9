// The part of `verify` that checks what `check --proof` has written.
import { closeSync, openSync, readSync } from "node:fs";
import { PuzzleError } from "../../core/errors.js";
import { type Puzzle, type SearchOptions, type VerifyProofResult, verifyProof } from "../../nonogram/index.js";
import { printGrid } from "../../nonogram/internal.js";
import { describeFault, FileError, faultOf, inFile } from "../faults.js";
import type { Style } from "../terminal.js";
import { verdictLine } from "../verdict.js";

const PIECE_BYTES = 2 ** 16;

/** `stem` is the path of both files, without their extensions. */
export function verifyProofFiles(puzzle: Puzzle, stem: string, options: SearchOptions): VerifyProofResult {
  try {
    return verifyProof(puzzle, { cnf: piecesOf(`${stem}.cnf`), drat: piecesOf(`${stem}.drat`) }, options);
  } catch (error) {
    const part = error instanceof PuzzleError && error.path?.[0];
    throw part ? new FileError(`${stem}.${part}`, faultOf(error)) : error;
  }
}

export function proofText(puzzle: Puzzle, stem: string, result: VerifyProofResult, style: Style): string {
  const { reason, solutions } = result;
  if (reason) {
    const file = `${stem}.${reason.kind === "other-formula" ? "cnf" : "drat"}`;
    return verdictLine("wrong", describeFault({ ...reason, code: "invalid-answer", file }), style);
  }
  const claim = solutions.length > 0 ? "this is the only solution" : "there is no solution";
  const pictures = solutions.map((grid) => printGrid(puzzle, grid));
  return [verdictLine("valid", `The proof shows that ${claim}.`, style), ...pictures].join("\n\n");
}

function* piecesOf(path: string): Generator<string, void> {
  const descriptor = inFile(path, () => openSync(path, "r"));
  const [bytes, decoder] = [new Uint8Array(PIECE_BYTES), new TextDecoder()];
  try {
    for (;;) {
      const length = inFile(path, () => readSync(descriptor, bytes));
      if (length === 0) return;
      yield decoder.decode(bytes.subarray(0, length), { stream: true });
    }
  } finally {
    closeSync(descriptor);
  }
}
