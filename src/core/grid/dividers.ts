// Tells the lines that are drawn across a grid from its rows, and cuts it into layers.
import { PuzzleError, quote } from "../errors.js";
import type { TextLine } from "../text/lines.js";
import { doubt, isWritten, marksOf, type Reading, SEPARATORS, textOf } from "./rules.js";

const LAYER_LABEL = /^[^\p{L}\d]{0,99}(?:(?:layer|level|slice|plane|floor)[ _=:#]{0,3}|z ?[=:] ?|z )\d+\b/iu;
const RULE = /^[\s,;|"+:]{0,99}[-=_~*–—─━═][\s,;|"+:=_~*–—─━═┼-]*$/;

export function isLayerLabel({ text }: TextLine): boolean {
  return LAYER_LABEL.test(text);
}

/** Each layer has a line. `isUnderTitle` is true if the first line may underline a title. */
export function layersIn(lines: readonly TextLine[], isUnderTitle: boolean, reading: Reading): TextLine[][] {
  const isDivider = dividerTest(lines, isUnderTitle, reading);
  const isTable = lines.some((line) => line.text.includes("|") && !isDivider(line));
  const layers: TextLine[][] = [[]];
  for (const line of lines) {
    if (!isDivider(line)) layers[layers.length - 1].push(line);
    else if (isLayerLabel(line) || !isTable || !/[|+]/.test(line.text)) layers.push([]);
  }
  const written = layers.filter((layer) => layer.some(reading.hasLayers ? ({ text }) => text !== "" : isWritten));
  if (written.length === 0) return lines.some(isDivider) ? [] : layers.filter((layer) => layer.length > 0);
  if (reading.hasLayers || written.length === 1) return written;
  // A rule under a header, or between all rows, divides nothing.
  const heights = written.map((layer) => layer.filter(isWritten).length);
  if (heights.every((height) => height === 1) || (heights.length === 2 && heights[0] === 1)) return [written.flat()];
  const { text, number } = lines[lines.indexOf(written[1][0]) - 1];
  const message = `${quote(text)} divides the grid. Remove it, or put each puzzle in a file of its own.`;
  throw new PuzzleError("syntax", message, { line: number });
}

function dividerTest(lines: readonly TextLine[], isUnderTitle: boolean, reading: Reading): (line: TextLine) => boolean {
  const { empty, filled, hasLayers } = reading;
  const dividers = new Set(lines.filter((line) => RULE.test(line.text) || (hasLayers && isLayerLabel(line))));
  if (dividers.size === 0) return () => false;
  const rows = lines.filter((line) => !dividers.has(line) && isWritten(line));
  const marks = [...new Set(textOf(rows).replace(SEPARATORS, ""))];
  const last = rows.at(-1) ?? lines[0];
  const width = [...marksOf(last)].length;
  const isSpread = /\S[\s,;|]+\S/.test(last.text) && !/[^\s,;|"\d]{2}/u.test(last.text);
  // A picture that has only one kind of cell so far lacks this mark.
  const isWanted = (mark: string): boolean =>
    marks.includes(mark) ||
    (empty.includes(mark)
      ? !marks.some((other) => empty.includes(other))
      : marks.every((other) => empty.includes(other)));
  for (const line of dividers) {
    const drawn = marksOf(line);
    if (isLayerLabel(line) || (hasLayers && line.text.trim() === "---")) continue;
    if (isSpread && /[^\s,;|"]{2}/.test(line.text)) continue;
    const isUnderline = isUnderTitle && line === lines[0];
    if (isUnderline && drawn.length !== width) continue;
    const isFullRow = isSpread && drawn.length === width && [...drawn].every((mark) => filled.includes(mark));
    if (isFullRow || [...drawn].every(isWanted)) dividers.delete(line);
    else if (filled === "" && drawn.length === width && !isUnderline && !/\|/.test(line.text) && isAtEdge(line)) {
      doubt(reading, line, "a divider");
      dividers.delete(line);
    }
  }
  return (line) => dividers.has(line);

  function isAtEdge({ number }: TextLine): boolean {
    return (number < rows[0].number || number > last.number) && !lines.slice(0, 3).some(isLayerLabel);
  }
}
