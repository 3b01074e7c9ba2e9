// puzz.link and pzv.jp: a URL such as "https://puzz.link/p?nonogram/3/4/121g1g2g1i11", and the editor's text file,
// which may stand on one line or in a URL, with "/" for its line ends.
// Each line of the puzzle has a slot for every second cell, filled from the grid outward. The columns come first.
import { type Place, PuzzleError, quote } from "../../core/errors.js";
import type { Format, Piece } from "../../core/input/format.js";
import { chosenByStart, decoding, wholeText } from "../../core/input/splitters.js";
import type { TextLine } from "../../core/text/lines.js";
import { counted } from "../../core/words.js";
import { blockLength, type Clue, MAX_SIDE, type Puzzle } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { readLength } from "./parts/clue-line.js";
import { eachLink, linkIn } from "./parts/link-lines.js";
import { firstLineOf, plainLines, withoutBlanks } from "./parts/plain-lines.js";
import { readSide, unsupported } from "./parts/refusals.js";
import { type ClueWriter, cannotHold, ONE_A_LINE } from "./parts/writer.js";

const UNUSED = 0;
/** From one unused slot to twenty. */
const SKIPS = "ghijklmnopqrstuvwxyz";
/** The site writes longer blocks, but cannot read them. */
const LONGEST_BLOCK = 255;
const SAVED_FILE = /^pzprv3(?![\d.]*(?:\/|%2f|%0a))/i;
/** A page's address, and settings such as "type=editor&". */
const BEFORE_PUZZLE = /^(?:[^\s?]{0,200}\?)?(?:\w+=[^\s&/]*&){0,9}/;

export const PUZZLINK: Format<Puzzle> & ClueWriter = {
  name: "puzzlink",
  extensions: [".txt"],
  recognizes({ text }) {
    const start = firstLineOf(text);
    return isPuzzlink(start) || SAVED_FILE.test(start);
  },
  splitter: () =>
    decoding(
      chosenByStart((start, isFinal) => {
        if (SAVED_FILE.test(firstLineOf(start))) return wholeText();
        return isFinal || /[/%]/.test(firstLineOf(start)) ? eachLink() : undefined;
      }),
    ),
  read: (piece) =>
    SAVED_FILE.test(firstLineOf(piece.text)) ? readSavedFile(plainLines(piece), piece) : readUrl(piece),
  holds: [],
  frame: ONE_A_LINE,
  write,
};

export function isPuzzlink(text: string): boolean {
  return (
    /^(?:nonogram(?:_edit|_play)?\/(?:v:|\d+\/\d+)|pzprv3[\d.]*(?:\/|%2f|%0a))/i.test(
      text.replace(BEFORE_PUZZLE, ""),
    ) || /^\S{0,200}\?nonogram\/|^(?:https?:\/\/)?(?:puzz\.link|pzv\.jp)\/p\S*\?\w+\//i.test(text)
  );
}

function slotsFor(cells: number): number {
  return Math.ceil(cells / 2);
}

