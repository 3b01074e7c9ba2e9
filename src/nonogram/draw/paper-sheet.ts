// One puzzle on real paper: a page, or for a very large puzzle its tiles.
import type { DrawingBudget } from "../../drawing/budget.js";
import { INCH, type PaperSize } from "../../drawing/papers.js";
import { fittedLine, type Measure } from "../../drawing/paragraph.js";
import { group, type Point, type Scene } from "../../drawing/scene.js";
import type { Catalogue } from "../../languages/catalogue.js";
import type { Grid, Puzzle } from "../puzzle.js";
import { colorKey } from "./color-key.js";
import { piecesOf, placed, tileMap } from "./fitting.js";
import { Sheet, SMALLEST_TEXT } from "./sheet.js";

const MARGIN = 0.6 * INCH;
const [HEADING, MAP] = [28, 18];

export interface SheetSetting {
  readonly paper: PaperSize;
  readonly words: Catalogue;
  readonly measure: Measure;
  readonly budget: DrawingBudget;
}

export function paperPages(puzzle: Puzzle, solution: Grid | undefined, title: string, setting: SheetSetting): Scene[] {
  const { paper, words, measure, budget } = setting;
  const sheet = new Sheet(puzzle, { measure, smallestText: SMALLEST_TEXT });
  const width = paper[0] - 2 * MARGIN;
  const key = colorKey(sheet, width, 9, measure, words);
  const room: Point = [width, paper[1] - 2 * MARGIN - HEADING - key.height];
  const pieces = piecesOf(sheet, room);
  return pieces.map((piece, index) => {
    const { cell, isTurned, tile } = piece;
    const size = sheet.size(cell, tile?.slots);
    const grid = sheet.shapes(cell, solution ?? puzzle.givens, !solution, budget, tile?.slots);
    const heading = tile ? `${words.book.part(index + 1, pieces.length)}  ·  ${title}` : title;
    const shapes = [
      fittedLine(heading, [0, MAP / 2], width - 2 * MAP, 12, measure),
      group(tileMap(piece, MAP), [width - MAP, 0]),
      group(key.shapes, [0, HEADING]),
      group([placed(grid, size, size, room, isTurned)], [0, HEADING + key.height]),
    ];
    return {
      width: paper[0],
      height: paper[1],
      title,
      language: words.code,
      shapes: [group(shapes, [MARGIN, MARGIN])],
    };
  });
}
