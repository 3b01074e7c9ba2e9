// The answers, in a grid of equal boxes. Each has its title, and the page of its puzzle.
import type { DrawingBudget } from "../../drawing/budget.js";
import { LINE_HEIGHT, NARROWEST, wrap } from "../../drawing/paragraph.js";
import { group, inkOn, type Point, PURE_BLACK, rectangle, type Shape, text } from "../../drawing/scene.js";
import { cellShapes } from "../draw/cells.js";
import { THIN_LINE } from "../draw/sheet.js";
import { BACKGROUND, type Grid, OPEN } from "../puzzle.js";
import type { Design } from "./design.js";
import { type Block, dealt, flowed, headingOf, opening, type Page, type PageOf } from "./pages.js";
import type { Entry } from "./sections.js";

const GAP = 16;
const PADDING = 4;
/** In ems of the captions. */
const [NARROWEST_BOX, SMALLEST_FRAME] = [10, 4];
/** Of the smallest type: the side of a cell that can be counted, and of one that holds a letter. */
const [PLAIN_CELL, LETTERED_CELL] = [0.4, 1.03];
const [USUAL_CAPTION_LINES, MOST_TITLE_LINES] = [2, 4];
/** The heights, as shares of a page, for an answer that has no neighbour in its row. */
const LONE_SHARES = [0.5, 0.6, 0.7, 0.8, 1];

interface Layout {
  readonly count: number;
  readonly columns: number;
  readonly box: Point;
}

export function answerPages(
  entries: readonly Entry[],
  hasSymbols: boolean,
  design: Design,
  budget: DrawingBudget,
): Page[] {
  const { answers } = design.words.book;
  const heading = headingOf(design, answers);
  const [onFirst, onOthers] = [heading.height, 0].map((top) => layoutsOf(design, design.height - top));
  const frameIn = (entry: Entry, box: Point): number =>
    frameOf(box, titleLines(entry, box[0], design).length + 1, design);
  const holdsLetters = (entry: Entry, box: Point): boolean =>
    cellOf(entry, frameIn(entry, box)) >= LETTERED_CELL * design.smallestText;
  const suits = (entry: Entry, { box, columns }: Layout): boolean => {
    if (hasSymbols && entry.sheet.hasColors && holdsLetters(entry, [design.width, design.height]))
      return holdsLetters(entry, box);
    const cell = cellOf(entry, frameOf(box, USUAL_CAPTION_LINES, design)) / design.smallestText;
    // Half the page's width does for any plain picture, so that a huge one does not blow up its neighbours.
    return (cell >= PLAIN_CELL || columns <= 2) && frameIn(entry, box) >= SMALLEST_FRAME * design.small;
  };
  const blocks = dealt(entries, (index) => (index === 0 ? onFirst : onOthers), suits).map(
    ({ layout, items }): Block => {
      const { columns } = layout;
      // One that stands alone takes no more height than it needs, so that others can share its page.
      const snug = layout.count === 1 && onOthers.find((other) => other.columns > 1 && suits(items[0], other));
      const box: Point = snug ? [layout.box[0], Math.min(snug.box[1], layout.box[1])] : layout.box;
      return {
        height: Math.ceil(items.length / columns) * (box[1] + GAP) - GAP,
        anchors: items.map(({ number }) => `answer ${number}` as const),
        shapes: (pageOf) =>
          items.map((entry, place) =>
            group(budget.shapes(answerShapes(entry, box, hasSymbols, design, pageOf)), [
              (place % columns) * (box[0] + GAP),
              Math.floor(place / columns) * (box[1] + GAP),
            ]),
          ),
      };
    },
  );
  const spaced = blocks.flatMap((block) => [block, { height: GAP }]);
  return opening(answers, flowed(design, [heading, ...spaced], answers), "answers");
}

