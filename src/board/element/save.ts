// A game in `localStorage`. Its key has the clues' fingerprint, so puzzles that share a name keep a save each.
import { applyMove, type Puzzle, PuzzleError } from "../../nonogram/index.js";
import { toMarks } from "../../nonogram/internal.js";
import { hasMarks, type Position } from "../play/position.js";

const VERSION = 1;

export class Save {
  private readonly key: string;
  private readonly puzzle: Puzzle;

  constructor(name: string, puzzle: Puzzle) {
    this.key = `gridwright-nonogram:${name}:${fingerprintOf(puzzle)}`;
    this.puzzle = puzzle;
  }

  /** Undefined if there is none, or none that can be read. */
  read(): Position | undefined {
    try {
      const { version, marks, pencil } = JSON.parse(localStorage.getItem(this.key) ?? "{}");
      if (version !== VERSION) return undefined;
      return { marks: applyMove(this.puzzle, marks, []), pencil: toMarks(this.puzzle, pencil) };
    } catch {
      return undefined;
    }
  }

  /** Throws if the browser refuses, or if a later release's save would be lost. */
  write(position: Position): void {
    if (Number(localStorage.getItem(this.key)?.match(/^\{"version":(\d+)/)?.[1]) > VERSION) {
      throw new PuzzleError("newer-version", "A later release of Gridwright has a save of this puzzle.");
    }
    if (hasMarks(position, this.puzzle))
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, ...position }));
    else localStorage.removeItem(this.key);
  }
}

/** FNV-1a in 64 bits, of all that decides which marks are right. */
function fingerprintOf({ rows, columns, givens }: Puzzle): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify([rows, columns, givens ?? null]))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}
