// The title page, the copyright page, the contents, and the page that opens a section.
import { LINE_HEIGHT } from "../../drawing/paragraph.js";
import { group, type Point, PURE_BLACK, rectangle, type Shape } from "../../drawing/scene.js";
import { BOLD_LINE, THIN_LINE } from "../draw/sheet.js";
import { GRADES } from "../grades.js";
import type { Design } from "./design.js";
import type { BookOptions } from "./options.js";
import { type Anchor, type Block, flowed, headingOf, heightOf, linesOf, opening, type Page, stacked } from "./pages.js";
import { numbersOf, type Section } from "./sections.js";

/** Cells that make an ornament, and give no puzzle's picture away. */
const ORNAMENT = ["...#...", "..#.#..", ".#.#.#.", "#.###.#", ".#.#.#.", "..#.#..", "...#..."];

export interface ContentsLine {
  readonly title: string;
  readonly detail?: string;
  readonly anchor: Anchor;
}

export function titlePage(
  title: string,
  { subtitle = "", author = "" }: BookOptions,
  count: number,
  design: Design,
): Page {
  const { width, height, smallestText, body, measure } = design;
  const blocksAt = (scale: number): Block[] => {
    const centred = (content: string, size: number): Block[] =>
      linesOf(design, content, Math.max(smallestText, scale * size), { isCentred: true });
    const largest = Math.min(width, height) / 10;
    const longestWord = Math.max(...title.split(/\s+/).map((word) => measure(word, 1)));
    const gap = { height: scale * 0.06 * height };
    return [
      ...centred(title, Math.max(design.heading, Math.min(largest, Math.floor(width / longestWord)))),
      { height: scale * body },
      ...centred(subtitle, 1.5 * body),
      gap,
      cellsBlock(ORNAMENT, (scale * largest) / 2.8, design),
      gap,
      ...centred(author, 1.5 * body),
      { height: scale * body },
      ...centred(design.words.book.puzzleCount(count), body),
    ];
  };
  let scale = 1;
  while (scale > 0.1 && heightOf(blocksAt(scale)) > height) scale -= 0.05;
  return display(blocksAt(scale), design);
}

/** Its text stands at the foot, as is the custom, and keeps the line breaks of `front`. */
export function copyrightPages(
  title: string,
  { author, front }: BookOptions,
  isAllUnique: boolean,
  hasCredits: boolean,
  design: Design,
): Page[] {
  const { small, words } = design;
  const gap = { height: LINE_HEIGHT * small };
  const own = front?.trim() || [title, author && `© ${author}`].filter(Boolean).join("\n");
  const credits: Block = {
    height: heightOf(linesOf(design, words.book.creditsOn(9999), small)),
    shapes: (pageOf) => stacked(linesOf(design, words.book.creditsOn(pageOf("credits")), small)).shapes(pageOf),
  };
  const blocks = [
    ...own.split(/\r\n?|\n/).flatMap((line) => (line.trim() ? linesOf(design, line, small) : [gap])),
    gap,
    ...(isAllUnique ? linesOf(design, words.book.allUnique, small) : []),
    ...(hasCredits ? [credits] : []),
  ];
  return flowed(design, [{ height: Math.max(0, design.height - heightOf(blocks)), shapes: () => [] }, ...blocks]);
}

export function contentsPages(lines: readonly ContentsLine[], design: Design): Page[] {
  const { width, body, measure, words } = design;
  const size = 1.1 * body;
  const numberRoom = measure("0000", size);
  const detailLeft = Math.min(
    0.5 * width,
    2 * size + Math.max(...lines.map(({ title, detail }) => (detail ? measure(title, size) : 0))),
  );
  const rows = lines.map(
    ({ title, detail, anchor }): Block => ({
      height: 2.8 * size,
      shapes: (pageOf) => [
        design.line(title, [0, 1.4 * size], size, "start", (detail ? detailLeft : width - numberRoom) - size),
        ...(detail
          ? [
              design.line(
                detail,
                [detailLeft, 1.4 * size + 0.36 * (size - design.small)],
                design.small,
                "start",
                width - numberRoom - detailLeft,
              ),
            ]
          : []),
        design.line(`${pageOf(anchor)}`, [width, 1.4 * size], size, "end"),
        design.rule([0, 2.8 * size], [width, 2.8 * size]),
      ],
    }),
  );
  const { contents } = words.book;
  return opening(contents, flowed(design, [headingOf(design, contents), ...rows], contents));
}

/** A row of cells shows the grade, as stars would. */
export function sectionPage({ name, entries }: Section, design: Design): Page {
  const { heading, body } = design;
  const { grade } = entries[0];
  const level = grade
    ? [cellsBlock(["#".repeat(GRADES.indexOf(grade) + 1).padEnd(GRADES.length, ".")], heading, design)]
    : [];
  const numbers = linesOf(design, numbersOf(entries, design.words.book), 1.2 * body, { isCentred: true });
  const gap = { height: heading };
  return display(
    [...linesOf(design, name, 1.7 * heading, { isCentred: true }), gap, ...level, gap, ...numbers],
    design,
  );
}

/** Stands on the right of the last puzzle, so that no answer does. */
export function answersCover(design: Design): Page {
  return display(linesOf(design, design.words.book.answers, 1.7 * design.heading, { isCentred: true }), design);
}

/** A page with no head or number, whose blocks stand a little above its middle. */
function display(blocks: readonly Block[], { height }: Design): Page {
  return { shapes: stacked([{ height: 0.38 * Math.max(0, height - heightOf(blocks)) }, ...blocks]).shapes };
}

function cellsBlock(grid: readonly string[], cell: number, { width }: Design): Block {
  const size: Point = [cell * grid[0].length, cell * grid.length];
  const cells = grid.flatMap((line, row) =>
    [...line].map(
      (symbol, column): Shape =>
        rectangle(column * cell, row * cell, cell, cell, {
          fill: symbol === "#" ? PURE_BLACK : undefined,
          stroke: PURE_BLACK,
          strokeWidth: THIN_LINE,
        }),
    ),
  );
  const frame = rectangle(0, 0, ...size, { stroke: PURE_BLACK, strokeWidth: BOLD_LINE });
  return { height: size[1], shapes: () => [group([...cells, frame], [(width - size[0]) / 2, 0])] };
}
