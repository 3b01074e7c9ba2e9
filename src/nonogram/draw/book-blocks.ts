// The parts of a book: its opening pages, a puzzle, and an answer.

import { capitalized } from "../../core/words.js";
import type { DrawingBudget } from "../../drawing/budget.js";
import { paragraph, textWidth } from "../../drawing/paragraph.js";
import { group, INK, inkOn, rectangle, type Shape, text } from "../../drawing/scene.js";
import { paletteOf } from "../colors.js";
import { BACKGROUND, clueSymbols, type Grid, OPEN, type Puzzle } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { cellShapes } from "./cells.js";
import type { PageBlock, Pages } from "./pages.js";
import { Sheet, SMALLEST_TEXT, type Span, type Tags, tagsOf, USUAL_CELL } from "./sheet.js";

const HEADING = 20;
const CELL_STEP = 0.4;
const [ANSWER_CELL, ANSWER_CELL_WITH_SYMBOL, NARROWEST_ANSWER] = [4.5, 8, 90];
const LONGEST_TITLE = 200;
const RULES = [
  "Each puzzle hides a picture. Fill in the right cells, and it appears.",
  "The numbers beside a row, or above a column, give the lengths of its blocks of filled cells, in order. Between two blocks there is at least one blank cell. A 0 means that the whole line is blank.",
  "Start with the large numbers: wherever a long block goes, it covers the middle of its line. Cross out the cells that must be blank, since they tell you as much as the filled ones. Each cell that you settle in a row is a new clue for its column.",
];
const COLOR_RULE =
  "In a puzzle with colours, each number stands on the colour of its block, with a letter for any colour but the first. Blocks of one colour need a blank between them. Blocks of different colours may touch.";
const SAMPLE = ["..#..", ".###.", "#####", ".#.#.", ".#.#."];

export function wordsBlock(words: string, width: number, size: number): PageBlock {
  return { width, ...paragraph(words, [0, 0], width, size) };
}

export function titleBlock(title: string, subtitle: string, { width, height }: Pages): PageBlock {
  const lines = paragraph(shortened(title), [0, height / 4], width, title.length > 60 ? 20 : 32);
  const centred = lines.shapes.map(
    (shape): Shape => (shape.kind === "text" ? { ...shape, x: width / 2, anchor: "middle" } : shape),
  );
  return { width, height, shapes: [...centred, text(subtitle, [width / 2, height / 4 + lines.height + 24], 14)] };
}

export function rulesBlocks(hasColors: boolean, { width }: Pages, budget: DrawingBudget): PageBlock[] {
  const sheet = new Sheet(toPuzzle({ goal: SAMPLE }), USUAL_CELL);
  return [
    wordsBlock("How to solve", width, 20),
    ...[...RULES, ...(hasColors ? [COLOR_RULE] : [])].map((rule) => wordsBlock(rule, width, 11)),
    ...[undefined, SAMPLE].map((grid) => ({
      width: sheet.width,
      height: sheet.height,
      shapes: sheet.shapes(grid, budget),
    })),
  ];
}

/** One block if the puzzle fits a page in cells that can be read, and otherwise its tiles. */
export function puzzleBlocks(puzzle: Puzzle, heading: string, pages: Pages, budget: DrawingBudget): PageBlock[] {
  const room = pages.height - HEADING;
  const smallest = Sheet.smallestCell(puzzle);
  let sheet = new Sheet(puzzle, smallest);
  const fits = ({ width, height }: Sheet): boolean => width <= pages.width && height <= room;
  for (let cell = USUAL_CELL; fits(sheet) && cell > smallest; cell -= CELL_STEP) {
    const larger = new Sheet(puzzle, cell);
    if (!fits(larger)) continue;
    sheet = larger;
    break;
  }
  const [acrossSpans, downSpans] = [spansWithin(sheet.lefts, pages.width), spansWithin(sheet.tops, room)];
  return downSpans.flatMap((down, row) =>
    acrossSpans.map((across, column) => {
      const place = `part ${column + 1} of ${acrossSpans.length} across, ${row + 1} of ${downSpans.length} down`;
      const label = fits(sheet) ? heading : `${heading}  ·  ${place}`;
      return {
        width: fits(sheet) ? Math.max(sheet.width, textWidth(label, 10)) : pages.width,
        height: downSpans.length === 1 ? HEADING + sheet.height : pages.height,
        shapes: [
          text(label, [0, 7], 10, { anchor: "start" }),
          group(sheet.shapes(puzzle.givens, budget, across, down), [0, HEADING]),
        ],
      };
    }),
  );
}

