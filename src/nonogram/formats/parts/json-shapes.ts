// The JSON of other programs, turned into ours. What is not understood is left for validation to name.
import { type Path, PuzzleError } from "../../../core/errors.js";
import { rowsOf } from "../../../core/grid/lines.js";
import type { Piece } from "../../../core/input/format.js";
import { plain } from "../../../core/text/plain.js";
import { isAbsent, isRecord } from "../../../core/values.js";
import { PUZZLE_VERSION } from "../../../core/version.js";
import { counted } from "../../../core/words.js";
import { BACKGROUND, BLACK, type Grid, MAX_SIDE, OPEN, type Puzzle } from "../../puzzle.js";
import { toPuzzle } from "../../validate.js";
import { checkGuess } from "../detect/plausibility.js";
import { kindIn } from "../typed/headings.js";
import { readClue, readLength } from "./clue-line.js";
import { type Ink, type InkedBlock, type InkedClue, inksIn, rgbIn, withSymbols } from "./inks.js";
import { clueListsIn, withoutPadding } from "./json-lists.js";
import { tooMany } from "./refusals.js";

/** By the values of nonogram-solver's `content`, from -1. */
const CONTENT_SYMBOLS = BACKGROUND + OPEN + BLACK;
const BITS: readonly unknown[] = [0, 1, false, true, "0", "1"];

type Fields = Record<string, unknown>;

export function fromAnyShape(json: unknown, piece: Piece): Puzzle {
  if (Array.isArray(json)) return fromList(json);
  if (!isRecord(json)) return toPuzzle(json);
  const isOurs = Number(json.version) > PUZZLE_VERSION || [json.rows, json.columns].every(isSpelledOurWay);
  const puzzle = (isOurs ? undefined : fromForeignLists(json, piece)) ?? toPuzzle(withPlainGoal(json));
  const givens = puzzle.givens ? undefined : givensIn(json.content, puzzle);
  return givens ? toPuzzle({ ...puzzle, givens }) : puzzle;
}

/** False for a list of clues that are strings, or are padded with zeros. */
function isSpelledOurWay(clues: unknown): boolean {
  if (!Array.isArray(clues) || clues.every((clue) => typeof clue === "string")) return false;
  return (
    clues.length < 2 || withoutPadding(clues).every((clue, at) => Object(clue).length === Object(clues[at]).length)
  );
}

function fromForeignLists(json: Fields, piece: Piece): Puzzle | undefined {
  const lists = clueListsIn(json, piece.isGuessed ?? false);
  if (!lists) return undefined;
  const { rows, columns } = lists;
  const puzzle = movingPaths({ rows: rows.path, columns: columns.path }, () =>
    toPuzzle(withForeignClues({ ...json, rows: withoutPadding(rows.clues), columns: withoutPadding(columns.clues) })),
  );
  const isNamed = [rows, columns].every(({ path }) => kindIn(path.join(" ")));
  return isNamed ? puzzle : checkGuess(puzzle, "json", piece);
}

/** A picture of 0 and 1 is black and white, unless those are declared as colours or the clues have any. */
function withPlainGoal(json: Fields): Fields {
  const { goal, colors, rows } = json;
  const isBits = Array.isArray(goal) && goal.every((row) => typeof row === "string" && /^[01]+$/.test(row));
  const usesDigits = /"[01]"/.test(JSON.stringify([Object.keys(colors ?? {}), isBits && rows]));
  return isBits && !usesDigits ? { ...json, goal: goal.map((row, index) => rowOfBits([...row], index)) } : json;
}

/** The rows and the columns, or a picture. */
function fromList(list: readonly unknown[]): Puzzle {
  if (list.length === 2 && Array.isArray(list[0]) && Array.isArray(list[0][0])) {
    return movingPaths({ rows: [0], columns: [1] }, () => toPuzzle({ rows: list[0], columns: list[1] }));
  }
  const goal = list.map((row, index) => {
    if (!Array.isArray(row)) return typeof row === "string" && /^[01]+$/.test(row) ? rowOfBits([...row], index) : row;
    return rowOfBits(row, index);
  });
  return movingPaths({ goal: [] }, () => toPuzzle({ goal }));
}

function rowOfBits(cells: readonly unknown[], row: number): string {
  const stray = cells.findIndex((cell) => !BITS.includes(cell));
  if (stray < 0) return cells.map((cell) => (Number(cell) ? BLACK : BACKGROUND)).join("");
  const message = "One list of lists is a picture, whose cells are 0 or 1. Clues need two: the rows and the columns.";
  throw new PuzzleError("invalid-puzzle", message, { path: [row, stray] });
}

