// Proofs in a folder, as NAME.cnf and NAME.drat. A thread streams them into a hidden folder inside it, and moves them out
// once both are whole. The main thread removes that folder at the end, with whatever an ended thread has left there.
import { appendFileSync, existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { type CheckOptions, type CheckResult, check, type Proof, type Puzzle } from "../../nonogram/index.js";
import { ExitCode } from "../exit-code.js";
import { FileError, type FileFault, faultOf, inFile } from "../faults.js";
import { FileNames, stemOf } from "../output/file-names.js";
import { makeFolder } from "../output/folder.js";
import { isReplacing } from "../output/whole-file.js";
import type { Task } from "../verb.js";

const PARTS = ["cnf", "drat"] as const;

/** Where one task's proof goes. */
export interface ProofPlace {
  readonly finished: Proof;
  readonly unfinished: Proof;
  /** Of a file that is in the way. */
  readonly refusal?: FileFault;
}

/** As the library's, but `proof` has the paths, and a proof that cannot be written is a reason too. */
export type FiledResult = Omit<CheckResult, "reason"> & {
  readonly reason?: CheckResult["reason"] | Hindrance;
};

type Hindrance = { readonly kind: "io" | "unsupported"; readonly message: string };

export async function* withProofPlaces<Data>(
  tasks: AsyncIterable<Task<Data>>,
  folder: string,
  mayReplace: boolean,
): AsyncGenerator<Task<Data>> {
  const removeIfEmpty = makeFolder(folder);
  const hidden = inFile(folder, () => mkdtempSync(join(folder, ".unfinished-")));
  onExit((code, signal) => {
    discard(hidden);
    // After verdicts that need no proof, `verify` still takes the folder.
    if (signal || code === ExitCode.badInput) removeIfEmpty();
  });
  const names = new FileNames();
  for await (const task of tasks) {
    const name = names.take(stemOf(task));
    const pathsIn = (parent: string): Proof => ({
      cnf: join(parent, `${name}.cnf`),
      drat: join(parent, `${name}.drat`),
    });
    const finished = pathsIn(folder);
    const proof: ProofPlace = { finished, unfinished: pathsIn(hidden), refusal: refusalOf(finished, mayReplace) };
    yield { ...task, options: { proof }, isSlow: true };
  }
}

/** After a signal, a thread may still be writing. Under its old name, the folder would get a new file at once. */
function discard(folder: string): void {
  if (!existsSync(folder)) return;
  renameSync(folder, `${folder}-ended`);
  rmSync(`${folder}-ended`, { recursive: true });
}

function refusalOf(paths: Proof, mayReplace: boolean): FileFault | undefined {
  try {
    for (const part of PARTS) isReplacing(paths[part], mayReplace);
    return undefined;
  } catch (error) {
    return faultOf(error);
  }
}

export function checkIntoFiles(puzzle: Puzzle, place: ProofPlace, options: CheckOptions): FiledResult {
  const { finished, unfinished, refusal } = place;
  if (refusal) throw new FileError(refusal.file ?? finished.drat, refusal);
  const started = performance.now();
  const clear = (): void => {
    for (const part of PARTS) rmSync(unfinished[part], { force: true });
  };
  try {
    // The task may have been begun by a thread that died.
    clear();
    const proof = (part: keyof Proof, text: string): void =>
      inFile(finished[part], () => appendFileSync(unfinished[part], text));
    const result = check(puzzle, { ...options, proof });
    if (!result.proved) return result;
    for (const part of PARTS) inFile(finished[part], () => renameSync(unfinished[part], finished[part]));
    return { ...result, proof: finished };
  } catch (error) {
    return { verdict: "unknown", solutions: [], reason: hindranceOf(error), ms: performance.now() - started, work: 0 };
  } finally {
    clear();
  }
}

/** Throws any other error on. */
function hindranceOf(error: unknown): Hindrance {
  const { code, message, file } = faultOf(error);
  if (file) return { kind: "io", message: `The proof could not be written to ${file}: ${message}` };
  if (code === "unsupported") return { kind: code, message };
  throw error;
}
