import { Gunzip, gzipSync } from "fflate";
import { PuzzleError } from "../errors.js";
import { joinBytes } from "../text/decode.js";
import type { Splitter } from "./format.js";
import { MAX_PUZZLE_LENGTH, tooLarge, wholeBytes } from "./splitters.js";

/** Deflate expands at most a thousandfold, so one slice cannot carry us far past the limit. */
const SLICE_BYTES = 2 ** 12;
const TRAILER_BYTES = 8;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Hands a splitter the whole file at once, unpacked if it is gzip. */
export function unpacking<Context>(split: Splitter<Uint8Array, Context>): Splitter<Uint8Array, Context> {
  return wholeBytes((bytes) => split(isGzip(bytes) ? gunzip(bytes) : bytes, true));
}

/** Stops at the limit on a puzzle's size, whatever size the file claims. */
function gunzip(packed: Uint8Array): Uint8Array {
  const members: { chunks: Uint8Array[]; end: number }[] = [{ chunks: [], end: packed.length }];
  let length = 0;
  const stream = new Gunzip((chunk) => {
    length += chunk.length;
    if (length > MAX_PUZZLE_LENGTH) throw tooLarge(1);
    members[members.length - 1].chunks.push(chunk);
  });
  stream.onmember = (start) => {
    members[members.length - 1].end = start;
    members.push({ chunks: [], end: packed.length });
  };
  try {
    for (let start = 0; start < packed.length; start += SLICE_BYTES) {
      stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
    }
  } catch (error) {
    throw error instanceof PuzzleError ? error : damaged();
  }
  return joinBytes(members.map(({ chunks, end }) => checked(joinBytes(chunks), packed.subarray(0, end))));
}

/** fflate writes the checksum but never reads it, and one wrong bit can unpack to another, well-formed puzzle. */
function checked(unpacked: Uint8Array, packed: Uint8Array): Uint8Array {
  const trailerOf = (bytes: Uint8Array): string => bytes.subarray(-TRAILER_BYTES).join();
  if (trailerOf(gzipSync(unpacked, { level: 0 })) !== trailerOf(packed)) throw damaged();
  return unpacked;
}

function damaged(): PuzzleError {
  return new PuzzleError("syntax", "The file is compressed with gzip, but is damaged or cut short.", { line: 1 });
}
