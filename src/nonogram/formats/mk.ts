// The Olšáks' .mk: the height and the width, the rows, a line "#", and the columns.
import type { Format, Piece } from "../../core/input/format.js";
import { decoding, wholeText } from "../../core/input/splitters.js";
import { plain } from "../../core/text/plain.js";
import type { Puzzle } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { numbersOn, readCounted, readHeader, readUndivided } from "./parts/counted-clues.js";
import { firstLineOf } from "./parts/plain-lines.js";

const DIVIDER = /^[ \t"]*#[ \t,;"]*$/m;

export const MK: Format<Puzzle> = {
  name: "mk",
  extensions: [".mk"],
  recognizes: ({ text, isFinal }) =>
    isFinal && numbersOn({ text: firstLineOf(text), number: 1 }, 2) !== undefined && DIVIDER.test(plain(text)),
  splitter: () => decoding(wholeText()),
  read,
};

function read(piece: Piece): Puzzle {
  const headed = readHeader(piece, [["height", "width"]]);
  const { width, height, line, body } = headed;
  const divider = body.findIndex(({ text }) => DIVIDER.test(text));
  if (divider < 0) return toPuzzle(readUndivided(headed));
  return toPuzzle({
    rows: readCounted(body.slice(0, divider), height, "row", line),
    columns: readCounted(body.slice(divider + 1), width, "column", body[divider].number),
  });
}
