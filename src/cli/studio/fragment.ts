// A file reaches the studio in the fragment of its address.
import { createReadStream, statSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { PuzzleError } from "../../core/errors.js";
import { MAX_PUZZLE_LENGTH } from "../../core/input/splitters.js";
import { writeAddress } from "../../studio/shell/address.js";
import { describeWarning, FileError, faultOf, usageError } from "../faults.js";
import { writeError } from "../output/standard-streams.js";
import { checkReadable } from "./readable.js";

/** Firefox takes no address that is much longer. */
const LONGEST_FRAGMENT = 1_000_000;

export async function fragmentFor(file: string): Promise<string> {
  try {
    const bytes = await read(file);
    await checkReadable(file, bytes);
    const data = gzipSync(bytes).toString("base64url");
    const fragment = writeAddress({ route: "", name: file === "-" ? "the input" : basename(file), data });
    if (fragment.length <= LONGEST_FRAGMENT) return fragment;
  } catch (error) {
    throw new FileError(file, faultOf(error));
  }
  writeError(`${describeWarning("It is too large to go in an address. Drop it on the page instead.", file)}\n`);
  return "";
}

async function read(file: string): Promise<Buffer> {
  if (file !== "-" && statSync(file).isDirectory()) throw usageError("This is a folder. The studio opens one file.");
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    length += chunk.length;
    if (length > MAX_PUZZLE_LENGTH) throw new PuzzleError("too-large", "The studio opens files of up to 64 MB.");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
