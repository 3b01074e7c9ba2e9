// Question sets of the TAAI, TCGA and ICGA tournaments: "$1", then N column clues and N row clues, then "$2".
// N is not stored and an empty clue is a blank line, so the size comes from counting, checked against the clues.
import { PuzzleError } from "../../core/errors.js";
import type { Format, Piece, Sample, Splitter } from "../../core/input/format.js";
import { decoding, eachLine, MAX_PUZZLE_LENGTH, tooLarge } from "../../core/input/splitters.js";
import { linesOf } from "../../core/text/lines.js";
import { plain } from "../../core/text/plain.js";
import { pastLimit } from "../../core/values.js";
import { PUZZLE_VERSION } from "../../core/version.js";
import { counted } from "../../core/words.js";
import { MAX_SIDE, type Puzzle } from "../puzzle.js";
import { type Clues, flawsOf, mayHaveSolution } from "./detect/plausibility.js";
import { isBlank, type Lengths, readLengths } from "./parts/clue-line.js";
import { asLines, type ClueWriter, cannotHold, type Frame, lengthsText } from "./parts/writer.js";

const USUAL_SIZE = 25;
/** After so many lines without a header, the next puzzle is no longer looked for. */
const HOPELESS_LINE_COUNT = 100 * MAX_SIDE;
const SOLUTION_ROW = /^[01](\t[01]){2,999}\s*$/;
export const HEADER = /^[ \t"]*\$/;
const HEADER_LINE = /^[ \t"]*\$ ?\d+[ \t,;"]*$/m;
const COMMENT = /^[ \t]*#/;

/** A puzzle's place in its set. */
export interface Context {
  /** The size of the puzzle before, going by its lines. */
  readonly previousSize?: number;
  /** Only the last puzzle can be cut short. */
  readonly isLast: boolean;
}

interface ClueLines {
  /** Up to the last line that is not blank, which is `lastLine` in the file. */
  readonly clues: readonly Lengths[];
  readonly lastLine: number;
  /** With the blank lines after that. */
  readonly lineCount: number;
  readonly endsInMidLine: boolean;
}

export const NUMBERED: Frame = { opening: "$1\n", separator: (number) => `$${number}\n`, closing: "" };

export const TOURNAMENT: Format<Puzzle, Context> & ClueWriter = {
  name: "tournament",
  extensions: [".txt"],
  recognizes: (sample) => firstEntryOf(sample) !== undefined,
  splitter: () => decoding(splitAtHeaders()),
  read,
  holds: [],
  frame: NUMBERED,
  write({ rows, columns }) {
    checkSquare("tournament", columns.length, rows.length);
    return asLines([...columns, ...rows].map((clue) => lengthsText(clue, "\t")));
  },
};

/** Without its header, only the exact look of a tournament's puzzle tells that the columns come first. */
export const LONE_QUESTION: Format<Puzzle, Context> = {
  ...TOURNAMENT,
  recognizes({ text }) {
    const lines = text.trim().split("\n", 2 * USUAL_SIZE + 1);
    return (
      lines.length === 2 * USUAL_SIZE &&
      text.includes("\t") &&
      lines.every((line) => /^(?:[1-9][\d\t]*)? *$/.test(line) && !line.endsWith("\t\t"))
    );
  },
};

export function checkSquare(format: string, width: number, height: number): void {
  if (width !== height) throw cannotHold(format, `a puzzle that is not square, and this one is ${width}×${height}`);
}

/** The text under the first header that has any, once it is complete. It tells questions from solutions. */
export function firstEntryOf({ text, isFinal }: Sample): string | undefined {
  if (!text.includes("$") && !text.includes("＄")) return undefined;
  const entries = plain(text).split(HEADER_LINE, MAX_SIDE).slice(1);
  if (!isFinal) entries.pop();
  return entries.find((entry) => /\d/.test(entry)) ?? (isFinal ? entries[0] : undefined);
}

/** A piece starts with its header, if it has one, and keeps its line ends. */
export function splitAtHeaders(): Splitter<string, Context> {
  const split = eachLine();
  let text = "";
  let firstLine = 1;
  let previousSize: number | undefined;
  // Words above the first header are a title. Numbers there are a puzzle that has lost its header.
  let isPuzzle = false;
  return function* (chunk, isLast) {
    for (const line of split(chunk, isLast)) {
      if (line.fault || text.length > MAX_PUZZLE_LENGTH) throw tooLarge(firstLine);
      if (line.line - firstLine > HOPELESS_LINE_COUNT) throw tooManyLines(firstLine);
      const content = plain(line.text);
      if (HEADER.test(content)) {
        if (isPuzzle) {
          yield { text: `${text}\n`, line: firstLine, context: { previousSize, isLast: false } };
          previousSize = Math.floor((line.line - firstLine - 1) / 2);
        }
        [text, firstLine, isPuzzle] = [content, line.line, true];
      } else {
        text += line.line === 1 ? content : `\n${content}`;
        isPuzzle ||= /^[\d \t,;]+$/.test(content) && !isBlank(content);
      }
    }
    if (isLast && !isBlank(text.trim())) yield { text, line: firstLine, context: { previousSize, isLast } };
  };
}

function read(piece: Piece<Context>): Puzzle {
  const { context = { isLast: true } } = piece;
  const lines = readClueLines(piece);
  const size = sizeOf(lines, context);
  if (size === undefined) {
    throw new PuzzleError("syntax", sizeComplaint(lines.clues.length, context), { line: lines.lastLine });
  }
  return { version: PUZZLE_VERSION, ...cluesAt(size, lines.clues) };
}

/** Blank lines at the end are empty rows or spacing, so the count of lines may allow several sizes. */
function sizeOf({ clues, lineCount, endsInMidLine }: ClueLines, { previousSize, isLast }: Context): number | undefined {
  const smallest = Math.max(Math.ceil(clues.length / 2), 1);
  const byCount = Math.min(Math.floor(lineCount / 2), MAX_SIDE);
  // An empty last row vanishes if the file has no final line end.
  const largest = isLast && !endsInMidLine ? Math.min(Math.ceil(lineCount / 2), MAX_SIDE) : byCount;
  // A cut puzzle adds up by chance now and then, so in a real set that alone does not vouch for a smaller size.
  if (isLast && previousSize === USUAL_SIZE && largest < USUAL_SIZE) {
    return [byCount, largest].find(
      (side) => side >= smallest && side <= largest && mayHaveSolution(cluesAt(side, clues)),
    );
  }
  const isPossible = (size: number | undefined): size is number =>
    size !== undefined && size >= smallest && size <= largest;
  const others = Array.from({ length: Math.max(largest - smallest + 1, 0) }, (_, step) => smallest + step);
  const confirmed = [lineCount / 2 === byCount ? byCount : undefined, USUAL_SIZE, previousSize, byCount, ...others]
    .filter(isPossible)
    .find((size) => flawsOf(cluesAt(size, clues)) === 0);
  if (confirmed !== undefined || endsInMidLine) return confirmed;
  // Where the size is beyond doubt, clues that do not add up are a puzzle without a solution.
  const evident = [USUAL_SIZE, previousSize ?? (isLast ? undefined : byCount)];
  return evident.filter(isPossible).find((size) => size <= byCount);
}

function cluesAt(size: number, clues: readonly Lengths[]): Clues {
  const cluesFrom = (first: number): Lengths[] =>
    Array.from({ length: size }, (_, index) => clues[first + index] ?? []);
  return { rows: cluesFrom(size), columns: cluesFrom(0) };
}

function readClueLines(piece: Piece): ClueLines {
  const clues: Lengths[] = [];
  const endsInMidLine = !piece.text.endsWith("\n");
  let lineCount = endsInMidLine ? 0 : -1;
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
    if (clues.length + blanks >= 2 * MAX_SIDE) throw tooManyLines(lastLine);
    if (clues.length === 0 && SOLUTION_ROW.test(line.text) && line.text.includes("0")) {
      throw new PuzzleError("unsupported", "This is a solution, not clues. Add --from tournament-solution.", {
        line: lastLine,
      });
    }
    for (; blanks > 0; blanks--) clues.push([]);
    clues.push(readLengths(line));
  }
  return { clues, lineCount, lastLine, endsInMidLine };
}

function tooManyLines(line: number): PuzzleError {
  return pastLimit("The puzzle has", MAX_SIDE, "rows and columns", { line });
}

function sizeComplaint(lineCount: number, { previousSize, isLast }: Context): string {
  const found = `The puzzle has ${counted(lineCount, "clue line")}`;
  const cause = isLast ? "The file seems to be cut short." : "A line seems to be missing or extra.";
  if (previousSize !== undefined && lineCount !== 2 * previousSize) {
    return `${found}, but the one before has ${2 * previousSize}. ${cause}`;
  }
  if (lineCount % 2 === 1 || lineCount === 0) return `${found}, but needs as many rows as columns. ${cause}`;
  return `${found}, but they do not add up to a ${lineCount / 2}×${lineCount / 2} picture. ${cause}`;
}
