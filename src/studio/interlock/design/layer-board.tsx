import type { VNode } from "preact";
import type { Frame } from "../../../board/grid/frame.js";
import { INK, inkOn, mix } from "../../../drawing/scene.js";
import type { Grid, Hook } from "../../../interlock/index.js";
import { EMPTY } from "../../../interlock/internal.js";
import { Board, type BoardProps } from "../../board/board.js";
import { paintShapes } from "../../board/paint-shapes.js";
import { hookShapes, UNIT } from "../scenery/flat-shapes.js";

/** By symbol. */
export type Looks = ReadonlyMap<string, { readonly name: string; readonly color: string }>;

interface LayerBoardProps extends Pick<BoardProps, "basis" | "onStroke"> {
  readonly layer: Grid;
  /** The layer in front of it, which shows faintly, to paint by. */
  readonly neighbor?: Grid;
  readonly looks: Looks;
  readonly hooks: readonly Hook[];
}

const SMALLEST_LETTERED_CELL = 14;

export function LayerBoard({ layer, neighbor, looks, hooks, ...input }: LayerBoardProps): VNode {
  const paint = (frame: Frame): void => {
    frame.fillAll(frame.inks.paper);
    frame.rules();
    if (neighbor)
      frame.eachCell(neighbor, EMPTY, (cell, symbol) => {
        const look = looks.get(symbol);
        if (look) frame.disc(look.color, cell, 0.22);
      });
    frame.setFont(0.36 * frame.cell);
    frame.eachCell(layer, EMPTY, (cell, symbol) => {
      const look = looks.get(symbol);
      if (!look) return;
      const { name, color } = look;
      frame.fill(color, cell);
      paintBorders(frame, layer, cell.row, cell.column, mix(color, INK, 0.75));
      if (frame.cell >= SMALLEST_LETTERED_CELL)
        frame.write(name, frame.centre(cell), `${inkOn(color)}b0`, 0.8 * frame.cell);
    });
    frame.scaled(UNIT, () => paintShapes(frame.context, hooks.flatMap(hookShapes)));
  };
  return (
    <Board
      label="Layer. Arrows move, Space paints and X erases."
      width={layer[0].length}
      height={layer.length}
      largestCell={64}
      paint={paint}
      describe={({ row, column }) => (
        <>
          <strong>{layer[row][column] === EMPTY ? "empty" : `piece ${looks.get(layer[row][column])?.name}`}</strong>{" "}
          <span>
            Row {row + 1}, column {column + 1}
          </span>
        </>
      )}
      {...input}
    />
  );
}

/** On the sides where the piece ends. */
function paintBorders(frame: Frame, layer: Grid, row: number, column: number, color: string): void {
  const thickness = 1.2 / frame.cell;
  const endsAt = (down: number, across: number): boolean => layer[row + down]?.[column + across] !== layer[row][column];
  if (endsAt(-1, 0)) frame.fill(color, { row, column }, 1, thickness);
  if (endsAt(1, 0)) frame.fill(color, { row: row + 1 - thickness, column }, 1, thickness);
  if (endsAt(0, -1)) frame.fill(color, { row, column }, thickness, 1);
  if (endsAt(0, 1)) frame.fill(color, { row, column: column + 1 - thickness }, thickness, 1);
}
