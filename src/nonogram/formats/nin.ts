// Jakub Wilk's .nin: the width and the height, then the rows and the columns with nothing between them.
import type { Format, Sample } from "../../core/input/format.js";
import { decoding, wholeText } from "../../core/input/splitters.js";
import type { Puzzle } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { checkGuess, flawsOf } from "./detect/plausibility.js";
import { readLengths } from "./parts/clue-line.js";
import { linesFilling, linesIfHeaded, numbersOn, readHeader, readUndivided } from "./parts/counted-clues.js";
import { gapsBetween, withoutBlanks } from "./parts/plain-lines.js";
import { ambiguous } from "./parts/refusals.js";
import { asLines, type ClueWriter, lengthsText } from "./parts/writer.js";

export const NIN: Format<Puzzle> & ClueWriter = {
  name: "nin",
  extensions: [".nin"],
  recognizes,
  splitter: () => decoding(wholeText()),
  read: (piece) => checkGuess(toPuzzle(readUndivided(readHeader(piece, [["width", "height"]]))), "nin", piece),
  holds: [],
  write: ({ rows, columns }) =>
    asLines([
      `${columns.length} ${rows.length}`,
      ...[...rows, ...columns].map((clue) => lengthsText(clue, " ") || "0"),
    ]),
};

function recognizes({ text }: Sample): boolean {
  const lines = linesIfHeaded(text, 2);
  const written = withoutBlanks(lines);
  const [width, height] = numbersOn(written[0], 2) ?? [];
  if (width === undefined || written.slice(1, 3).some((line) => /[a-z]{3}/i.test(line.text))) return false;
  const clueLines = linesFilling(lines.slice(lines.indexOf(written[0]) + 1), width + height);
  // Typed clues have a blank line. Without one, this is a .nin file with a fault.
  if (!clueLines) return !gapsBetween(written).includes(true);
  if (clueLines.some((line) => /[^\d \t,;"]/.test(line.text))) return true;
  const clues = clueLines.map((line) => (/(?<!\d)0/.test(line.text) ? [] : readLengths(line)));
  const flawsWith = (rowCount: number): number =>
    flawsOf({ rows: clues.slice(0, rowCount), columns: clues.slice(rowCount) });
  if (flawsWith(height) > 0 && flawsWith(width) === 0) {
    throw ambiguous(["nin", "mk"], "The clues add up only if the height comes first, which is not so in a .nin file. ");
  }
  return true;
}
