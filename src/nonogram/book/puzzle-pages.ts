// The pages of puzzles: one, two or four to a page, each under its number.
import type { DrawingBudget } from "../../drawing/budget.js";
import { NARROWEST } from "../../drawing/paragraph.js";
import { group, PAPER, type Point, PURE_BLACK, rectangle, type Shape, text } from "../../drawing/scene.js";
import { type ColorKey, colorKey } from "../draw/color-key.js";
import { type Piece, piecesOf, placed, tileMap, wholeFit } from "../draw/fitting.js";
import { BOLD_LINE } from "../draw/sheet.js";
import type { Design } from "./design.js";
import { dealt, type Page, type PageOf } from "./pages.js";
import type { Entry, Section } from "./sections.js";

const GAP = 20;
/** 6 mm. Unless a number is asked for, puzzles share a page only while their cells stay this large. */
const ROOMY_CELL = 17;

interface Layout {
  readonly count: number;
  readonly columns: number;
  readonly space: Point;
}

/** A puzzle, or one tile of it, in its space. */
interface Setting {
  readonly entry: Entry;
  readonly layout: Layout;
  readonly key: ColorKey;
  readonly room: Point;
  readonly piece: Piece;
  readonly part: readonly [number: number, count: number];
}

/** The cell and the place of the grid that puzzles of one size share. */
type Alignment = (setting: Setting) => { cell: number; frame: Point };

export interface PuzzlePages {
  readonly bySection: readonly Page[][];
  /** The puzzles that did not fit as many to a page as was asked. */
  readonly tooLarge: readonly Entry[];
  readonly tiled: readonly Entry[];
}

export function puzzlePages(
  sections: readonly Section[],
  perPage: number | undefined,
  design: Design,
  budget: DrawingBudget,
): PuzzlePages {
  const layouts = layoutsOf(design).filter(({ count }) => count <= (perPage ?? Infinity));
  // In large print a narrow space would cut off the page of the answer.
  const leastWidth = 4 * design.small + NARROWEST * design.measure(design.words.book.answerOn(999), design.small);
  const suits = (entry: Entry, layout: Layout): boolean => {
    const fit = wholeFit(entry.sheet, spaceFor(entry, layout, design).room);
    return (
      fit !== undefined &&
      !fit.isTurned &&
      layout.space[0] >= leastWidth &&
      (perPage !== undefined || fit.cell >= Math.max(ROOMY_CELL, 1.4 * design.smallestText))
    );
  };
  const planned = sections.map(({ entries }) =>
    dealt(entries, () => layouts, suits).flatMap(({ layout, items }) => {
      const settings = items.flatMap((entry) => settingsOf(entry, layout, design));
      return layout.count === 1 ? settings.map((setting) => [setting]) : [settings];
    }),
  );
  const all = planned.flat(2);
  const alignment = alignmentOf(all);
  const pageWith = (settings: readonly Setting[], head: string): Page => {
    const starting = settings.filter(({ part }) => part[0] === 1).map(({ entry }) => entry.number);
    return {
      head,
      anchors: starting.map((number) => `puzzle ${number}` as const),
      bookmarks: starting.map((number) => ({ title: design.words.book.numbered(`${number}`, 1), isInner: true })),
      shapes: (pageOf) =>
        settings.map((setting, place) => {
          const { columns, space } = setting.layout;
          const corner: Point = [(place % columns) * (space[0] + GAP), Math.floor(place / columns) * (space[1] + GAP)];
          return group(
            [...headingShapes(setting, design, pageOf), gridShape(setting, alignment, design, budget)],
            corner,
          );
        }),
    };
  };
  return {
    bySection: planned.map((pages, index) => pages.map((settings) => pageWith(settings, sections[index].name))),
    tooLarge:
      perPage && perPage > 1
        ? sections.flatMap(({ entries }) => entries.filter((entry) => !suits(entry, layouts[0])))
        : [],
    tiled: all.filter(({ piece, part }) => piece.tile && part[0] === 1).map(({ entry }) => entry),
  };
}

