// What a result's file is called in a folder.
import { basename, extname } from "node:path";
import { STANDARD_INPUT } from "../input/sources.js";
import type { Task } from "../verb.js";

/** A source may be a link, and longer than a file's name can be. */
const LONGEST_STEM_BYTES = 200;

/** After its source, and from the second puzzle on after the puzzle's number too. */
export function stemOf({ source, number }: Pick<Task, "source" | "number">, mostBytes = LONGEST_STEM_BYTES): string {
  const unpacked = source.replace(/\.gz$/i, "");
  const stem = source === STANDARD_INPUT ? "stdin" : basename(unpacked, extname(unpacked));
  // File systems count bytes, of which a letter of another script takes up to four.
  const fitting = stem.slice(0, new TextEncoder().encodeInto(stem, new Uint8Array(mostBytes)).read);
  return number === 1 ? fitting : `${fitting}-${number}`;
}

/** Gives each name only once. */
export class FileNames {
  /** In lower case, for file systems that ignore case. */
  private readonly taken = new Set<string>();

  take(stem: string, ending = ""): string {
    let name = stem + ending;
    for (let copy = 2; this.taken.has(name.toLowerCase()); copy++) name = `${stem}~${copy}${ending}`;
    this.taken.add(name.toLowerCase());
    return name;
  }
}