/** Whole pages, from the most boxes down, then single rows, and last single boxes. */
function layoutsOf({ width, small }: Design, height: number): Layout[] {
  const squareRow = (columns: number): number => (width + GAP) / columns + USUAL_CAPTION_LINES * LINE_HEIGHT * small;
  const layout = (columns: number, rows: number, boxHeight: number): Layout => ({
    count: columns * rows,
    columns,
    box: [(width + GAP) / columns - GAP, boxHeight],
  });
  const [pages, strips]: Layout[][] = [[], []];
  for (let columns = Math.floor((width + GAP) / (NARROWEST_BOX * small + GAP)); columns >= 2; columns--) {
    const fitting = Math.max(1, (height + GAP) / squareRow(columns));
    const inRows = (rows: number): Layout =>
      layout(columns, rows, Math.min((height + GAP) / rows - GAP, squareRow(columns)));
    pages.push(inRows(Math.round(fitting)), inRows(Math.floor(fitting)));
    strips.push(layout(columns, 1, Math.min(height, squareRow(columns) - GAP)));
  }
  return [...pages, ...strips, ...LONE_SHARES.map((share) => layout(1, 1, share * (height + GAP) - GAP))];
}

/** The side of the square that holds a picture. */
function frameOf([width, height]: Point, captionLines: number, { small }: Design): number {
  return Math.min(width - THIN_LINE, height - captionLines * LINE_HEIGHT * small);
}

function cellOf({ sheet: { puzzle } }: Entry, frame: number): number {
  return Math.max(frame - 2 * PADDING, 1) / Math.max(puzzle.columns.length, puzzle.rows.length);
}

function answerShapes(entry: Entry, box: Point, hasSymbols: boolean, design: Design, pageOf: PageOf): Shape[] {
  const { small, measure, words } = design;
  const { number, solution, sheet } = entry;
  const caption = [...titleLines(entry, box[0], design), words.book.page(pageOf(`puzzle ${number}`))];
  const frame = frameOf(box, caption.length, design);
  const centred = (lines: readonly string[], top: number): Shape[] =>
    lines.map((line, index) =>
      design.line(line, [box[0] / 2, top + (index + 0.5) * LINE_HEIGHT * small], small, "middle", box[0]),
    );
  const fill = sheet.palette[BACKGROUND];
  const shapes = [
    rectangle((box[0] - frame) / 2, 0, frame, frame, { fill, stroke: PURE_BLACK, strokeWidth: THIN_LINE }),
    ...centred(caption, frame + 2),
  ];
  if (!solution)
    return [...shapes, ...centred(wrap(words.book.noSolution, frame - PADDING, small, measure), frame / 3)];
  const cell = cellOf(entry, frame);
  const cells = cellShapes(
    solution.map((row) => row.replaceAll(BACKGROUND, OPEN)),
    sheet.palette,
    cell,
  );
  const letters =
    hasSymbols && cell >= LETTERED_CELL * design.smallestText ? letterShapes(entry, solution, cell, design) : [];
  return [
    ...shapes,
    group([...cells, ...letters], [(box[0] - cell * solution[0].length) / 2, (frame - cell * solution.length) / 2]),
  ];
}

function titleLines({ number, sheet }: Entry, width: number, { small, measure }: Design): string[] {
  const title = [number, sheet.puzzle.title?.trim()].filter(Boolean).join(". ");
  // One that is a little too long is squeezed, so that its picture need not shrink.
  if (measure(title, small) * NARROWEST <= 0.9 * width) return [title];
  const lines = wrap(title, width, small, measure);
  // The last line takes more than it holds, and is then cut short.
  return [
    ...lines.slice(0, MOST_TITLE_LINES - 1),
    lines.slice(MOST_TITLE_LINES - 1, MOST_TITLE_LINES + 2).join(" "),
  ].filter(Boolean);
}

function letterShapes({ sheet: { tags, palette } }: Entry, picture: Grid, cell: number, design: Design): Shape[] {
  const size = Math.max(design.smallestText, 0.55 * cell);
  return picture.flatMap((line, row) =>
    [...line].flatMap((symbol, column) => {
      const tag = tags[symbol];
      return tag
        ? [text(tag, [(column + 0.5) * cell, (row + 0.44) * cell], size, { fill: inkOn(palette[symbol]) })]
        : [];
    }),
  );
}
