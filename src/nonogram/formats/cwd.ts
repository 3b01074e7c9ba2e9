// QNonograms' .cwd: the height, the width on the next line, the rows, a blank line, and the columns.
import type { Format, Piece, Sample } from "../../core/input/format.js";
import { decoding, wholeText } from "../../core/input/splitters.js";
import type { TextLine } from "../../core/text/lines.js";
import type { Puzzle } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { checkGuess } from "./detect/plausibility.js";
import { isBlank } from "./parts/clue-line.js";
import { linesIfHeaded, numbersOn, readCounted, readHeader, readUndivided } from "./parts/counted-clues.js";
import { gapsBetween, withoutBlanks } from "./parts/plain-lines.js";

export const CWD: Format<Puzzle> = {
  name: "cwd",
  extensions: [".cwd"],
  recognizes,
  splitter: () => decoding(wholeText()),
  read: (piece) => checkGuess(read(piece), "cwd", piece),
};

/** The blank line has to stand where the height says. Too few columns after it are a file that is cut short. */
function recognizes({ text }: Sample): boolean {
  const lines = linesIfHeaded(text, 1);
  const written = withoutBlanks(lines);
  const [[height], [width]] = [0, 1].map((index) => numbersOn(written[index], 1) ?? [0]);
  if (height === 0 || width === 0) return false;
  const gaps = gapsBetween(written);
  if (written.length === 2 + height + width) return gaps[1 + height] || !gaps.includes(true);
  return written.length < 2 + height + width && isDividedAt(lines.slice(lines.indexOf(written[1]) + 1), height);
}

function read(piece: Piece): Puzzle {
  const headed = readHeader(piece, [["height"], ["width"]]);
  const { width, height, line, body } = headed;
  if (withoutBlanks(body).length === height + width || !isDividedAt(body, height))
    return toPuzzle(readUndivided(headed));
  return toPuzzle({
    rows: readCounted(body.slice(0, height), height, "row", line),
    columns: readCounted(body.slice(height + 1), width, "column", body[height].number),
  });
}

function isDividedAt(body: readonly TextLine[], height: number): boolean {
  return height + 1 < body.length && isBlank(body[height].text);
}
