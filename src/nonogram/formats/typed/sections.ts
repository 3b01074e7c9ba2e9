// Lists under headings or keys: as people type them, and as INI, TOML, YAML and MiniZinc have them.
import { PuzzleError } from "../../../core/errors.js";
import type { TextLine } from "../../../core/text/lines.js";
import { isBlank } from "../parts/clue-line.js";
import { withoutBlanks } from "../parts/plain-lines.js";
import { headingOf, KINDS, type Kind, kindCountedBy } from "./headings.js";
import { blanked, type Lists } from "./lists.js";

/** "[name]", "name:" or "name =". A lone letter or two in capitals is rather the label of a line. */
const OTHER_HEADING = /^[\s"]*(?:\[(\p{L}[^\]]{0,40})\]\s*$|(?![A-Z]{1,2}\W|\w\W)(\p{L}[\p{L} _.-]{0,40})"?\s*[:=])/u;
/** What these hold is known not to be clues. */
const ASIDES = /solution|goal|answer|grid|state|history|dimension|size|colou?r|defs|description|licen[cs]e|date|len/i;
/** A line that only opens or closes a list or a string. */
const FENCE = /^\s*(?:[[({|]+|[\])}|]+[;,.]?|"""|''')\s*$/;

interface Section {
  readonly name: string;
  readonly kind?: Kind;
  readonly line: number;
  /** The first is the rest of the heading's own line. */
  readonly lines: TextLine[];
}

/** Undefined if the lines have no headings to go by. */
export function headedLists(lines: readonly TextLine[]): Lists | undefined {
  const sections = sectionsOf(lines);
  const others = sections.filter(({ kind, name, lines }) => !kind && !ASIDES.test(name) && lines.some(isNumbers));
  const strange = others.filter((section) => withoutBlanks(section.lines).length > 1);
  const [rows, columns] = KINDS.map((kind) => listOf(kind, sections));
  if (!rows && !columns && strange.length !== 2) return undefined;
  // A list under an unknown name is the one that is missing.
  const spare = strange.length === Number(!rows) + Number(!columns) ? [...strange] : [];
  const chosen = [rows ?? spare.shift(), columns ?? spare.shift()];
  const firstLine = sections.find((section) => section.kind || chosen.includes(section))?.line ?? 1;
  if (!chosen[0] || !chosen[1]) {
    const kind = chosen[0] ? "columns" : "rows";
    const message = `There are no clues for the ${kind}. Head both groups, as "Rows" and "Columns", or neither.`;
    throw new PuzzleError("syntax", message, { line: sections.find((one) => one.kind === kind)?.line ?? firstLine });
  }
  const sizes = sizesIn(sections.filter((section) => !chosen.includes(section)));
  return {
    rows: regrouped(chosen[0], sizes.rows),
    columns: regrouped(chosen[1], sizes.columns),
    firstLine: Math.min(firstLine, sections[0].line),
    isNamed: rows !== undefined && columns !== undefined,
    hasStrangeNames: !rows && !columns,
    leftover: others.find((section) => section.line > firstLine && !chosen.includes(section))?.lines.find(isNumbers),
    sizes,
  };
}

function sectionsOf(lines: readonly TextLine[]): Section[] {
  const sections: Section[] = [];
  let current: Section | undefined;
  for (const { text, number } of lines) {
    const heading = headingOf(text);
    const other = heading ? null : OTHER_HEADING.exec(text);
    const rest = { text: heading?.rest ?? text.replace(OTHER_HEADING, blanked), number };
    if (!heading && !other) {
      if (!FENCE.test(text)) current?.lines.push(rest);
    } else if (heading && current?.name === heading.name && !isBlank(current.lines[0].text) && !isOpening(rest)) {
      // "row,2,1" on every line names single clues.
      current.lines.push(isBlank(rest.text) ? { text: "0", number } : rest);
    } else {
      const name = heading?.name ?? other?.[1] ?? other?.[2] ?? "";
      const section = {
        name,
        kind: heading?.kind,
        line: number,
        lines: [FENCE.test(rest.text) ? { text: "", number } : rest],
      };
      sections.push(section);
      // A property such as "difficulty: 3" leaves the list around it open.
      if (heading || !current?.kind || isOpening(rest) || /[[(]\s*$/.test(rest.text)) current = section;
    }
  }
  return sections;
}

/** True if what follows a heading leaves the list to the lines below. */
function isOpening({ text }: TextLine): boolean {
  return text.trim() === "" || FENCE.test(text);
}

/** The one section with a kind's clues. Beside it, a section with a single number is a size. */
function listOf(kind: Kind, sections: readonly Section[]): Section | undefined {
  const filled = sections.filter((section) => section.kind === kind && withoutBlanks(section.lines).length > 0);
  if (filled.length > 1 && filled.every(({ name, lines }) => name === filled[0].name && !isBlank(lines[0].text))) {
    // The lines of the rows and of the columns take turns.
    return { ...filled[0], lines: filled.flatMap(({ lines }) => lines) };
  }
  const [list, second] = filled.length > 1 ? filled.filter((section) => numberIn(section) === undefined) : filled;
  if (!second) return list ?? filled.at(-1);
  throw new PuzzleError(
    "syntax",
    `This is a second heading for the ${kind}. Each puzzle needs one for its rows and one for its columns.`,
    second,
  );
}

function sizesIn(sections: readonly Section[]): Partial<Record<Kind, number>> {
  return Object.fromEntries(
    sections.flatMap((one) => (numberIn(one) ? [[kindCountedBy(one.name), numberIn(one)]] : [])),
  );
}

function numberIn({ lines }: Section): number | undefined {
  const [only, other] = withoutBlanks(lines);
  return only === lines[0] && !other && /^\s*\d+[\s;,]*$/.test(only.text) ? Number.parseInt(only.text, 10) : undefined;
}

/** A list of a stated size may be one flat array, whose lines break anywhere. */
function regrouped({ lines: all }: Section, size = 0): readonly TextLine[] {
  const lines = all.map(({ text, number }) => ({ text: text.replace(/^\s*\[\||\|\];?\s*$/g, blanked), number }));
  if (withoutBlanks(lines).length >= size) return lines;
  const words = lines.flatMap(({ text, number }) =>
    (text.match(/[^\s,;[\]()]+/g) ?? []).map((word) => ({ word, number })),
  );
  const isFlat =
    words.every(({ word }) => /^\d+$/.test(word)) && lines.every(({ text }) => !/\d[ \t]+\d|\][\s,]*\[/.test(text));
  const width = words.length / size;
  // Without padding, clues of different lengths could run together.
  const isEven = width === 1 || (Number.isInteger(width) && words.some(({ word }) => word === "0"));
  if (!isFlat || !isEven) return lines;
  return Array.from({ length: size }, (_, at) => ({
    text: words.slice(at * width, (at + 1) * width).reduce((text, { word }) => `${text} ${word}`, ""),
    number: words[at * width].number,
  }));
}

function isNumbers({ text }: TextLine): boolean {
  return /\d/.test(text) && !/\p{L}{2}/u.test(text);
}
