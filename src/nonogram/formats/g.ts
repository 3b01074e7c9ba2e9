// Mirek and Petr Olšák's .g: free text, a colour table after "#d", and groups of clues that each open with ":".
// No size is stated, and a blank line is an empty clue wherever it stands.
import { PuzzleError, quote } from "../../core/errors.js";
import type { Format, Piece } from "../../core/input/format.js";
import { decoding, wholeText } from "../../core/input/splitters.js";
import type { TextLine } from "../../core/text/lines.js";
import { resolveReferences } from "../../core/text/references.js";
import { BLACK_RGB, paletteOf, symbolsOf, WHITE_RGB } from "../colors.js";
import {
  BACKGROUND,
  BLACK,
  blockLength,
  blockSymbol,
  type Clue,
  MAX_SIDE,
  NOTE_FIELDS,
  type Puzzle,
} from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { readClue, type WordReader } from "./parts/clue-line.js";
import { type Ink, type InkedClue, rgbIn, withSymbols } from "./parts/inks.js";
import { noteInFreeText, noteLines, withReferences } from "./parts/notes.js";
import { type PlainLine, plainLines, withoutBlanks } from "./parts/plain-lines.js";
import { tooMany, unsupported } from "./parts/refusals.js";
import { asLines, type ClueWriter, marksFor } from "./parts/writer.js";
import { x11Rgb } from "./parts/x11-colors.js";

const [BACKGROUND_KEY, DEFAULT_KEY] = ["0", "1"];

interface TableEntry extends Ink {
  readonly isCap: boolean;
}

export const G: Format<Puzzle> & ClueWriter = {
  name: "g",
  extensions: [".g"],
  recognizes({ text, isFinal }) {
    const parts = isFinal ? text.split(/^[:：]/m, 3).length : 0;
    return parts === 3 || (parts === 2 && /^#[dt]|^: *rows/im.test(text));
  },
  splitter: () => decoding(wholeText()),
  read,
  holds: [...NOTE_FIELDS, "colors", "rgb", "color-names", "background"],
  write,
};

function read(piece: Piece): Puzzle {
  const lines = plainLines(piece);
  const starts = lines.flatMap(({ text }, index) => (text.startsWith(":") ? index : []));
  const head = lines.slice(0, starts[0]);
  const triddlerMark = head.find(({ text }) => /^#t/i.test(text));
  if (triddlerMark) throw unsupported("triddler", { line: triddlerMark.number });
  if (starts.length < 2) {
    const message = `The file ends before the line with ":" that opens the ${starts.length === 0 ? "rows" : "columns"}.`;
    throw new PuzzleError("syntax", message, { line: lines.at(-1)?.number ?? piece.line });
  }
  const tableStart = head.findIndex(({ text }) => /^#d/i.test(text));
  const entries = tableStart < 0 ? [] : withoutBlanks(head.slice(tableStart + 1));
  const table = new Map(entries.filter(({ text }) => !text.startsWith("#")).map(readTableEntry));
  const [rows, columns] = ["rows", "columns"].map((group, at) =>
    readGroup(group, lines[starts[at]], lines.slice(starts[at] + 1, starts[at + 1]), table),
  );
  return toPuzzle({
    ...Object.assign({}, ...head.map(({ original }) => noteInFreeText(original))),
    ...withSymbols({ rows, columns, background: table.get(BACKGROUND_KEY) }, piece.line),
  });
}

function readTableEntry({ text, number, original }: PlainLine): [string, TableEntry] {
  const [, key, shown, color, comment] = /^\s*(\S):(.)\s*(\S+)(.*)/u.exec(text) ?? [];
  if (key === undefined) {
    throw new PuzzleError("syntax", 'A colour is declared like "r:r #FF0000 red".', { line: number });
  }
  const rgb = color.startsWith("#") ? rgbIn(color) : x11Rgb(color);
  const typedComment = original.includes(color) ? original.slice(original.indexOf(color) + color.length) : comment;
  const name = color.startsWith("#") && rgb ? resolveReferences(typedComment.trim()) : color;
  const marks = key === DEFAULT_KEY ? shown : shown + key;
  const isCap = /^\s*[<>]{2}/.test(comment) && /[/\\]/.test(color);
  return [key, { rgb, name, marks, isDefault: key === DEFAULT_KEY, isCap }];
}

function readGroup(
  group: string,
  opening: TextLine,
  lines: readonly TextLine[],
  table: ReadonlyMap<string, TableEntry>,
): InkedClue[] {
  if (lines.length === 0) throw new PuzzleError("syntax", `There are no ${group}.`, { line: opening.number });
  if (lines.length > MAX_SIDE) throw tooMany(group, { line: lines[MAX_SIDE].number });
  const readWord: WordReader = (word, place) => {
    const [, before, length, after] = /^(\D*)(\d+)(\D*)$/.exec(word) ?? [word, "", word, ""];
    if ([...before, ...after].some((key) => table.get(key)?.isCap)) throw unsupported("caps", place);
    if (before !== "" || (after !== "" && table.size === 0)) return [word];
    if (after === "" || table.has(after)) return [length, table.get(after || DEFAULT_KEY)];
    throw new PuzzleError("invalid-puzzle", `The colour ${quote(after)} is not declared after "#d".`, place);
  };
  const separators = [",", ";", '"'].filter((mark) => mark === "," || !table.has(mark)).join("");
  return lines.map((line) => readClue(line, readWord, separators));
}

function write(puzzle: Puzzle): string {
  const palette = paletteOf(puzzle);
  const colors = symbolsOf({ ...puzzle, goal: undefined }).filter((symbol) => symbol !== BLACK);
  const keys = marksFor(colors, (mark) => /[a-z]/i.test(mark));
  const entry = (key: string, symbol: string): string => {
    const name = withReferences(puzzle.colors?.[symbol]?.name?.replace(/&(?=#?\w+;)/g, "&amp;") ?? "");
    return `   ${key}:${symbol}  ${palette[symbol].toUpperCase()}  ${name}`.trimEnd();
  };
  const isPlain = colors.length === 0 && palette[BLACK] === BLACK_RGB && palette[BACKGROUND] === WHITE_RGB;
  const table = [
    entry(BACKGROUND_KEY, BACKGROUND),
    entry(DEFAULT_KEY, BLACK),
    ...colors.map((symbol) => entry(keys[symbol], symbol)),
  ];
  const clueText = (clue: Clue): string =>
    clue.map((block) => `${blockLength(block)}${keys[blockSymbol(block)] ?? ""}`).join(" ");
  return asLines([
    ...noteLines(puzzle),
    ...(isPlain ? [] : ["#d", ...table]),
    ...[": rows", ...puzzle.rows.map(clueText)],
    ...[": columns", ...puzzle.columns.map(clueText)],
    ": end",
  ]);
}
