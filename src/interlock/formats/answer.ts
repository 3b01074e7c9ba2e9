import { checkEntry, type Entry } from "../../core/input/entries.js";
import type { Layout } from "../../core/input/format.js";
import { wholeFile } from "../../core/input/splitters.js";
import { JSON_DOCUMENT, JSON_LINES } from "../../core/json/formats.js";
import { readJson } from "../../core/json/read.js";
import { type Claim, toClaim } from "../answer.js";
import { MAX_CELLS } from "../puzzle.js";

/** A bare list of moves, which is one answer and not a batch. */
const MOVE_LIST = wholeFile("moves", ({ text }) => /^\s*\[\s*(\]|\{\s*"(pieces|direction|distance)")/.test(text));

export const ANSWER_LAYOUTS: readonly Layout[] = [MOVE_LIST, JSON_LINES, JSON_DOCUMENT];

/** Reads a result as `solve --json` prints it, or a JSON list of moves. */
export function readAnswer(entry: Entry): Claim {
  checkEntry(entry);
  return readJson(entry, { convert: toClaim, maxListLength: MAX_CELLS });
}
