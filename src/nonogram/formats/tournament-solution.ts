// The answers that a tournament takes: "$1", then N rows of N cells, each 0 or 1, then "$2".
import { PuzzleError, quote } from "../../core/errors.js";
import type { Format, Piece, Sample } from "../../core/input/format.js";
import { decoding } from "../../core/input/splitters.js";
import { counted } from "../../core/words.js";
import { BACKGROUND, BLACK, type Grid, MAX_SIDE, type Puzzle } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { plainLines, withoutBlanks } from "./parts/plain-lines.js";
import { tooMany } from "./parts/refusals.js";
import { asLines, type PictureWriter } from "./parts/writer.js";
import { type Context, checkSquare, firstEntryOf, HEADER, NUMBERED, splitAtHeaders } from "./tournament.js";

const SEPARATORS = /[ \t,;"]+/g;

export const TOURNAMENT_SOLUTION: Format<Puzzle, Context> & PictureWriter = {
  name: "tournament-solution",
  extensions: [".txt"],
  recognizes,
  splitter: () => decoding(splitAtHeaders()),
  read: (piece) => toPuzzle({ goal: readSolution(piece) }),
  holds: ["goal"],
  frame: NUMBERED,
  writePicture(picture) {
    checkSquare("tournament-solution", picture[0].length, picture.length);
    return asLines(picture.map((row) => Array.from(row, (symbol) => Number(symbol !== BACKGROUND)).join("\t")));
  },
};

/** No clue has a 0 beside another number, and N lines of N ones are no puzzle's clues. */
function recognizes(sample: Sample): boolean {
  const entry = firstEntryOf(sample);
  if (entry === undefined || /[^01\s,;"]|\d\d/.test(entry)) return false;
  const lines = entry.trim().split("\n", MAX_SIDE + 1);
  const rows = lines.map((line) => line.replace(SEPARATORS, ""));
  return rows.some((row) => row.length > 1 && row.includes("0")) || rows.every((row) => row.length === rows.length);
}

/** A header with nothing under it stands for a puzzle that was not solved. */
export function readSolution(piece: Piece): Grid {
  const lines = withoutBlanks(plainLines(piece)).filter(({ text }) => !HEADER.test(text));
  if (lines.length === 0)
    throw new PuzzleError("syntax", "There is no solution under this header.", { line: piece.line });
  if (lines.length > MAX_SIDE) throw tooMany("rows", { line: lines[MAX_SIDE].number });
  return lines.map(({ text, number: line }) => {
    const stray = /[^01 \t,;"]/.exec(text);
    if (stray) {
      const message = `A cell of a solution is 0 or 1, not ${quote(stray[0])}.`;
      throw new PuzzleError("syntax", message, { line, column: stray.index + 1 });
    }
    const bits = text.replace(SEPARATORS, "");
    if (bits.length !== lines.length) {
      const found = `This row has ${counted(bits.length, "cell")}, but the solution has ${counted(lines.length, "row")}`;
      throw new PuzzleError("syntax", `${found}. A tournament's puzzles are square.`, { line });
    }
    return bits.replaceAll("0", BACKGROUND).replaceAll("1", BLACK);
  });
}
