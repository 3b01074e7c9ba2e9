import { Gunzip, gzipSync } from "fflate";
import { PuzzleError } from "../errors.js";
import { joinBytes } from "../text/decode.js";
import { CHUNK_BYTES, MAX_PUZZLE_LENGTH, MAX_PUZZLE_MB, wholeBytes } from "./splitters.js";

/** Deflate expands at most a thousandfold, so one slice cannot carry us far past the limit. */
const SLICE_BYTES = 2 ** 12;
const MAGIC_BYTES = 2;
const TRAILER_BYTES = 8;

type Split<Part> = (chunk: Uint8Array, isLast: boolean) => Iterable<Part>;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Hands on a file's chunks, unpacked if it is gzip. Those come only at its end, once the checksum has passed. */
export function unpacking<Part>(split: Split<Part>): Split<Part> {
  let held: Uint8Array = new Uint8Array(0);
  let next: Split<Part> | undefined;
  return (chunk, isLast) => {
    if (next) return next(chunk, isLast);
    held = joinBytes([held, chunk]);
    if (held.length < MAGIC_BYTES && !isLast) return [];
    next = isGzip(held) ? wholeBytes((packed) => unpack(packed, split)) : split;
    return next(held, isLast);
  };
}

function* unpack<Part>(packed: Uint8Array, split: Split<Part>): Generator<Part> {
  const once = gunzip(packed);
  // A format that is itself packed, such as BurrTools', may have been packed again.
  const bytes = isGzip(once) ? gunzip(once) : once;
  for (let start = 0; start <= bytes.length; start += CHUNK_BYTES) {
    yield* split(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES > bytes.length);
  }
}

/** Stops at the limit on a puzzle's size, whatever size the file claims. */
function gunzip(packed: Uint8Array): Uint8Array {
  const members: { chunks: Uint8Array[]; end: number }[] = [{ chunks: [], end: packed.length }];
  let length = 0;
  const stream = new Gunzip((chunk) => {
    length += chunk.length;
    if (length > MAX_PUZZLE_LENGTH) {
      const message = `The file unpacks to more than ${MAX_PUZZLE_MB} MB, which is the limit. If it is a batch, unpack it first.`;
      throw new PuzzleError("too-large", message, { line: 1 });
    }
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
