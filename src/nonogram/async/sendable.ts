// Copies of a caller's values that can be posted. The originals may be a framework's proxies or hold functions, and may
// change while the call waits for a worker.
import { isRecord } from "../../core/values.js";
import type { Clue, Puzzle, PuzzleInput } from "../puzzle.js";
import { toPuzzle } from "../validate.js";

export function sendablePuzzle(input: PuzzleInput): Puzzle {
  const puzzle = toPuzzle(input);
  // Coloured blocks are all that `toPuzzle` does not copy.
  const copied = (clue: Clue): Clue => clue.map((block) => (typeof block === "number" ? block : [block[0], block[1]]));
  return { ...puzzle, rows: puzzle.rows.map(copied), columns: puzzle.columns.map(copied) };
}

/** Options, an order or an image. No field of these is rightly an object, so `{}` stands in for any, to be refused. */
export function sendableFields(fields: object): object {
  const copy: Record<string, unknown> = {};
  for (const name in fields) {
    const value: unknown = Reflect.get(fields, name);
    copy[name] = Array.isArray(value) ? Array.from(value, simple) : ArrayBuffer.isView(value) ? value : simple(value);
  }
  return copy;
}

/** The same for an argument that is yet to be checked. */
export function sendable(value: unknown): unknown {
  return isRecord(value) ? sendableFields(value) : simple(value);
}

function simple(value: unknown): unknown {
  if (Array.isArray(value)) return [];
  return Object(value) === value || typeof value === "symbol" ? {} : value;
}
