import { fstatSync } from "node:fs";
import { FileError, faultOf } from "../faults.js";
import type { Content } from "../verb.js";

/** What a shell reports for a program that a closed pipe has ended. */
const CLOSED_PIPE_EXIT_CODE = 141;
const MOST_CHARACTERS_HELD = 2 ** 16;

let held = "";

/** May keep a text until `flushOutput`, since a write costs more than a small result does. */
export async function holdOutput(content: Content): Promise<void> {
  if (typeof content === "string" && held.length + content.length <= MOST_CHARACTERS_HELD) {
    held += content;
    return;
  }
  await flushOutput();
  await writeOutput(content);
}

export async function flushOutput(): Promise<void> {
  const text = held;
  held = "";
  if (text !== "") await writeOutput(text);
}

/** Waits until the reader has taken the bytes, so that results never pile up in memory. */
export async function writeOutput(content: Content): Promise<void> {
  const error = await write(process.stdout, content);
  if (isClosedPipe(error)) process.exit(CLOSED_PIPE_EXIT_CODE);
  if (error) throw new FileError("<stdout>", faultOf(error));
}

/** After a failure there is nowhere left to complain to. But after 2>&1, no one reads the results either. */
export function writeError(text: string): void {
  void write(process.stderr, text).then((error) => {
    if (isClosedPipe(error) && isOneStream()) process.exit(CLOSED_PIPE_EXIT_CODE);
  });
}

function write(stream: NodeJS.WriteStream, content: Content): Promise<NodeJS.ErrnoException | null | undefined> {
  // The callback is told of an error too, but without a listener the event would crash the process.
  if (!stream.listeners("error").includes(ignore)) stream.on("error", ignore);
  return new Promise((resolve) => stream.write(content, resolve));
}

function ignore(): void {}

function isClosedPipe(error: NodeJS.ErrnoException | null | undefined): boolean {
  return error?.code === "EPIPE" || error?.code === "ECONNRESET";
}

function isOneStream(): boolean {
  const [output, errors] = [fstatSync(1), fstatSync(2)];
  return output.ino !== 0 && output.ino === errors.ino && output.dev === errors.dev;
}
