// From operands to bytes: files, folders and standard input, read a chunk at a time.
import { closeSync, createReadStream, existsSync, fstatSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { PuzzleError } from "../../core/errors.js";
import type { Fault } from "../../core/input/format.js";
import { CHUNK_BYTES } from "../../core/input/splitters.js";
import { faultOf } from "../faults.js";

export const STANDARD_INPUT = "-";
/** What Node puts for bytes of a name that are not UTF-8. */
const UNDECODED = "\ufffd";
/** What macOS keeps beside files on a foreign disk or in a zip, and what Office and Emacs keep beside open ones. */
const COMPANION = /^(?:\._|\.#|~\$|(?:__MACOSX|\.AppleDouble)$)/;
const SCRATCH = Buffer.allocUnsafe(CHUNK_BYTES);

/** A file to read, or a folder with the reason that it gives none. */
export interface Source {
  readonly path: string;
  /** The path as the system has it, where that is not UTF-8 and `path` only shows it. */
  readonly rawPath?: Buffer;
  readonly fault?: Fault;
  /** True if the operand is itself the text of a puzzle. */
  readonly isInline?: boolean;
  /** True if its folder's listing has shown it to be no pipe or device. */
  readonly isPlainFile?: boolean;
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
      const unpackedName = name.toLowerCase().replace(/\.gz$/, "");
      return isFile && extensions.some((end) => unpackedName.endsWith(end))
        ? [{ path, rawPath, isPlainFile: item.isFile() }]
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
export async function* chunksOf({ path, rawPath, fault, isInline, isPlainFile }: Source): AsyncGenerator<Chunk> {
  if (fault) throw new PuzzleError(fault.code, fault.message);
  if (isInline) return yield [Buffer.from(path), true];
  if (path === STANDARD_INPUT) return yield* markingLast(process.stdin);
  const descriptor = openSync(rawPath ?? path, "r");
  if (!isPlainFile && !fstatSync(descriptor).isFile())
    return yield* markingLast(createReadStream(path, { fd: descriptor }));
  try {
    for (let bytes = readChunk(descriptor); ; ) {
      const next = readChunk(descriptor);
      yield [bytes, next.length === 0];
      if (next.length === 0) return;
      bytes = next;
    }
  } finally {
    closeSync(descriptor);
  }
}

/** A copy, so that a small file does not cost a large buffer. */
function readChunk(descriptor: number): Uint8Array {
  return Buffer.from(SCRATCH.subarray(0, readSync(descriptor, SCRATCH)));
}

async function* markingLast(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Chunk> {
  for await (const bytes of chunks) yield [bytes, false];
  yield [new Uint8Array(0), true];
}
