import { PuzzleError, quote } from "../errors.js";
import { checkOptionsObject } from "../values.js";
import { EntrySplitter, readEntry } from "./entries.js";
import type { Format } from "./format.js";
import { CHUNK_BYTES } from "./splitters.js";

/** The content of a file: its text, or its bytes in any common encoding. */
export type FileContent = string | Uint8Array | ArrayBuffer;

/** The options of `parse`. */
export interface ParseOptions {
  /** The name of the format. By default it is told from the content. */
  readonly from?: string;
}

/** Every family's `parse`: all puzzles of a file, at least one, or an error for the first that is bad. */
export function parseWith<Puzzle>(
  formats: readonly Format<Puzzle>[],
  content: FileContent,
  options: ParseOptions = {},
): Puzzle[] {
  checkOptionsObject(options);
  const bytes = toBytes(content);
  const splitter = new EntrySplitter(formats, options.from);
  const puzzles: Puzzle[] = [];
  for (let start = 0; start <= bytes.length; start += CHUNK_BYTES) {
    const end = start + CHUNK_BYTES;
    for (const entry of splitter.push(bytes.subarray(start, end), end > bytes.length)) {
      puzzles.push(readEntry(formats, entry));
    }
  }
  return puzzles;
}

function toBytes(content: FileContent): Uint8Array {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  throw new PuzzleError("invalid-puzzle", `A file's content is a string or bytes, not ${quote(content)}.`);
}
