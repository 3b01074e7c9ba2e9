import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useIdleArrows } from "../shell/shortcuts.js";
import { isDark } from "../shell/theme.js";
import { ZoomButtons } from "../ui/zoom-buttons.js";
import type { Cell } from "./camera.js";
import { zoomBy } from "./key-input.js";
import { type Content, Surface } from "./surface.js";

export interface BoardProps extends Content {
  readonly label: string;
  /** What is at a cell, in words. It is shown below the grid, and read out. */
  describe(cell: Cell): ComponentChildren;
  /** Is brought into view whenever it changes. */
  readonly focus?: Partial<Cell>;
}

/** A grid that can be drawn on, moved and zoomed, by mouse, touch and keyboard. */
export function Board(props: BoardProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [surface] = useState(() => new Surface(props));
  const { camera } = surface;
  const { row, column } = props.focus ?? {};
  useLayoutEffect(() => surface.attach(canvas.current as HTMLCanvasElement), [surface]);
  useLayoutEffect(() => surface.show(props), [props, isDark.value]);
  useLayoutEffect(() => camera.reveal({ row, column }), [row, column]);
  useIdleArrows(canvas);
  const zoom = (key: string): void => {
    zoomBy(key, camera);
    surface.repaint();
  };
  return (
    <div class="board">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role hands the arrow keys to the grid */}
      <canvas ref={canvas} role="application" aria-roledescription="grid" aria-label={props.label} tabIndex={0} />
      <div class="board-foot">
        <Readout surface={surface} board={props} />
        <ZoomButtons onPress={zoom} />
      </div>
    </div>
  );
}

function Readout({ surface, board }: { readonly surface: Surface; readonly board: BoardProps }): VNode {
  const cursor = surface.cursor.value;
  const isOnGrid = cursor && cursor.row < board.height && cursor.column < board.width;
  return (
    <p class="readout" aria-live="polite" aria-atomic="true">
      {isOnGrid && board.describe(cursor)}
    </p>
  );
}
