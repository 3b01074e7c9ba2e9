import { accessSync, constants, mkdirSync, rmdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { inFile } from "../faults.js";

/** Throws unless the folder can be written to. Returns a function that removes the folders made for it, if they are empty. */
export function makeFolder(folder: string): () => void {
  const firstMade = inFile(folder, () => mkdirSync(resolve(folder), { recursive: true }));
  inFile(folder, () => accessSync(folder, constants.W_OK));
  return () => {
    if (firstMade === undefined) return;
    try {
      for (let path = resolve(folder); path.startsWith(firstMade); path = dirname(path)) rmdirSync(path);
    } catch {
      // It holds something, so it stays.
    }
  };
}
