// Rosetta Code's letters: the rows on one line and the columns on the next, a word a clue, with A for 1 and B for 2.
import { PuzzleError } from "../../core/errors.js";
import type { Format, Piece } from "../../core/input/format.js";
import { decoding, dividedBy } from "../../core/input/splitters.js";
import { plain } from "../../core/text/plain.js";
import type { Puzzle } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { addsUp, checkGuess } from "./detect/plausibility.js";
import { plainLines, withoutBlanks } from "./parts/plain-lines.js";

const WORDS = /^ *[A-Z]+(?: +[A-Z]+)* *$/;
const BEFORE_A = "A".charCodeAt(0) - 1;

export const LETTERS: Format<Puzzle> = {
  name: "letters",
  extensions: [".txt"],
  recognizes({ text }) {
    const [rows, columns = "", next = ""] = plain(text.slice(0, 2 ** 16))
      .trim()
      .split("\n", 3);
    if (next.trim() !== "" || !WORDS.test(rows) || !WORDS.test(columns) || !(rows + columns).includes(" "))
      return false;
    // Lone letters may as well be the cells of a picture.
    return /[A-Z]{2}/.test(rows + columns) || addsUp({ rows: cluesIn(rows), columns: cluesIn(columns) });
  },
  splitter: () => decoding(dividedBy(/^(?=\n)/m)),
  read: (piece) => checkGuess(read(piece), "letters", piece),
};

function read(piece: Piece): Puzzle {
  const lines = withoutBlanks(plainLines(piece));
  const stray = lines.find(({ text }, at) => at > 1 || !WORDS.test(text));
  if (lines.length === 2 && !stray) return toPuzzle({ rows: cluesIn(lines[0].text), columns: cluesIn(lines[1].text) });
  const message = "A puzzle in letters is two lines of words in capitals: the rows, and then the columns.";
  throw new PuzzleError("syntax", message, { line: stray?.number ?? piece.line });
}

function cluesIn(text: string): number[][] {
  return (text.match(/[A-Z]+/g) ?? []).map((word) => [...word].map((letter) => letter.charCodeAt(0) - BEFORE_A));
}
