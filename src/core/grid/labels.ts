// Removes the numbers or letters that name a grid's rows and columns.
import type { TextLine } from "../text/lines.js";
import { doubt, isWritten, marksOf, type Reading, SEPARATORS, textOf } from "./rules.js";

/** The left border of a table, if any, and the label with the separator after it. */
const ROW_LABEL = /^( {0,99}\|)? {0,99}"?(?:row ?|r)?(\d{1,4}|[a-z])(?:[.):](?=[\s",;|]))?"?(?: {0,99}[\t,;|]|[ :]|$)/i;
const COLUMN_PREFIX = /\b(?:column|col|[cvx])[ _]?(?=\d)/gi;

/** True for 0 1 2, 1 2 3 or A B C. Single digits may start again after 9. */
export function isRun(labels: readonly string[]): boolean {
  if (/^[01]$/.test(labels[0]))
    return labels.every((label, at) => [+labels[0] + at, (+labels[0] + at) % 10].includes(+label));
  return labels.length > 0 && labels.every((label, at) => label.toUpperCase() === columnName(at));
}

function columnName(at: number): string {
  return (at < 26 ? "" : columnName(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));
}

/** `isHeaded` is true if a table's rule stands under the first line. */
export function withoutLabels(layers: TextLine[][], isHeaded: boolean, reading: Reading): TextLine[][] {
  const heads = layers.map((lines) => lines.find(isWritten) ?? lines[0]);
  const bodies = layers.map((lines, layer) => lines.slice(lines.indexOf(heads[layer]) + 1));
  const headers = heads.map(({ text }) => labelsIn(text));
  const hasCorner = (labels: string[], layer: number): boolean =>
    labels.length > 1 && (isRun(labels) ? /^[\s,;|"]/.test(heads[layer].text) : isRun(labels.slice(1)));
  const sides = headers.every(hasCorner) ? rowLabelsOf(bodies) : undefined;
  // Either side of a corner could be cells by chance, but hardly both.
  const isFramed = sides && (headers[0].length > 2 || /\d/.test(headers[0][1] + sides[0]));
  if (isFramed && (isRun(headers[0]) || headers[0].length > 3 || sides.length > 2))
    return underLabels(heads, bodies, bodies.map(withoutRowLabels), reading);

  const below = bodies[0].find(isWritten);
  const isSpread = /\S[\s,;|]+\S/.test(heads[0].text);
  const hasHeader =
    below &&
    headers.every(isRun) &&
    ((isHeaded && headers[0].length > 2) ||
      areLabels(headers[0], [...marksOf(below)], bodies, reading, isSpread ? heads[0] : undefined));
  const rest = hasHeader ? bodies : layers;
  const labels = rowLabelsOf(rest);
  if (!labels) {
    const written = rest[0].filter(isWritten);
    const glued = written.map(({ text }) => /^\s*(\d+)\D+$/.exec(text)?.[1] ?? "?");
    if (glued.length > 2 && isRun(glued)) doubt(reading, written[0], "a numbered row");
    return hasHeader ? underLabels(heads, bodies, bodies, reading) : rest;
  }
  const cut = rest.map(withoutRowLabels);
  const beside = cut[0].filter(isWritten).map((line) => marksOf(line)[0]);
  return areLabels(labels, beside, cut, reading, rest[0].find(isWritten)) ? cut : rest;
}

/**
 * Where spaces stand for empty cells, only the labels above them show how wide a cell is. This puts commas between the
 * cells if each stands under a label. `cut` is `bodies` without the labels of the rows.
 */
function underLabels(heads: TextLine[], bodies: TextLine[][], cut: TextLine[][], reading: Reading): TextLine[][] {
  const all = textOf(cut.flat());
  if ([...`${reading.empty},;|"\t`].some((mark) => all.includes(mark))) return cut;
  const labels = [...heads[0].text.matchAll(/\S+/g)];
  if (labels.length < 2 || !isRun(labels.map(([label]) => label))) return cut;
  reading.checkSize(labels.length, cut.flat().filter(({ text }) => text !== "").length, heads[0].number);
  for (const places of [labels.map((one) => one.index + one[0].length - 1), labels.map((one) => one.index)]) {
    const table = cut.map((lines, layer) =>
      lines.map(({ text, number }, row) => {
        const inPlace = text.padStart(bodies[layer][row].text.length);
        return { text: text && places.map((at) => inPlace.charAt(at).trim()).join(","), number };
      }),
    );
    if (table.flat().map(marksOf).join() === cut.flat().map(marksOf).join()) return table;
  }
  return cut;
}

function labelsIn(text: string): string[] {
  const labels = text.replace(COLUMN_PREFIX, "").replace(SEPARATORS, " ").trim().split(" ");
  return labels.length === 1 ? [...labels[0]] : labels;
}

/** Those of the first layer, if the rows are counted in each layer or through all. */
function rowLabelsOf(layers: readonly TextLine[][]): string[] | undefined {
  const labels = layers.map((lines) => lines.filter(isWritten).map(({ text }) => ROW_LABEL.exec(text)?.[2] ?? "?"));
  return labels.every(isRun) || isRun(labels.flat()) ? labels[0] : undefined;
}

function withoutRowLabels(lines: readonly TextLine[]): TextLine[] {
  // A space is left where the whole line was a label, since that is a row too.
  return lines.map(({ text, number }) => ({ text: text && (text.replace(ROW_LABEL, "$1") || " "), number }));
}

/**
 * A run is labels if the grid has no marks of its kind. It is cells if each goes on in its neighbour, or if the grid
 * goes on counting. Anything else puts `line` in doubt.
 */
function areLabels(run: string[], beside: string[], layers: TextLine[][], reading: Reading, line?: TextLine): boolean {
  const { empty, filled } = reading;
  const marks = [...new Set(textOf(layers.flat()).replace(SEPARATORS, ""))];
  const isUnusual = (mark: string): boolean => !(empty + filled).includes(mark);
  if (run.length < 2 || !run.some(isUnusual) || marks.length === 0) return false;
  const kind = /\d/.test(run[0]) ? /\d/ : /[a-z]/i;
  const isForeign = !marks.some((mark) => isUnusual(mark) && kind.test(mark));
  if (isForeign && (filled !== "" || (line && run.length > 2))) return true;
  const goesOn = marks.includes(String.fromCharCode(run[0].charCodeAt(0) + run.length));
  const isCells = run.every((label, at) => label === beside[at] || (goesOn && !marks.includes(label)));
  if (isForeign ? line || run.length > 2 : line && !isCells && run.length > 2) {
    doubt(reading, line ?? { text: run.join(""), number: layers[0][0].number - 1 }, "a header or a numbered row");
  }
  return false;
}
