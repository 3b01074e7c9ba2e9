import { accessSync, constants, mkdirSync, rmdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { inFile } from "../faults.js";

/** Throws unless the folder can be written to. Returns a function that removes the folders made for it, if they are empty. */
export function makeFolder(folder: string): () => void {
  const deepest = resolve(folder);
  const firstMade = inFile(folder, () => mkdirSync(deepest, { recursive: true }));
  inFile(folder, () => accessSync(deepest, constants.W_OK));
  return () => {
    if (firstMade === undefined) return;
    try {
      for (let path = deepest; path.startsWith(firstMade); path = dirname(path)) rmdirSync(path);
    } catch {
      // It holds something, so it stays.
    }
  };
}
