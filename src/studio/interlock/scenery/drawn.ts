// The two projectors that need no WebGL.

import { freshContext, type Size } from "../../../board/grid/canvas.js";
import { group, type Point, type Shape, text } from "../../../drawing/scene.js";
import type { Hook, Piece } from "../../../interlock/index.js";
import { byAxis, ISOMETRIC, Picture, sum, toVector } from "../../../interlock/internal.js";
import { paintShapes } from "../../board/paint-shapes.js";
import { colorOf } from "../colors.js";
import type { Box } from "./box.js";
import { hookShapes, pieceShapes, placed, UNIT } from "./flat-shapes.js";
import { opacityOf, type Projector } from "./shot.js";

const LARGEST_CELL = 64;
/** The isometric drawing is made for paper, with cells of about this many points. */
const DRAWN_CELL = 26;
const [GUTTER, NUMBER_SIZE, SMALLEST_NUMBERED_CELL] = [28, 14, 20];
/** It shows on both themes. */
const NUMBER_INK = "#747c8c";

export function flatProjector(canvas: HTMLCanvasElement): Projector {
  let shapes: Shape[][] = [];
  return {
    cast(pieces, colors) {
      shapes = pieces.map((piece, index) => pieceShapes(piece, colorOf(colors[index])));
    },
    show({ offsets, strengths, box, hooks = [] }, size) {
      const { low, high } = box;
      const context = freshContext(canvas, size);
      const { corner, cell } = fitted([low[0], low[1]], [high[0], high[1]], size, hooks.length > 0 ? GUTTER : 0);
      if (hooks.length > 0) paintShapes(context, [group(lineNumbers(box, hooks, cell), corner)]);
      context.transform(cell / UNIT, 0, 0, cell / UNIT, ...corner);
      shapes.forEach((own, piece) => {
        context.globalAlpha = opacityOf(strengths[piece]);
        paintShapes(context, [placed(own, offsets[piece])]);
      });
      context.globalAlpha = 1;
      paintShapes(context, hooks.flatMap(hookShapes));
    },
  };
}

/** The rows and columns as the puzzle and its reason count them. Where cells are small, only those with a hook. */
function lineNumbers({ low, high }: Box, hooks: readonly Hook[], cell: number): Shape[] {
  return (["column", "row"] as const).flatMap((line, axis) =>
    Array.from({ length: high[axis] - low[axis] }, (_, at) => low[axis] + at)
      .filter((index) => cell >= SMALLEST_NUMBERED_CELL || hooks.some(({ from }) => from[line] === index))
      .map((index) => {
        const [along, beside] = [cell * (index + 0.5), cell * low[1 - axis] - GUTTER / 2];
        return text(String(index + 1), axis === 0 ? [along, beside] : [beside, along], NUMBER_SIZE, {
          fill: NUMBER_INK,
        });
      }),
  );
}

/** The drawing that `draw` prints. It knows only whole cells, so pieces move a cell at a time. */
export function isometricProjector(canvas: HTMLCanvasElement): Projector {
  let cast: (Piece & { readonly index: number })[] = [];
  const picture = new Picture(ISOMETRIC, DRAWN_CELL, [0, 0]);
  return {
    cast(pieces, colors) {
      cast = pieces.map((piece, at) => ({ ...piece, index: colors[at] }));
    },
    show({ offsets, strengths, box, move, hooks }, size) {
      const figures = cast.flatMap(({ name, cells, index }, piece) => {
        const offset = byAxis((axis) => Math.round(offsets[piece][axis]));
        const isShown = strengths[piece] > 0.25 || move?.pieces.includes(name);
        return isShown ? { name, index, points: cells.map((cell) => sum(toVector(cell), offset)) } : [];
      });
      const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
        ISOMETRIC.project(byAxis((axis) => box[(bits >> axis) & 1 ? "high" : "low"][axis])),
      );
      const extreme = (pick: typeof Math.min): Point => [
        pick(...corners.map(([x]) => x)) * ISOMETRIC.unit[0],
        pick(...corners.map(([, y]) => y)) * ISOMETRIC.unit[1],
      ];
      const { corner, cell } = fitted(extreme(Math.min), extreme(Math.max), size);
      paintShapes(freshContext(canvas, size), [
        group(picture.shapesOf({ caption: "", figures, move, hooks }), corner, cell / DRAWN_CELL),
      ]);
    },
  };
}

/** The size of cell, and the place of the origin, that centre a rectangle with a cell and a margin on each side. */
function fitted(low: Point, high: Point, { width, height }: Size, margin = 0): { corner: Point; cell: number } {
  const cell = Math.min(
    (width - 2 * margin) / (high[0] - low[0] + 2),
    (height - 2 * margin) / (high[1] - low[1] + 2),
    LARGEST_CELL,
  );
  return { cell, corner: [(width - cell * (low[0] + high[0])) / 2, (height - cell * (low[1] + high[1])) / 2] };
}
