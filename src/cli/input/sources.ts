// From operands to bytes: files, folders and standard input, read a chunk at a time.
import { closeSync, createReadStream, existsSync, fstatSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { PuzzleError } from "../../core/errors.js";
import type { Fault } from "../../core/input/format.js";
import { faultOf } from "../faults.js";

export const STANDARD_INPUT = "-";
/** What Node puts for bytes of a name that are not UTF-8. */
const UNDECODED = "\ufffd";
/** What macOS keeps beside files on a foreign disk or in a zip, and what Office and Emacs keep beside open ones. */
const COMPANION = /^(?:\._|\.#|~\$|(?:__MACOSX|\.AppleDouble)$)/;
const CHUNK_BYTES = 2 ** 16;

/** A file to read, or a folder with the reason that it gives none. */
export interface Source {
  readonly path: string;
  /** The path as the system has it, where that is not UTF-8 and `path` only shows it. */
  readonly rawPath?: Buffer;
  readonly fault?: Fault;
  /** True if the operand is itself the text of a puzzle. */
  readonly isInline?: boolean;
}

/** A folder stands for the files under it that have one of the extensions, with or without ".gz", sorted by path. */
export function sourcesOf(operand: string, extensions: readonly string[], isPuzzle = false): Source[] {
  if (isPuzzle && !existsSync(operand)) return [{ path: operand, isInline: true }];
  if (/^https?:\/\//i.test(operand) && !existsSync(operand)) {
    return [{ path: operand, fault: { code: "io", message: "Nothing is downloaded. Save the file, and name that." } }];
  }
  if (operand.includes(UNDECODED) && !existsSync(operand)) {
    const message = "The name is not in UTF-8. Rename the file, name its folder, or give it on standard input.";
    return [{ path: operand, fault: { code: "io", message } }];
  }
  if (operand === STANDARD_INPUT || !isFolder(operand)) return [{ path: operand }];
  const sources = sourcesUnder({ path: operand }, extensions).sort((one, other) => (one.path < other.path ? -1 : 1));
  if (sources.length > 0) return sources;
  const error = new PuzzleError("io", `The folder has no file that ends in ${extensions.join(", ")}.`);
  return [{ path: operand, fault: faultOf(error) }];
}

/** Links to folders are not followed, since they may form a loop. */
function sourcesUnder(folder: Source, extensions: readonly string[]): Source[] {
  try {
    const rawFolder = folder.rawPath ?? Buffer.from(folder.path);
    return readdirSync(rawFolder, { withFileTypes: true, encoding: "buffer" }).flatMap((item) => {
      const name = item.name.toString();
      if (COMPANION.test(name)) return [];
      const path = join(folder.path, name);
      const rawPath = path.includes(UNDECODED) ? Buffer.concat([rawFolder, Buffer.from(sep), item.name]) : undefined;
      if (item.isDirectory()) return sourcesUnder({ path, rawPath }, extensions);
      const isFile = item.isFile() || (item.isSymbolicLink() && !isFolder(rawPath ?? path));
      return isFile && extensions.some((end) => name.toLowerCase().replace(/\.gz$/, "").endsWith(end))
        ? [{ path, rawPath }]
        : [];
    });
  } catch (error) {
    return [{ path: folder.path, fault: faultOf(error) }];
  }
}

/** In bytes, or 0 where that cannot be told. */
export function sizeOf({ path, rawPath }: Source): number {
  try {
    return path === STANDARD_INPUT ? 0 : statSync(rawPath ?? path).size;
  } catch {
    return 0;
  }
}

/** The same for every name of a plain file, and undefined for anything else. */
export function identityOf({ path, rawPath }: Source): string | undefined {
  try {
    const stats =
      path === STANDARD_INPUT ? fstatSync(0, { bigint: true }) : statSync(rawPath ?? path, { bigint: true });
    return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

export function isFolder(path: string | Buffer): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export type Chunk = readonly [bytes: Uint8Array, isLast: boolean];

/** A plain file is read directly, which starts sooner than a stream. Only a pipe can keep us waiting. */
export async function* chunksOf({ path, rawPath, fault, isInline }: Source): AsyncGenerator<Chunk> {
  if (fault) throw new PuzzleError(fault.code, fault.message);
  if (isInline) return yield [Buffer.from(path), true];
  if (path === STANDARD_INPUT) return yield* markingLast(process.stdin);
  const descriptor = openSync(rawPath ?? path, "r");
  const stats = fstatSync(descriptor);
  if (!stats.isFile()) return yield* markingLast(createReadStream(path, { fd: descriptor }));
  try {
    // The size only spares a small file a large buffer. A file may grow, and some that claim to be empty are not.
    for (let bytes = readChunk(descriptor, stats.size || CHUNK_BYTES); ; ) {
      const next = readChunk(descriptor, bytes.length);
      yield [bytes, next.length === 0];
      if (next.length === 0) return;
      bytes = next;
    }
  } finally {
    closeSync(descriptor);
  }
}

function readChunk(descriptor: number, length: number): Uint8Array {
  const buffer = Buffer.allocUnsafe(Math.min(length, CHUNK_BYTES));
  return buffer.subarray(0, readSync(descriptor, buffer));
}

async function* markingLast(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Chunk> {
  for await (const bytes of chunks) yield [bytes, false];
  yield [new Uint8Array(0), true];
}
