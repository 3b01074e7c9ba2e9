// A file that is written whole or not at all.
//
// A search is synchronous, so a handler for Ctrl-C would not run until it ended. There is none: the signal kills the
// process at once. To leave nothing behind even so, results gather in a file that has no name. Signals are held off
// only for the moments in which a temporary name exists.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { FileError, inFile } from "../faults.js";
import { ERASE_LINE, isTerminal } from "../terminal.js";
import type { Content } from "../verb.js";
import { writeAll, writeError } from "./standard-streams.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const COPY_BYTES = 2 ** 16;

export class WholeFile {
  private readonly path: string;
  private readonly mayReplace: boolean;
  private readonly spool: number;

  private constructor(path: string, mayReplace: boolean, spool: number) {
    this.path = path;
    this.mayReplace = mayReplace;
    this.spool = spool;
  }

  /** Throws if the file is in the way, or if its folder cannot be written to. */
  static async open(path: string, mayReplace: boolean): Promise<WholeFile> {
    const spool = await uninterrupted(path, () => {
      const name = temporaryNameBeside(targetOf(path, mayReplace).path);
      const descriptor = fs.openSync(name, "wx+", 0o600);
      fs.unlinkSync(name);
      return descriptor;
    });
    return new WholeFile(path, mayReplace, spool);
  }

  write(content: Content): void {
    inFile(this.path, () => writeAll(this.spool, content));
  }

  commit(): Promise<void> {
    return uninterrupted(this.path, () => {
      const target = targetOf(this.path, this.mayReplace);
      const name = temporaryNameBeside(target.path);
      try {
        this.copyTo(name, target.mode);
        fs.renameSync(name, target.path);
      } finally {
        fs.rmSync(name, { force: true });
        fs.closeSync(this.spool);
      }
    });
  }

  private copyTo(name: string, mode: number | undefined): void {
    const descriptor = fs.openSync(name, "wx");
    try {
      if (mode !== undefined) fs.fchmodSync(descriptor, mode);
      const buffer = Buffer.allocUnsafe(COPY_BYTES);
      for (let position = 0, length = 1; length > 0; position += length) {
        length = fs.readSync(this.spool, buffer, 0, buffer.length, position);
        writeAll(descriptor, buffer.subarray(0, length));
      }
      // The old file must not be traded for one that a power cut could still leave empty.
      if (mode !== undefined) fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  }
}

/** The file that is meant, through any link, and its permissions if it exists. */
function targetOf(path: string, mayReplace: boolean): { path: string; mode?: number } {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (!stats) return { path };
  if (!stats.isFile()) throw new FileError(path, { code: "io", message: "This is not a file that can be replaced." });
  if (!mayReplace) throw new FileError(path, { code: "io", message: "The file exists. Add --force to replace it." });
  return { path: fs.realpathSync(path), mode: stats.mode };
}

function temporaryNameBeside(path: string): string {
  return join(dirname(path), `.gridwright-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
}

/** Runs an action on a file to its end, and only then obeys a signal that came meanwhile. */
async function uninterrupted<Value>(path: string, action: () => Value): Promise<Value> {
  let received: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => {
    received = signal;
  };
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    return inFile(path, action);
  } finally {
    // Signals arrive when the event loop polls, which it is sure to have done between two turns.
    await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
    for (const signal of SIGNALS) process.off(signal, hold);
    if (received) {
      // A line of progress may be showing.
      if (isTerminal("stderr")) writeError(ERASE_LINE);
      process.kill(process.pid, received);
    }
  }
}
