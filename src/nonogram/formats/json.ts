import type { Format, Sample } from "../../core/input/format.js";
import { chosenByStart, decoding, wholeText } from "../../core/input/splitters.js";
import { JSON_DOCUMENT, JSON_LINES } from "../../core/json/formats.js";
import { readJson } from "../../core/json/read.js";
import { firstCodeOffset } from "../../core/json/scanner.js";
import { JsonSplitter } from "../../core/json/split.js";
import { MAX_SIDE, NOTE_FIELDS, type Puzzle } from "../puzzle.js";
import { fromAnyShape } from "./parts/json-shapes.js";
import { type ClueWriter, type Feature, ONE_A_LINE } from "./parts/writer.js";

const EVERYTHING: readonly Feature[] = [...NOTE_FIELDS, "goal", "givens", "colors", "rgb", "color-names", "background"];

/** Fields that are ignored may list every cell. */
const read: Format<Puzzle>["read"] = (piece) =>
  readJson(piece, { convert: (json) => fromAnyShape(json, piece), maxListLength: MAX_SIDE * MAX_SIDE });

export const JSONL: Format<Puzzle> & ClueWriter = {
  ...JSON_LINES,
  extensions: [".jsonl", ".ndjson"],
  recognizes: (sample) => JSON_LINES.recognizes(sample) && !startsLikeTypedClues(sample),
  read,
  holds: EVERYTHING,
  frame: ONE_A_LINE,
  write: (puzzle) => `${JSON.stringify(puzzle)}\n`,
};

export const JSON_FILE: Format<Puzzle> & ClueWriter = {
  name: "json",
  extensions: [".json"],
  recognizes: (sample) => JSON_DOCUMENT.recognizes(sample) && !startsLikeTypedClues(sample),
  splitter: () =>
    decoding(
      chosenByStart((start, isFinal) => {
        const code = codeOf(start);
        if (!isFinal && /^\[?\s*$/.test(code)) return undefined;
        // A list of lists or of strings is one puzzle, and a list of objects is a batch.
        if (/^\[\s*(?:\[|"[^"\n]*"\s*,\s*"|"[.#01]+")/.test(code)) return wholeText();
        const splitter = new JsonSplitter();
        return (chunk, isLast) => splitter.split(chunk, isLast);
      }),
    ),
  read,
  holds: EVERYTHING,
  frame: { opening: "[\n", separator: () => ",\n", closing: "]\n", isOnlyForSeveral: true },
  write(puzzle) {
    const fields = Object.entries(puzzle).map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
    return `{\n${fields.join(",\n")}\n}\n`;
  },
};

function codeOf(text: string): string {
  const start = firstCodeOffset(text);
  return start < 0 ? "" : text.slice(start);
}

/** "[clues]", "[2, 1]" with more below it, two lists one after the other, lists in braces, or bare keys for lists. */
function startsLikeTypedClues({ text, isFinal }: Sample): boolean {
  const code = codeOf(text);
  if (/^\{\s*\{\s*[\d}{]|^\[[\w ,]*\][\s,]*[\d[]/.test(code)) return true;
  if (/^\[[ \t]*(?!true|false|null)\p{L}|^\[\||^\{\s*(?:\w+|'\w+')\s*[:=][^"]*$/u.test(code)) return true;
  if (!/^\[\s*[[(]/.test(code)) return false;
  return !isFinal || /^\[\s*\(/.test(code) || (!/^\[\s*\[\s*\[/.test(code) && /\][\s,]*\][^[\]{}]*\[/.test(code));
}
