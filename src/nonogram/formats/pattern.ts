// Simon Tatham's Pattern: a game ID such as "3x4:2.1/1/1/2/1//1.1,Al", with the columns first and the givens last.
// It may also stand in the web version's address, or in a saved game.
import { PuzzleError, placing } from "../../core/errors.js";
import { rowsOf } from "../../core/grid/lines.js";
import type { Format, Piece, Splitter } from "../../core/input/format.js";
import { decoding } from "../../core/input/splitters.js";
import { counted, withCommas } from "../../core/words.js";
import { BACKGROUND, BLACK, type Grid, OPEN, type Puzzle } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { readLengths } from "./parts/clue-line.js";
import { eachLink, linkIn } from "./parts/link-lines.js";
import { firstLineOf } from "./parts/plain-lines.js";
import { readSide } from "./parts/refusals.js";
import { type ClueWriter, lengthsText, ONE_A_LINE } from "./parts/writer.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** What "z" skips, without fixing a cell. */
const LONGEST_SKIP = 25;

export const PATTERN: Format<Puzzle> & ClueWriter = {
  name: "pattern",
  extensions: [".txt"],
  recognizes({ text }) {
    const start = firstLineOf(text);
    return isPatternId(start) || start.startsWith("SAVEFILE:");
  },
  splitter: () => decoding(eachId()),
  read,
  holds: ["givens"],
  frame: ONE_A_LINE,
  write({ rows, columns, givens }) {
    const fields = [...columns, ...rows].map((clue) => lengthsText(clue, "."));
    return `${columns.length}x${rows.length}:${fields.join("/")}${givens ? `,${writeGivens(givens)}` : ""}\n`;
  },
};

export function isPatternId(text: string): boolean {
  return /^(?:\S{0,200}pattern\.html#|\d+(?:x\d+)?(?:(?::|%3a)[\d.]*(?:\/|%2f)|#\d+\s*$)|\d+x\d+:\d)/i.test(text);
}

/** A saved game holds the halves of its ID in two records. */
function eachId(): Splitter<string, never> {
  const split = eachLink();
  let size: string | undefined;
  return function* (chunk, isLast) {
    for (const piece of split(chunk, isLast)) {
      const [, key, value] = /^([A-Z]+) *:\d+:(.*)/.exec(linkIn(piece)) ?? [];
      if (key === undefined) yield piece;
      else if (key === "PARAMS") size = value;
      else if (key === "DESC") yield { text: `${size}:${value}`, line: piece.line };
      else if (key === "GAME" && value !== "Pattern") {
        throw new PuzzleError("unknown-format", "This is a saved game, but not of Pattern.", { line: piece.line });
      }
    }
  };
}

function read(piece: Piece): Puzzle {
  const place = { line: piece.line };
  const id = linkIn(piece).replace(/^\S{0,200}pattern\.html#/i, "");
  const [, across, down = across, mark, description] = /^(\d+)(?:x(\d+))?([:#])(.*)/is.exec(id) ?? [];
  if (across === undefined) throw new PuzzleError("syntax", 'A Pattern ID looks like "3x2:1/2/1/3/1".', place);
  if (mark === "#") {
    const message =
      "This is a random seed, which holds no clues. In Pattern, copy the game ID (Game, Specific) instead.";
    throw new PuzzleError("unsupported", message, place);
  }
  const [width, height] = [readSide("width", across, place), readSide("height", down, place)];
  const comma = description.includes(",") ? description.indexOf(",") : description.length;
  const fields = description.slice(0, comma).split("/", width + height + 1);
  if (fields.length !== width + height) {
    const found = fields.length > width + height ? "more" : fields.length;
    const message = `A ${width}×${height} ID has ${width + height} clues divided by "/", but this one has ${found}.`;
    throw new PuzzleError("syntax", message, place);
  }
  let column = Math.max(piece.text.indexOf(description), 0);
  const clues = fields.map((field) => {
    const lengths = placing(
      () => readLengths({ text: field.replaceAll(".", " "), number: piece.line }),
      (error) => ({ ...place, column: column + (error.column ?? 1) }),
    );
    column += field.length + 1;
    return lengths;
  });
  const letters = description.slice(comma + 1);
  const givens = letters === "" ? undefined : readGivens(letters, width, height, piece.line);
  return toPuzzle({ rows: clues.slice(width), columns: clues.slice(0, width), givens });
}

function readGivens(letters: string, width: number, height: number, line: number): Grid {
  const size = width * height;
  let cells = "";
  for (let at = 0; at < letters.length; at++) {
    const letter = letters[at];
    const skip = LETTERS.indexOf(letter.toLowerCase());
    if (skip < 0) throw new PuzzleError("syntax", "The given cells after the comma are written in letters.", { line });
    const landsOnEnd = cells.length + skip === size && at === letters.length - 1;
    const fixesCell = skip < LONGEST_SKIP && !landsOnEnd;
    cells += OPEN.repeat(skip) + (fixesCell ? (LETTERS.includes(letter) ? BACKGROUND : BLACK) : "");
    if (cells.length > size) break;
  }
  if (cells.length !== size) {
    const found = cells.length > size ? "more" : withCommas(cells.length);
    throw new PuzzleError("syntax", `The grid has ${counted(size, "cell")}, but the givens cover ${found}.`, { line });
  }
  return rowsOf(cells, width);
}

function writeGivens(givens: Grid): string {
  return givens.join("").replace(/\?+[^?]?|[^?]/g, (run) => {
    const given = run.endsWith(OPEN) ? "" : run.slice(-1);
    const skip = run.length - given.length;
    const letter = LETTERS[skip % LONGEST_SKIP];
    const last =
      given === "" && letter === "a" ? "" : given === "" || given === BACKGROUND ? letter : letter.toUpperCase();
    return "z".repeat(Math.floor(skip / LONGEST_SKIP)) + last;
  });
}
