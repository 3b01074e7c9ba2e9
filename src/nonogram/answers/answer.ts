// Answers to a puzzle: a grid as text, a PBM, a tournament's solution file, a JSON list of rows, or results
// as `solve --json` prints them.
import { PuzzleError, placing } from "../../core/errors.js";
import { checkEntry, type Entry, readEntry } from "../../core/input/entries.js";
import type { Layout } from "../../core/input/format.js";
import { wholeFile } from "../../core/input/splitters.js";
import { JSON_DOCUMENT, JSON_LINES } from "../../core/json/formats.js";
import { readJson } from "../../core/json/read.js";
import { firstCodeOffset } from "../../core/json/scanner.js";
import { PBM } from "../formats/pbm.js";
import { TOURNAMENT } from "../formats/tournament.js";
import { readSolution } from "../formats/tournament-solution.js";
import { BACKGROUND, BLACK, clueSymbols, type Grid, MAX_SIDE, type Puzzle } from "../puzzle.js";
import { toAnswerGrid } from "../verify.js";
import { readGridText, toGridSymbols } from "./answer-text.js";

const LIST_OF_ROWS = wholeFile("rows", ({ text }) => /^\[\s*["[]/.test(text.slice(Math.max(firstCodeOffset(text), 0))));

const NUMBERED_GRIDS: Layout = { ...TOURNAMENT, name: "tournament-solution" };

const GRID_TEXT = wholeFile("grid", ({ isFinal }) => isFinal);

export const ANSWER_LAYOUTS: readonly Layout[] = [
  PBM,
  LIST_OF_ROWS,
  JSON_LINES,
  JSON_DOCUMENT,
  NUMBERED_GRIDS,
  GRID_TEXT,
];

/** Returns a grid of the puzzle's size. */
export function readAnswer(puzzle: Puzzle, entry: Entry): Grid {
  checkEntry(entry);
  if (entry.format === GRID_TEXT.name) return readGridText(puzzle, entry);
  if (entry.format === NUMBERED_GRIDS.name) return sized(puzzle, readSolution(entry), entry.line);
  if (entry.format === PBM.name) return sized(puzzle, readEntry([PBM], entry).goal as Grid, entry.line);
  return readJson(entry, { convert: (json) => gridIn(puzzle, json), maxListLength: MAX_SIDE * MAX_SIDE });
}

/** A black-and-white picture also answers a puzzle of one other colour. */
function sized(puzzle: Puzzle, picture: Grid, line: number): Grid {
  const [symbol = BLACK, other] = clueSymbols(puzzle);
  const recolored = other ? picture : picture.map((row) => row.replaceAll(BLACK, symbol));
  return placing(
    () => toAnswerGrid(puzzle, recolored),
    () => ({ line }),
  );
}

function gridIn(puzzle: Puzzle, json: unknown): Grid {
  if (Array.isArray(json)) return toGrid(puzzle, json);
  const { solutions, goal } = Object(json) as { solutions?: unknown; goal?: unknown };
  const [rows, path] = Array.isArray(solutions) ? [solutions[0], ["solutions", 0]] : [goal, ["goal"]];
  if (rows === undefined) throw new PuzzleError("invalid-answer", 'The answer holds no grid under "solutions".');
  return placing(
    () => toGrid(puzzle, rows),
    (error) => ({ path: [...path, ...(error.path ?? [])] }),
  );
}

function toGrid(puzzle: Puzzle, rows: unknown): Grid {
  if (!Array.isArray(rows)) return toAnswerGrid(puzzle, rows);
  const isBit = (cell: unknown): boolean => cell === 0 || cell === 1;
  const texts = rows.map((row) =>
    Array.isArray(row) && row.every(isBit) ? row.map((bit) => (bit ? BLACK : BACKGROUND)).join("") : row,
  );
  const isText = texts.length <= MAX_SIDE && texts.every((row) => typeof row === "string" && row.length <= MAX_SIDE);
  return toAnswerGrid(puzzle, isText ? toGridSymbols(puzzle, texts) : texts);
}
