// The two JSON formats that every family has, and how they are told apart.
import type { Format, Layout, Sample } from "../input/format.js";
import { decoding, eachLineThat } from "../input/splitters.js";
import { linesOf } from "../text/lines.js";
import { type JsonRules, readJson } from "./read.js";
import { firstCodeOffset } from "./scanner.js";
import { JsonSplitter } from "./split.js";

/** A list that runs this far without looking like JSON Lines is a list. */
const LONG_LIST = 2 ** 16;
const LINES_TO_INSPECT = 1000;

/** One value a line. A broken line costs no other. */
export const JSON_LINES: Layout = {
  name: "jsonl",
  recognizes: (sample) => hasLineOfItsOwn(sample) || isOneUnfinishedLine(sample),
  splitter: () => decoding(eachLineThat((text) => firstCodeOffset(text) >= 0)),
};

/** One object, or a list of them. */
export const JSON_DOCUMENT: Layout = {
  name: "json",
  recognizes({ text, isFinal }) {
    const first = text[firstCodeOffset(text)];
    return first === "[" ? isFinal || text.length >= LONG_LIST : first === "{" && isFinal;
  },
  splitter() {
    const splitter = new JsonSplitter();
    return decoding((chunk, isLast) => splitter.split(chunk, isLast));
  },
};

/** The rows `jsonl` and `json` for a family's table, in the order in which they must be tried. */
export function jsonFormats<Puzzle>(rules: JsonRules<Puzzle>): Format<Puzzle>[] {
  return [
    { ...JSON_LINES, extensions: [".jsonl", ".ndjson"], read: (piece) => readJson(piece, rules) },
    { ...JSON_DOCUMENT, extensions: [".json"], read: (piece) => readJson(piece, rules) },
  ];
}

/** The same for a family that also reads grids, where a bracket may start a title or a row. */
export function jsonFormatsBesideGrid<Puzzle>(rules: JsonRules<Puzzle>): Format<Puzzle>[] {
  return jsonFormats(rules).map((format) => ({
    ...format,
    recognizes: (sample) => !startsLikeGrid(sample) && format.recognizes(sample),
  }));
}

/** JSON has a quote or a colon early on, unless it is a list of numbers or of nothing. */
function startsLikeGrid({ text, isFinal }: Sample): boolean {
  const rows = /^\s*([^\s"':]{2,1000})\n([^\s"':]{2,1000})(?:\n|$)/.exec(text);
  if (rows !== null && rows[1].length === rows[2].length && rows[1] !== "{}") return true;
  const start = text.slice(Math.max(firstCodeOffset(text), 0)).slice(0, LONG_LIST);
  return isFinal && !/["':]/.test(start) && /[^\s\d,[\]{}-]/.test(start.replace(/null|true|false/g, ""));
}

/**
 * Looks for an object that fills a line and is no part of something larger: either it comes first, or no comma or
 * closing bracket follows it. That finds a batch even if its first lines are broken.
 */
function hasLineOfItsOwn({ text, isFinal }: Sample): boolean {
  if (!text.includes("{")) return false;
  // A list that has lost its commas is still a list.
  if (text[firstCodeOffset(text)] === "[" && /^\]$/m.test(text)) return false;
  let isFirst = true;
  let followsObject = false;
  for (const line of linesOf({ text, line: 1 })) {
    if (line.number > LINES_TO_INSPECT) return false;
    const start = firstCodeOffset(line.text);
    if (start < 0) continue;
    const code = line.text.slice(start).trimEnd();
    if (followsObject && !",]}".includes(code[0])) return true;
    followsObject = isOneObject(code);
    if (followsObject && isFirst) return true;
    isFirst = false;
  }
  return followsObject && isFinal;
}

/** An object whose line outlasts the sample. If it is past the limit, the lines after it can still be read. */
function isOneUnfinishedLine({ text, isFinal }: Sample): boolean {
  return isFinal && text.length >= LONG_LIST && text.startsWith("{") && !text.includes("\n");
}

function isOneObject(text: string): boolean {
  if (!text.startsWith("{") || !text.endsWith("}")) return false;
  const [first] = new JsonSplitter().split(text, false);
  return first?.text === text;
}
