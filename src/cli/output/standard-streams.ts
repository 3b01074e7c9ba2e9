// Writes wait until the reader has taken the bytes. So results never pile up in memory, and they show even while a
// search keeps the event loop from turning.
import { fstatSync, writeSync } from "node:fs";
import { FileError, faultOf } from "../faults.js";
import { isTerminal } from "../terminal.js";
import type { Content } from "../verb.js";

/** What a shell reports for a program that a closed pipe has ended. */
const CLOSED_PIPE_EXIT_CODE = 141;
const MS_BEFORE_RETRY = 2;

export function writeOutput(content: Content): void {
  try {
    writeStandard("stdout", content);
  } catch (error) {
    if (isClosedPipe(error)) process.exit(CLOSED_PIPE_EXIT_CODE);
    throw new FileError("<stdout>", faultOf(error));
  }
}

export function writeError(text: string): void {
  try {
    writeStandard("stderr", text);
  } catch (error) {
    // There is nowhere left to complain to, and the exit code still tells. But after 2>&1, no one reads results either.
    if (isClosedPipe(error) && isOneStream()) process.exit(CLOSED_PIPE_EXIT_CODE);
  }
}

export function writeAll(descriptor: number, content: Content): void {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      // A full pipe that was set not to block.
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, MS_BEFORE_RETRY);
    }
  }
}

function writeStandard(name: "stdout" | "stderr", content: Content): void {
  // A Windows console shows UTF-8 only through Node's own stream.
  if (process.platform === "win32" && isTerminal(name)) process[name].write(content);
  else writeAll(name === "stdout" ? 1 : 2, content);
}

function isClosedPipe(error: unknown): boolean {
  return codeOf(error) === "EPIPE" || codeOf(error) === "ECONNRESET";
}

function isOneStream(): boolean {
  const [output, errors] = [fstatSync(1), fstatSync(2)];
  return output.ino !== 0 && output.ino === errors.ino && output.dev === errors.dev;
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}