function layoutsOf({ width, height }: Design): Layout[] {
  return [[2, 2], width > height ? [2, 1] : [1, 2], [1, 1]].map(([columns, rows]) => ({
    count: columns * rows,
    columns,
    space: [(width + GAP) / columns - GAP, (height + GAP) / rows - GAP],
  }));
}

function badgeHeight({ small }: Design): number {
  return 2 * small + 7;
}

/** Where the key starts, under the heading. */
function keyTop(design: Design): number {
  return badgeHeight(design) + 7;
}

function spaceFor({ sheet }: Entry, { space }: Layout, design: Design): Pick<Setting, "key" | "room"> {
  const key = colorKey(sheet, space[0], design.small, design.measure, design.words);
  return { key, room: [space[0] - BOLD_LINE, space[1] - keyTop(design) - key.height - BOLD_LINE] };
}

function settingsOf(entry: Entry, layout: Layout, design: Design): Setting[] {
  const { key, room } = spaceFor(entry, layout, design);
  return piecesOf(entry.sheet, room).map((piece, index, { length }) => ({
    entry,
    layout,
    key,
    room,
    piece,
    part: [index + 1, length],
  }));
}

function alignmentOf(settings: readonly Setting[]): Alignment {
  const kindOf = ({ entry: { sheet, number }, room, piece }: Setting): string =>
    [
      sheet.puzzle.columns.length,
      sheet.puzzle.rows.length,
      sheet.hasColors,
      sheet.smallestCell,
      ...room,
      piece.isTurned,
      piece.tile && number,
    ].join();
  const cells = new Map<string, number>();
  for (const setting of settings)
    cells.set(kindOf(setting), Math.min(cells.get(kindOf(setting)) ?? Infinity, setting.piece.cell));
  const shared = new Map<string, ReturnType<Alignment>>();
  for (const setting of settings) {
    const kind = kindOf(setting);
    const { cell, frame } = shared.get(kind) ?? { cell: cells.get(kind) as number, frame: [0, 0] };
    const [width, height] = setting.entry.sheet.size(cell, setting.piece.tile?.slots);
    shared.set(kind, { cell, frame: [Math.max(frame[0], width), Math.max(frame[1], height)] });
  }
  return (setting) => shared.get(kindOf(setting)) as ReturnType<Alignment>;
}

/** The title is left out, since it would give the picture away. */
function headingShapes({ entry, layout, key, piece, part }: Setting, design: Design, pageOf: PageOf): Shape[] {
  const { small, measure, words } = design;
  const { columns, rows } = entry.sheet.puzzle;
  const height = badgeHeight(design);
  const size = Math.max(design.smallestText, 0.56 * height);
  const badge = Math.max(height, measure(`${entry.number}`, size) + 0.7 * size);
  const left = badge + 0.7 * small;
  const room = layout.space[0] - left - (piece.tile ? height + small : 0);
  const grade = entry.grade && words.book.grades[entry.grade];
  const facts = [`${columns.length} × ${rows.length}`, piece.tile && words.book.part(...part), grade];
  return [
    rectangle(0, 0, badge, height, { fill: PURE_BLACK }),
    text(`${entry.number}`, [badge / 2, height / 2], size, { fill: PAPER }),
    design.line(facts.filter(Boolean).join("  ·  "), [left, 0.5 * small + 1], small, "start", room),
    design.line(
      words.book.answerOn(pageOf(`answer ${entry.number}`)),
      [left, height - 0.5 * small - 1],
      small,
      "start",
      room,
    ),
    group(tileMap(piece, height), [layout.space[0] - height, 0]),
    group(key.shapes, [0, keyTop(design)]),
  ];
}

function gridShape(setting: Setting, alignment: Alignment, design: Design, budget: DrawingBudget): Shape {
  const { entry, key, room, piece } = setting;
  const { cell, frame } = alignment(setting);
  const { sheet } = entry;
  const shapes = sheet.shapes(cell, sheet.puzzle.givens, true, budget, piece.tile?.slots);
  const grid = placed(shapes, sheet.size(cell, piece.tile?.slots), frame, room, piece.isTurned);
  return group([grid], [BOLD_LINE / 2, keyTop(design) + key.height + BOLD_LINE / 2]);
}