function readUrl(piece: Piece): Puzzle {
  const place = { line: piece.line };
  const link = linkIn(piece);
  const query = link.slice(Math.max(link.search(/\?|^pzprv3/i), 0)).replace(BEFORE_PUZZLE, "");
  if (/^pzprv3/i.test(query)) {
    const lines = query.split(/\/|%0a/i, 4 + 2 * MAX_SIDE).map((text) => ({ text, number: piece.line }));
    return readSavedFile(lines, piece);
  }
  const [kind, ...fields] = query.split("/", 5);
  if (!/^nonogram(_edit|_play)?$/i.test(kind)) {
    throw new PuzzleError("unknown-format", `This is not the link to a nonogram: it names ${quote(kind)}.`, place);
  }
  const [across = "", down = "", data = ""] = fields[0]?.startsWith("v:") ? fields.slice(1) : fields;
  const [width, height] = [readSide("width", across, place), readSide("height", down, place)];
  const firstRowSlot = width * slotsFor(height);
  const slots = readSlots(data.split(/[&#]/, 1)[0].toLowerCase(), firstRowSlot + height * slotsFor(width), place);
  const cluesFrom = (first: number, count: number, step: number): number[][] =>
    Array.from({ length: count }, (_, index) =>
      [...slots.subarray(first + index * step, first + (index + 1) * step)].filter((slot) => slot !== UNUSED).reverse(),
    );
  return toPuzzle({
    rows: cluesFrom(firstRowSlot, height, slotsFor(width)),
    columns: cluesFrom(0, width, slotsFor(height)),
  });
}

function readSlots(data: string, count: number, place: Place): Uint16Array {
  const slots = new Uint16Array(count);
  let next = 0;
  for (const [token, hex] of data.matchAll(/([\da-f]|-[\da-f]{2}|\+[\da-f]{3})|./gs)) {
    if (token === ".") throw unsupported("blot", place);
    if (!hex && !SKIPS.includes(token))
      throw new PuzzleError("syntax", `${quote(token)} has no place in the link.`, place);
    if (next >= count) throw new PuzzleError("syntax", "The link holds more clues than its size has room for.", place);
    if (hex) slots[next++] = Math.abs(Number.parseInt(hex, 16));
    else next += SKIPS.indexOf(token) + 1;
  }
  return slots;
}

/** Margins and grid are drawn together. The marks in the grid are a player's, and no part of the puzzle. */
function readSavedFile(fileLines: readonly TextLine[], piece: Piece): Puzzle {
  const lines = withoutBlanks(fileLines).map(({ text, number }) => ({ text: text.trim(), line: number }));
  const lineAt = (index: number): { text: string; line: number } => {
    if (lines[index]) return lines[index];
    throw new PuzzleError("syntax", "The file seems to be cut short.", { line: lines.at(-1)?.line ?? piece.line });
  };
  if (lineAt(1).text.toLowerCase() !== "nonogram") {
    throw new PuzzleError("unknown-format", `This is not a nonogram: it names ${quote(lineAt(1).text)}.`, lineAt(1));
  }
  const [height, width] = [readSide("height", lineAt(2).text, lineAt(2)), readSide("width", lineAt(3).text, lineAt(3))];
  const [top, left] = [slotsFor(height), slotsFor(width)];
  const table = Array.from({ length: top + height }, (_, index) => {
    const { text, line } = lineAt(4 + index);
    const tokens = text.split(/\s+/, left + width + 1);
    if (tokens.length !== left + width) {
      throw new PuzzleError("syntax", `This line should have ${counted(left + width, "field")}.`, { line });
    }
    const margin = index < top ? tokens.slice(left) : tokens.slice(0, left);
    return margin.map((token) => (token === "." ? UNUSED : readLength(token.replace(/^c/, ""), { line })));
  });
  const used = (slots: readonly number[]): number[] => slots.filter((slot) => slot !== UNUSED);
  const columns = Array.from({ length: width }, (_, column) => used(table.slice(0, top).map((slots) => slots[column])));
  return toPuzzle({ rows: table.slice(top).map(used), columns });
}

function write({ rows, columns }: Puzzle): string {
  const slotsOf = (clue: Clue, cells: number): string => {
    if (clue.length > slotsFor(cells))
      throw cannotHold("puzzlink", "a clue with more blocks than its line has room for");
    const tokens = clue.map(blockLength).map((length) => {
      if (length > LONGEST_BLOCK) throw cannotHold("puzzlink", `a block longer than ${LONGEST_BLOCK}`);
      return `${length < 16 ? "" : "-"}${length.toString(16)}`;
    });
    return tokens.reverse().join("") + "_".repeat(slotsFor(cells) - clue.length);
  };
  const slots = [
    ...columns.map((clue) => slotsOf(clue, rows.length)),
    ...rows.map((clue) => slotsOf(clue, columns.length)),
  ];
  const data = slots.join("").replace(/_{1,20}/g, (run) => SKIPS[run.length - 1]);
  return `https://puzz.link/p?nonogram/${columns.length}/${rows.length}/${data}\n`;
}
