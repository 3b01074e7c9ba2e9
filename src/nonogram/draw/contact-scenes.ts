// The layout of a contact sheet: a tile for each result, in rows.
import { counted } from "../../core/words.js";
import { PAPERS } from "../../drawing/papers.js";
import { textWidth } from "../../drawing/paragraph.js";
import {
  FAINT_INK,
  group,
  INK,
  mix,
  PAPER,
  type Point,
  rectangle,
  type Scene,
  type Shape,
  text,
} from "../../drawing/scene.js";
import { paletteOf } from "../colors.js";
import type { MakeResult } from "../create/results.js";
import { BACKGROUND, OPEN } from "../puzzle.js";
import { cellShapes } from "./cells.js";

export interface Tile {
  readonly result: Pick<MakeResult, "goal" | "colors" | "title" | "verdict" | "grade" | "changed" | "warnings">;
  readonly name?: string;
  /** A square PNG, as a `data:` address. */
  readonly thumbnail?: string;
}

const [TILE_WIDTH, TILE_HEIGHT] = [184, 144];
const [SQUARE, INSET] = [84, 6];
const LINE_ROOM = TILE_WIDTH - 2 * INSET;
const [TITLE_SIZE, NOTE_SIZE, SMALLEST_SIZE] = [9, 7.5, 6.5];
const [PAGE_COLUMNS, PAGE_ROWS] = [3, 5];
const STRIP_COLUMNS = 6;
const ALARM = "#b3261e";
const QUIET_INK = mix(INK, PAPER, 0.25);
const TITLE = "Contact sheet";

export function contactPages(tiles: readonly Tile[]): Scene[] {
  const [width, height] = PAPERS.a4;
  const corner: Point = [(width - PAGE_COLUMNS * TILE_WIDTH) / 2, (height - PAGE_ROWS * TILE_HEIGHT) / 2];
  const warned = tiles.filter((tile) => alarmsOf(tile).length > 0).length;
  return inGroups(tiles, PAGE_COLUMNS * PAGE_ROWS).map((some, index, pages) => {
    const { shapes, images } = arranged(some, PAGE_COLUMNS, corner);
    const foot = `${counted(tiles.length, "picture")}, ${warned} with warnings · Page ${index + 1} of ${pages.length}`;
    const footer = text(foot, [width / 2, height - corner[1] + 2 * TITLE_SIZE], TITLE_SIZE);
    return { width, height, title: TITLE, shapes: [...shapes, footer], images };
  });
}

/** A scene for each row. */
export function contactStrips(tiles: readonly Tile[]): Scene[] {
  const columns = Math.min(tiles.length, STRIP_COLUMNS);
  const frame = { width: columns * TILE_WIDTH, height: TILE_HEIGHT, title: TITLE };
  return inGroups(tiles, columns).map((row) => ({ ...frame, ...arranged(row, columns, [0, 0]) }));
}

function arranged(tiles: readonly Tile[], columns: number, [left, top]: Point): Pick<Scene, "shapes" | "images"> {
  const cornerOf = (index: number): Point => [
    left + (index % columns) * TILE_WIDTH,
    top + Math.floor(index / columns) * TILE_HEIGHT,
  ];
  return {
    shapes: tiles.map((tile, index) => group(shapesOf(tile), cornerOf(index))),
    images: tiles.flatMap(({ thumbnail }, index) => {
      const [x, y] = cornerOf(index);
      return thumbnail ? { png: thumbnail, x: x + INSET, y: y + INSET, width: SQUARE, height: SQUARE } : [];
    }),
  };
}

function shapesOf(tile: Tile): Shape[] {
  const { goal, title, grade, changed } = tile.result;
  const [width, height] = [goal[0].length, goal.length];
  const cell = SQUARE / Math.max(width, height);
  const palette = paletteOf({ ...tile.result, rows: [], columns: [] });
  const left = (tile.thumbnail ? TILE_WIDTH - INSET - SQUARE : (TILE_WIDTH - SQUARE) / 2) + (SQUARE - cell * width) / 2;
  const inked = goal.map((row) => row.replaceAll(BACKGROUND, OPEN));
  const ground = rectangle(0, 0, width, height, {
    fill: palette[BACKGROUND],
    stroke: FAINT_INK,
    strokeWidth: 0.5 / cell,
  });
  const alarms = alarmsOf(tile);
  const frame = alarms.length > 0 ? { stroke: ALARM, strokeWidth: 2 } : { stroke: FAINT_INK, strokeWidth: 0.5 };
  const facts = [`${width} × ${height}`, grade ?? "no grade", `${counted(changed.length, "cell")} changed`];
  const lines: [content: string | undefined, size: number, fill: string][] = [
    [title, TITLE_SIZE, INK],
    [tile.name, NOTE_SIZE, QUIET_INK],
    [facts.join(" · "), NOTE_SIZE, INK],
    [alarms.length > 0 ? `⚠ ${alarms.join(", ")}` : undefined, NOTE_SIZE, ALARM],
  ];
  return [
    rectangle(2, 2, TILE_WIDTH - 4, TILE_HEIGHT - 4, frame),
    group([ground, ...cellShapes(inked, palette, 1)], [left, INSET + (SQUARE - cell * height) / 2], cell),
    ...lines
      .filter(([content]) => content)
      .map(([content = "", usualSize, fill], index) => {
        const size = Math.min(
          usualSize,
          Math.max(SMALLEST_SIZE, Math.floor((10 * LINE_ROOM) / textWidth(content, 1)) / 10),
        );
        return text(fitted(content, size), [INSET, INSET + SQUARE + 9 + 11.5 * index], size, { anchor: "start", fill });
      }),
  ];
}

function alarmsOf({ result: { verdict, warnings } }: Tile): string[] {
  const kinds = warnings.map(({ kind }) => kind.replace("-", " "));
  return verdict === "unknown" ? ["not known to be fair", ...kinds] : kinds;
}

/** Without its middle if it is too long, since the names in a series differ at their ends. */
function fitted(line: string, size: number): string {
  if (textWidth(line, size) <= LINE_ROOM) return line;
  const characters = [...line];
  const shortened = (kept: number): string =>
    `${characters.slice(0, kept).join("")}…${characters.slice(-kept).join("")}`;
  let kept = 1;
  while (textWidth(shortened(kept + 1), size) <= LINE_ROOM) kept++;
  return shortened(kept);
}

function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
