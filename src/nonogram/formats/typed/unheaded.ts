// Lists without headings: the rows and then the columns, perhaps under a title or after their sizes.
import { PuzzleError, quote } from "../../../core/errors.js";
import type { TextLine } from "../../../core/text/lines.js";
import { isBlank, sumOf, withWholeNumbers } from "../parts/clue-line.js";
import { gapsBetween, withoutBlanks } from "../parts/plain-lines.js";
import { restartIn, withoutMarkedLabel } from "./labels.js";
import type { Lists } from "./lists.js";

/** Every way to divide the lines that the text allows, and at least one. */
export function unheadedLists(all: readonly TextLine[], line: number): Lists[] {
  const start = firstClueIndex(all);
  const lines = all.slice(start);
  const written = withoutBlanks(lines);
  if (written.length === 0) throw new PuzzleError("syntax", "The file holds no clues.", { line });
  const dividedAt = (divide: TextLine | undefined, first = written[0], firstLine = written[0].number): Lists[] => {
    const [from, to] = [lines.indexOf(first), lines.indexOf(divide as TextLine)];
    return to > from ? [{ rows: lines.slice(from, to), columns: lines.slice(to), firstLine }] : [];
  };
  const sizeInTitle = all.slice(0, start).flatMap(({ text }) => /(\d+) ?[x×] ?(\d+)/i.exec(text)?.slice(1) ?? []);
  const { first, divides } = breaksAmong(lines);
  const found = [
    ...(divides.length === 1 ? dividedAt(divides[0], first, first.number) : []),
    ...dividedAt(restartIn(lines)),
    ...dividedAt(secondCountIn(written)),
    ...(written.length === 2 && written.every(({ text }) => /\d.*[,;/|\t\]].*\d/.test(text))
      ? dividedAt(written[1])
      : []),
    ...sizesIn(written, sizeInTitle).flatMap(({ height, body }) => dividedAt(body[height], body[0])),
  ];
  if (found.length > 0) return found;
  const message =
    'It is not clear where the rows end. Put one blank line before the columns, or head the groups "Rows" and ' +
    '"Columns". For a list with no such break, name its format with --from.';
  throw new PuzzleError("syntax", message, { line: (divides[1] ?? written[0]).number });
}

/** The lines that may be the first column: those after the widest of the gaps that leave the totals equal, or of all. */
function breaksAmong(lines: readonly TextLine[]): { first: TextLine; divides: TextLine[] } {
  const indices = lines.flatMap(({ text }, index) => (isBlank(text) ? [] : index));
  const totals = indices.map((index) => sumOf(numbersIn(withoutMarkedLabel(lines[index]))));
  const breaks = indices
    .map((index, count) => ({ count, index, blanks: index - (indices[count - 1] ?? index) - 1 }))
    .filter(({ blanks }) => blanks > 0);
  const balancedFrom = (first: number): typeof breaks =>
    breaks.filter(({ count }) => count > first && sumOf(totals.slice(first, count)) === sumOf(totals.slice(count)));
  // A first line of its own, without which the totals agree, is a title such as "1984".
  const first = breaks[0]?.count === 1 && balancedFrom(0).length === 0 && balancedFrom(1).length === 1 ? 1 : 0;
  const choices = balancedFrom(first).length > 0 ? balancedFrom(first) : breaks;
  const mostBlanks = choices.reduce((most, { blanks }) => Math.max(most, blanks), 0);
  const widest = choices.filter(({ blanks }) => blanks === mostBlanks);
  return { first: lines[indices[first]], divides: widest.map(({ index }) => lines[index]) };
}

/**
 * Sizes count only if just so many lines follow. A gap shows which is the height; without one, it comes second on one
 * line and first on two, as in .nin and .cwd files.
 */
function sizesIn(written: readonly TextLine[], inTitle: readonly string[]): { height: number; body: TextLine[] }[] {
  const [one, two] = [numbersIn(written[0]), numbersIn(written[1] ?? written[0])];
  const headers = [
    { sizes: inTitle.map(Number).reverse(), length: 0 },
    { sizes: one.toReversed(), length: 1 },
    { sizes: one.length === 1 ? [...one, ...two] : [], length: 2 },
  ];
  return headers.flatMap(({ sizes, length }) => {
    const body = written.slice(length);
    if (sizes.length !== 2 || sumOf(sizes) !== body.length) return [];
    const gaps = gapsBetween(body);
    const height = gaps.indexOf(true) === gaps.lastIndexOf(true) && gaps[sizes[1] - 1] ? sizes[1] : sizes[0];
    return { height, body };
  });
}

/** Where the columns begin, if each list starts with the number of its lines. */
function secondCountIn(written: readonly TextLine[]): TextLine | undefined {
  const height = Number(written[0].text);
  return Number(written[height + 1]?.text) === written.length - height - 2 ? written[height + 1] : undefined;
}

function numbersIn({ text }: TextLine): number[] {
  return withWholeNumbers(text).match(/\d+/g)?.map(Number) ?? [];
}

/** Lines with words are a title. One such as "l 2" or "1O" is rather a mistyped clue, and must not pass for one. */
function firstClueIndex(lines: readonly TextLine[]): number {
  const isTitle = ({ text }: TextLine): boolean => /\p{L}{2}|[^\0-\x7f–—•]|\d ?x ?\d/iu.test(text);
  const index = lines.findIndex((line) => !isBlank(line.text) && !isTitle(line));
  if (index < 0) return lines.length;
  const { text, number } = lines[index];
  if (/\d/.test(text) || !isBlank(lines[index + 1]?.text ?? "") || /^[\s-]*$/.test(text)) return index;
  if (index + 1 < lines.length) return index + 1 + firstClueIndex(lines.slice(index + 1));
  throw new PuzzleError("syntax", `A clue should stand here, not ${quote(text.trim())}.`, { line: number });
}