export function answerBlock(puzzle: Puzzle, number: number, picture: Grid | undefined, pages: Pages): PageBlock {
  const name = [
    `${number}.`,
    puzzle.title && shortened(puzzle.title),
    puzzle.author && `(${shortened(puzzle.author)})`,
  ];
  const caption = [...name, !picture && "No solution is known."].filter(Boolean).join(" ");
  const [columns, rows] = [puzzle.columns.length, puzzle.rows.length];
  const hasColors = clueSymbols(puzzle).length > 1;
  const wanted = hasColors ? ANSWER_CELL_WITH_SYMBOL : ANSWER_CELL;
  const width = Math.max(Math.min(wanted * columns, pages.width), NARROWEST_ANSWER);
  const words = paragraph(caption, [0, 0], width, 8);
  if (!picture) return { width, ...words };
  const cell = Math.min(wanted, width / columns, (pages.height - words.height - 3) / rows);
  const palette = paletteOf(puzzle);
  const tags = hasColors && cell === wanted ? symbolShapes(picture, tagsOf(puzzle), palette, cell) : [];
  const frame = rectangle(0, 0, cell * columns, cell * rows, {
    fill: palette[BACKGROUND],
    stroke: INK,
    strokeWidth: 0.75,
  });
  const cells = cellShapes(
    picture.map((row) => row.replaceAll(BACKGROUND, OPEN)),
    palette,
    cell,
  );
  return {
    width,
    height: words.height + 3 + cell * rows,
    shapes: [...words.shapes, group([frame, ...cells, ...tags], [0, words.height + 3])],
  };
}

/** The title is left out, since it would give the picture away. */
export function headingOf(puzzle: Puzzle, number: number, grade: string | null): string {
  return [`${number}.  ${puzzle.columns.length} × ${puzzle.rows.length}`, grade && capitalized(grade)]
    .filter(Boolean)
    .join("  ·  ");
}

function shortened(words: string): string {
  const characters = [...words];
  return characters.length > LONGEST_TITLE ? `${characters.slice(0, LONGEST_TITLE).join("")}…` : words;
}

function symbolShapes(picture: Grid, tags: Tags, palette: Readonly<Record<string, string>>, cell: number): Shape[] {
  return picture.flatMap((line, row) =>
    [...line].flatMap((symbol, column) =>
      !tags[symbol]
        ? []
        : [
            text(tags[symbol], [(column + 0.5) * cell, (row + 0.42) * cell], SMALLEST_TEXT, {
              fill: inkOn(palette[symbol]),
            }),
          ],
    ),
  );
}

/** The fewest spans that fit, of about equal length. */
function spansWithin(edges: readonly number[], room: number): Span[] {
  const total = edges[edges.length - 1];
  const largestSlot = Math.max(edges[1], total - edges[edges.length - 2]);
  const length = total <= room ? room : total / Math.ceil(total / (room - largestSlot)) + largestSlot;
  const spans: Span[] = [];
  for (let from = 0, to = 1; to < edges.length; to++) {
    if (to + 1 < edges.length && edges[to + 1] - edges[from] <= length) continue;
    spans.push([from, to]);
    from = to;
  }
  return spans;
}
