// Writes wait until the reader has taken the bytes. So results never pile up in memory, and they show even while a
// search keeps the event loop from turning.
import { writeSync } from "node:fs";
import { isTerminal } from "../terminal.js";
import type { Content } from "../verb.js";

/** What a shell reports for a program that a closed pipe has ended. */
const CLOSED_PIPE_EXIT_CODE = 141;
const MS_BEFORE_RETRY = 2;

export function writeOutput(content: Content): void {
  try {
    writeStandard("stdout", content);
  } catch (error) {
    if (codeOf(error) === "EPIPE" || codeOf(error) === "ECONNRESET") process.exit(CLOSED_PIPE_EXIT_CODE);
    throw error;
  }
}

export function writeError(text: string): void {
  try {
    writeStandard("stderr", text);
  } catch {
    // There is nowhere left to complain to, and the exit code still tells.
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

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}
