import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isDark } from "../shell/theme.js";
import { Button } from "../ui/controls.js";
import type { Cell } from "./camera.js";
import { ZOOM_STEP } from "./key-input.js";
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
  const moving = (move: () => void) => (): void => {
    move();
    surface.repaint();
  };
  return (
    <div class="board">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role hands the arrow keys to the grid */}
      <canvas ref={canvas} role="application" aria-roledescription="grid" aria-label={props.label} tabIndex={0} />
      <div class="board-foot">
        <Readout surface={surface} board={props} />
        <Button
          look="icon"
          icon={ZoomOut}
          label="Zoom out"
          shortcut="−"
          onClick={moving(() => camera.zoom(1 / ZOOM_STEP))}
        />
        <Button look="icon" icon={ZoomIn} label="Zoom in" shortcut="+" onClick={moving(() => camera.zoom(ZOOM_STEP))} />
        <Button look="icon" icon={Maximize} label="Fit the grid" shortcut="0" onClick={moving(() => camera.fit())} />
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
