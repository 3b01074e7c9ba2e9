// What stands before a clue and is no block: the number or letter of its line, or the count of its blocks.
import { PuzzleError } from "../../../core/errors.js";
import type { TextLine } from "../../../core/text/lines.js";
import { isBlank } from "../parts/clue-line.js";
import { blanked } from "./lists.js";

/** Punctuation sets it apart: "3:", "3.", "Line 3:", "(3)" or "3 -". */
const MARKED =
  /^[\s,;"]*(?:\((\d{1,4})\)(?= +[-\d])|(?:#|\p{L}{1,8} ?(?=\d+\s?[:=]))?(\d{1,4})(?:\s?[:=]|\.(?=[ \t,;"]+[-\d[(]|[\s,;"]*$)|\)(?= |$)| [-–](?= )))/u;
/** Nothing sets it apart but its place. */
const BARE = /^[\s,;"]*(\d{1,4}(?:\.0+)?|[A-Z]{1,2}|[a-z])(?:\s?[:.)=|](?!\d)|:|(?![^\s,;"]))/;
/** With fewer lines, numbers may run on by chance. */
const FEWEST_TO_SHOW_A_GAP = 4;

interface Labelled extends TextLine {
  readonly label: number;
  /** The line as it was. */
  readonly whole: TextLine;
}

export function withoutMarkedLabel({ text, number }: TextLine): TextLine {
  return { text: text.replace(MARKED, blanked), number };
}

/** Takes off labels that punctuation sets apart, and puts the lines in their order. Throws if they show one missing. */
export function withoutMarkedLabels(lines: readonly TextLine[]): readonly TextLine[] {
  const labelled = labelledBy(MARKED, lines);
  if (!labelled) return lines.map(withoutMarkedLabel);
  // Markdown numbers every item 1.
  if (countsBlocks(labelled) || labelled.every(({ label }) => label === 1)) return labelled.map(asClue);
  const sorted = labelled.toSorted((one, other) => one.label - other.label);
  if (breaksIn(sorted).length === 0) return sorted.map(asClue);
  if (sorted[sorted.length - 1].label - sorted[0].label >= sorted.length) {
    const [{ label, number }] = breaksIn(labelled);
    throw misnumbered(label, number);
  }
  return labelled.map(asClue);
}

/** The lines without their first words, if those number the lines or count their blocks. `before` lines came earlier. */
export function withoutBareLabels(lines: readonly TextLine[], before: number): readonly TextLine[] | undefined {
  const labelled = labelledBy(BARE, lines);
  if (!labelled || Math.max(labelled.length, before) < 2) return undefined;
  if (labelled.every(({ text }) => isBlank(text) && !/[,;\t]/.test(text))) return undefined;
  const isNumbered = [0, 1, before, before + 1].includes(labelled[0].label) && breaksIn(labelled).length === 0;
  const isCounted = countsBlocks(labelled) && labelled.some(({ label }) => label !== labelled[0].label);
  return isNumbered || isCounted ? labelled.map(asClue) : undefined;
}

/** The fault of lines that seem to be numbered, but for one break. */
export function brokenNumbering(lines: readonly TextLine[]): PuzzleError | undefined {
  const labelled = labelledBy(BARE, lines) ?? [];
  const breaks = breaksIn(labelled);
  const withClues = labelled.filter(({ text }) => !isBlank(text)).length;
  const isNumbered = withClues >= FEWEST_TO_SHOW_A_GAP && labelled[0].label <= 1 && 3 * breaks.length < labelled.length;
  const isRising = labelled.every(({ label }, at) => label >= (labelled[at - 1]?.label ?? 0));
  return isNumbered && isRising && breaks.length > 0 ? misnumbered(breaks[0].label, breaks[0].number) : undefined;
}

/** Where the numbers start again, if the lines are two numbered lists. */
export function restartIn(lines: readonly TextLine[]): TextLine | undefined {
  const labelled = labelledBy(BARE, lines) ?? [];
  const [restart, other] = breaksIn(labelled);
  return restart?.label === labelled[0]?.label && !other ? restart?.whole : undefined;
}

/** Undefined unless every line that is not blank has a label. */
function labelledBy(pattern: RegExp, lines: readonly TextLine[]): Labelled[] | undefined {
  const labelled: Labelled[] = [];
  for (const whole of lines) {
    if (isBlank(whole.text)) continue;
    const match = pattern.exec(whole.text);
    if (!match) return undefined;
    const label = valueOfLabel(match[1] ?? match[2]);
    labelled.push({ label, text: whole.text.replace(pattern, blanked), number: whole.number, whole });
  }
  return labelled.length > 0 ? labelled : undefined;
}

/** Letters count as the columns of a sheet do. */
export function valueOfLabel(label: string): number {
  if (/\d/.test(label)) return Number(label);
  return [...label].reduce((value, letter) => 26 * value + Number.parseInt(letter, 36) - 9, 0);
}

/** A label with nothing after it stands for an empty line. */
function asClue({ text, number }: TextLine): TextLine {
  return { text: isBlank(text) ? "0" : text, number };
}

function countsBlocks(lines: readonly Labelled[]): boolean {
  return lines.every(({ label, text }) => label === (text.match(/[1-9]\d*/g)?.length ?? 0));
}

function breaksIn(lines: readonly Labelled[]): Labelled[] {
  return lines.filter(({ label }, at) => at > 0 && label !== lines[at - 1].label + 1);
}

export function misnumbered(label: string | number, line: number): PuzzleError {
  const message = `The lines are numbered, and ${label} does not follow from the line before. Write an empty line as 0.`;
  return new PuzzleError("syntax", message, { line });
}
