// The two projectors that need no WebGL.
import { group, type Point, type Shape } from "../../../drawing/scene.js";
import type { Piece } from "../../../interlock/index.js";
import { byAxis, ISOMETRIC, Picture, sum, toVector } from "../../../interlock/internal.js";
import { freshContext, type Size } from "../../board/canvas.js";
import { paintShapes } from "../../board/paint-shapes.js";
import { colorOf } from "../colors.js";
import { hookShapes, pieceShapes, placed, UNIT } from "./flat-shapes.js";
import { opacityOf, type Projector } from "./shot.js";

const LARGEST_CELL = 64;
/** The isometric drawing is made for paper, with cells of about this many points. */
const DRAWN_CELL = 26;

export function flatProjector(canvas: HTMLCanvasElement): Projector {
  let shapes: Shape[][] = [];
  return {
    cast(pieces, colors) {
      shapes = pieces.map((piece, index) => pieceShapes(piece, colorOf(colors[index])));
    },
    show({ offsets, strengths, box: { low, high }, hooks = [] }, size) {
      const context = freshContext(canvas, size);
      const { corner, cell } = fitted([low[0], low[1]], [high[0], high[1]], size);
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

/** The size of cell, and the place of the origin, that centre a rectangle with a cell to spare on each side. */
function fitted(low: Point, high: Point, { width, height }: Size): { corner: Point; cell: number } {
  const cell = Math.min(width / (high[0] - low[0] + 2), height / (high[1] - low[1] + 2), LARGEST_CELL);
  return { cell, corner: [(width - cell * (low[0] + high[0])) / 2, (height - cell * (low[1] + high[1])) / 2] };
}