/** Lets an error point to where a field stood in the file. */
function movingPaths(origins: Readonly<Record<string, Path>>, action: () => Puzzle): Puzzle {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof PuzzleError) || !error.path?.length) throw error;
    const [field, ...rest] = error.path;
    throw new PuzzleError(error.code, error.message, { path: [...(origins[field] ?? [field]), ...rest] });
  }
}

/** Other programs write "2 1", "1K1R", `{char, count}` or `[colour, length]`. */
function withForeignClues(fields: Fields): Fields {
  const { rows, columns, colors, styles } = fields;
  if (!Array.isArray(rows) || !Array.isArray(columns) || Math.max(rows.length, columns.length) > MAX_SIDE)
    return fields;
  const isOurs = (block: unknown): boolean => Array.isArray(block) && typeof block[1] === "string";
  if ([...rows, ...columns].some((clue) => Array.isArray(clue) && clue.some(isOurs))) return fields;
  const inks = new Map<string | number, Ink>();
  const inkOf = (key: string | number): Ink => {
    const look = Object(typeof key === "number" ? colors : styles)[key];
    if (!inks.has(key)) inks.set(key, { ...lookIn(look), marks: typeof key === "string" ? key : "" });
    return inks.get(key) as Ink;
  };
  const clues = {
    rows: rows.map((clue, index) => foreignClue(clue, inkOf, ["rows", index])),
    columns: columns.map((clue, index) => foreignClue(clue, inkOf, ["columns", index])),
  };
  const [only, other] = inksIn([...clues.rows, ...clues.columns]);
  if (only && !other && inks.size === 1 && !only.name) Object.assign(only, { isDefault: true });
  const converted = withSymbols(clues, 1);
  return {
    ...fields,
    ...converted,
    goal: fields.goal,
    colors: isRecord(colors) && inks.size === 0 ? colors : converted.colors,
  };
}

function foreignClue(clue: unknown, inkOf: (key: string | number) => Ink, path: Path): InkedClue {
  try {
    if (typeof clue === "string") {
      const text = plain(clue).replace(/\d[^\d\s,;.](?=\d)/gu, "$& ");
      return readClue({ text, number: 1 }, (word) => {
        const [, length, key] = /^(\d+)(\D)$/u.exec(word) ?? [];
        return key === undefined ? [word] : [length, inkOf(key)];
      });
    }
    if (clue === null)
      throw new PuzzleError("unsupported", "A line without a clue is not supported. An empty line is [].");
    if (!Array.isArray(clue)) throw new PuzzleError("invalid-puzzle", 'A clue is a list, or a string such as "2 1".');
    if (clue.length > MAX_SIDE) throw tooMany("blocks in the clue", {});
    return clue.map((block) => foreignBlock(block, inkOf));
  } catch (error) {
    throw error instanceof PuzzleError ? new PuzzleError(error.code, error.message, { path }) : error;
  }
}

function foreignBlock(block: unknown, inkOf: (key: string | number) => Ink): InkedBlock {
  if (typeof block === "number") return block;
  const [key, length] = isRecord(block) ? [block.char, block.count] : Array.isArray(block) ? block : [];
  if (typeof length === "number" && isAbsent(key)) return length;
  if (typeof length === "number" && (typeof key === "number" || typeof key === "string")) {
    return [readLength(String(length), {}), inkOf(key)];
  }
  throw new PuzzleError("invalid-puzzle", 'A block is a length, [colour, length] or {"char": "R", "count": 2}.');
}

function lookIn(look: unknown): Ink {
  if (typeof look === "string") return rgbIn(look) ? { rgb: rgbIn(look) } : { name: look };
  if (!Array.isArray(look) || !look.every(Number.isInteger)) return {};
  return { rgb: rgbIn(look.map((channel) => channel.toString(16).padStart(2, "0")).join("")) };
}

/** Any other `content` is an unknown field. */
function givensIn(content: unknown, { rows, columns }: Puzzle): Grid | undefined {
  if (!Array.isArray(content) || !content.every((cell) => cell === -1 || cell === 0 || cell === 1)) return undefined;
  if (content.every((cell) => cell === 0)) return undefined;
  const width = columns.length;
  if (content.length !== width * rows.length) {
    const message = `"content" has ${counted(content.length, "cell")}, but the puzzle has ${width * rows.length}.`;
    throw new PuzzleError("invalid-puzzle", message, { path: ["content"] });
  }
  return rowsOf(content.map((cell) => CONTENT_SYMBOLS[cell + 1]).join(""), width);
}
