// Which letter and name go with each colour of a puzzle.
import { fittedLine, type Measure } from "../../drawing/paragraph.js";
import { inkOn, PURE_BLACK, rectangle, type Shape, text } from "../../drawing/scene.js";
import type { Catalogue } from "../../languages/catalogue.js";
import { clueSymbols } from "../puzzle.js";
import { type Sheet, THIN_LINE } from "./sheet.js";

/** In ems. */
const [SWATCH, LINE, LONGEST_NAME] = [1.6, 2.1, 9];
/** A key that would have more lines leaves the names out. */
const MOST_LINES = 3;

export interface ColorKey {
  readonly height: number;
  readonly shapes: readonly Shape[];
}

/** Empty for a puzzle in one ink. */
export function colorKey(sheet: Sheet, width: number, size: number, measure: Measure, { board }: Catalogue): ColorKey {
  const { puzzle, palette, tags, hasColors } = sheet;
  if (!hasColors) return { height: 0, shapes: [] };
  const swatch = SWATCH * size;
  const keyWith = (hasNames: boolean): ColorKey => {
    let [left, top] = [0, 0];
    const shapes = clueSymbols(puzzle).flatMap((symbol) => {
      const name = puzzle.colors?.[symbol]?.name;
      const label = hasNames && name ? board.colorOf({ symbol, name }) : "";
      const room = Math.min(measure(label, size), LONGEST_NAME * size);
      if (left > 0 && left + swatch + 0.4 * size + room > width) [left, top] = [0, top + LINE * size];
      const middle = top + swatch / 2;
      const entry = [
        rectangle(left, top, swatch, swatch, { fill: palette[symbol], stroke: PURE_BLACK, strokeWidth: THIN_LINE }),
        text(tags[symbol] ?? "", [left + swatch / 2, middle], size, { fill: inkOn(palette[symbol]) }),
        ...(label ? [fittedLine(label, [left + swatch + 0.4 * size, middle], room, size, measure)] : []),
      ];
      left += swatch + (label ? room + 1.4 * size : 0.5 * size);
      return entry;
    });
    return { height: top + LINE * size, shapes };
  };
  const named = keyWith(true);
  return Math.round(named.height / (LINE * size)) <= MOST_LINES ? named : keyWith(false);
}
