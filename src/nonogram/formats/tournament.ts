// Question sets of the TAAI, TCGA and ICGA tournaments: "$1", then N column clues and N row clues, then "$2".
// N is not stored and an empty clue is a blank line, so the size comes from counting, checked against the clues.
import { PuzzleError } from "../../core/errors.js";
import type { Format, Piece, Sample, Splitter } from "../../core/input/format.js";
import { decoding, eachLine, MAX_PUZZLE_LENGTH, tooLarge } from "../../core/input/splitters.js";
import { linesOf } from "../../core/text/lines.js";
import { plain } from "../../core/text/plain.js";
import { PUZZLE_VERSION } from "../../core/version.js";
import { counted, withCommas } from "../../core/words.js";
import { MAX_SIDE, type Puzzle } from "../puzzle.js";
import { isBlank, type Lengths, readLengths, sumOf, totalOf } from "./clue-line.js";

const USUAL_SIZE = 25;
const HEADER = /^[ \t"]*\$/;
const COMMENT = /^[ \t]*#/;

/** A puzzle's place in its set. */
interface Context {
  /** The size of the puzzle before, going by its lines. */
  readonly previousSize?: number;
  /** Only the last puzzle can be cut short. */
  readonly isLast: boolean;
}

export const TOURNAMENT: Format<Puzzle, Context> = {
  name: "tournament",
  extensions: [".txt"],
  recognizes: (sample) => /^[ \t"]*\$ ?\d+[ \t,;"]*$/m.test(plain(sample.text)) || isLoneQuestion(sample),
  splitter: () => decoding(splitAtHeaders()),
  read,
};

/** Without its header, only the exact look of a tournament's puzzle tells that the columns come first. */
function isLoneQuestion({ text, isFinal }: Sample): boolean {
  if (!isFinal) return false;
  const lines = text.trim().split("\n", 2 * USUAL_SIZE + 1);
  return (
    lines.length === 2 * USUAL_SIZE &&
    text.includes("\t") &&
    lines.every((line) => /^\d[\d\t]*$/.test(line) && !line.endsWith("\t\t"))
  );
}

/** A piece starts with its header, if it has one, and keeps its line ends. */
function splitAtHeaders(): Splitter<string, Context> {
  const split = eachLine();
  let text = "";
  let firstLine = 1;
  let lastFilledLine = 0;
  let previousSize: number | undefined;
  // Words above the first header are a title. Numbers there are a puzzle that has lost its header.
  let isPuzzle = false;
  return function* (chunk, isLast) {
    for (const line of split(chunk, isLast)) {
      if (line.fault || text.length > MAX_PUZZLE_LENGTH) throw tooLarge(firstLine);
      const content = plain(line.text);
      if (HEADER.test(content)) {
        if (isPuzzle) {
          yield { text: `${text}\n`, line: firstLine, context: { previousSize, isLast: false } };
          previousSize = Math.ceil((lastFilledLine - firstLine) / 2);
        }
        [text, firstLine, isPuzzle] = [content, line.line, true];
      } else {
        text += line.line === 1 ? content : `\n${content}`;
        isPuzzle ||= /^[\d \t,;]+$/.test(content) && !isBlank(content);
      }
      if (!isBlank(content)) lastFilledLine = line.line;
    }
    if (isLast && !isBlank(text.trim())) yield { text, line: firstLine, context: { previousSize, isLast } };
  };
}

function read(piece: Piece<Context>): Puzzle {
  const { previousSize, isLast = true } = piece.context ?? {};
  const { clues, lineCount, lastLine } = readClueLines(piece);
  const endsInMidLine = !piece.text.endsWith("\n");
  const split = (size: number): { rows: Lengths[]; columns: Lengths[] } => ({
    rows: Array.from({ length: size }, (_, row) => clues[size + row] ?? []),
    columns: Array.from({ length: size }, (_, column) => clues[column] ?? []),
  });
  const addsUp = (size: number): boolean =>
    totalOf(clues.slice(0, size)) === totalOf(clues.slice(size)) &&
    clues.every((clue) => sumOf(clue) + clue.length - 1 <= size);

  // Blank lines at the end are empty rows or spacing. An empty last row may also have lost its line end.
  const smallest = Math.max(Math.ceil(clues.length / 2), 1);
  const byCount = Math.min(Math.floor(lineCount / 2), MAX_SIDE);
  const largest = isLast && !endsInMidLine ? Math.min(Math.ceil(lineCount / 2), MAX_SIDE) : byCount;
  const isPossible = (size: number | undefined): size is number =>
    size !== undefined && size >= smallest && size <= largest;
  const between = Array.from({ length: Math.max(byCount - smallest, 0) }, (_, step) => smallest + step);
  // A cut puzzle adds up by chance now and then, so in a real set the clues alone do not vouch for a smaller size.
  const isShortOfSet = isLast && previousSize === USUAL_SIZE && largest < USUAL_SIZE;
  const confirmed = [USUAL_SIZE, previousSize, byCount, ...between, largest].filter(isPossible).find(addsUp);
  // Where the size is beyond doubt, clues that do not add up are a puzzle without a solution.
  const evident = [USUAL_SIZE, previousSize ?? (isLast ? undefined : byCount)]
    .filter(isPossible)
    .find((size) => size <= byCount && !endsInMidLine);
  const size = isShortOfSet ? undefined : (confirmed ?? evident);
  if (size !== undefined) return { version: PUZZLE_VERSION, ...split(size) };
  throw new PuzzleError("syntax", sizeComplaint(clues.length, previousSize, isLast), { line: lastLine });
}

/** `clues` stops at the last line that is not blank. `lineCount` includes the blank ones after it. */
function readClueLines(piece: Piece): { clues: Lengths[]; lineCount: number; lastLine: number } {
  const clues: Lengths[] = [];
  let lineCount = piece.text.endsWith("\n") ? -1 : 0;
  let blanks = 0;
  let lastLine = piece.line;
  for (const line of linesOf(piece)) {
    if (HEADER.test(line.text) || COMMENT.test(line.text)) continue;
    lineCount++;
    if (isBlank(line.text)) {
      blanks++;
      continue;
    }
    lastLine = line.number;
    if (clues.length + blanks >= 2 * MAX_SIDE) {
      const message = `The puzzle has more than ${withCommas(MAX_SIDE)} rows and columns, which is the limit.`;
      throw new PuzzleError("too-large", message, { line: lastLine });
    }
    if (clues.length === 0 && /^(?=.*0)[01](\t[01]){2,999}\s*$/.test(line.text)) {
      throw new PuzzleError("unsupported", "This is a tournament's solution file, not its questions.", {
        line: lastLine,
      });
    }
    for (; blanks > 0; blanks--) clues.push([]);
    clues.push(readLengths(line));
  }
  return { clues, lineCount, lastLine };
}

function sizeComplaint(lineCount: number, previousSize: number | undefined, isLast: boolean): string {
  const found = `The puzzle has ${counted(lineCount, "clue line")}`;
  const cause = isLast ? "The file seems to be cut short." : "A line seems to be missing or extra.";
  if (previousSize !== undefined && lineCount !== 2 * previousSize) {
    return `${found}, but the one before has ${2 * previousSize}. ${cause}`;
  }
  if (lineCount % 2 === 1 || lineCount === 0) return `${found}, but needs as many rows as columns. ${cause}`;
  return `${found}, but they do not add up to a ${lineCount / 2}×${lineCount / 2} picture. ${cause}`;
}
