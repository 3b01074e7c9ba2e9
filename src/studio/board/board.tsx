import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell } from "../../board/grid/camera.js";
import { DARK, LIGHT } from "../../board/grid/inks.js";
import { type Content, Surface } from "../../board/grid/surface.js";
import type { Catalogue } from "../../languages/catalogue.js";
import { useIdleArrows } from "../shell/shortcuts.js";
import { isDark } from "../shell/theme.js";
import { ZoomButtons } from "../ui/zoom-buttons.js";

export interface BoardProps extends Content {
  readonly label: string;
  /** Of the label, the buttons and what `describe` says, if it is not the page's. */
  readonly language?: Catalogue;
  /** What is at a cell, in words. It is shown below the grid, and read out. */
  describe(cell: Cell): ComponentChildren;
}

/** A grid that can be drawn on, moved and zoomed, by mouse, touch and keyboard. */
export function Board(props: BoardProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const cursor = useSignal<Cell | undefined>(undefined);
  const inks = isDark.value ? DARK : LIGHT;
  const [surface] = useState(
    () =>
      new Surface(props, inks, (cell) => {
        cursor.value = cell;
      }),
  );
  useLayoutEffect(() => surface.attach(canvas.current as HTMLCanvasElement), [surface]);
  useLayoutEffect(() => surface.show(props, inks), [props, inks]);
  useIdleArrows(canvas);
  return (
    <div class="board" onPointerDownCapture={leaveField}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role hands the arrow keys to the grid */}
      <canvas
        ref={canvas}
        role="application"
        aria-roledescription="grid"
        aria-label={props.label}
        lang={props.language?.code}
        tabIndex={0}
      />
      <div class="board-foot" lang={props.language?.code}>
        <Readout cursor={cursor} board={props} />
        <ZoomButtons words={props.language?.board} onPress={(key) => surface.zoom(key)} />
      </div>
    </div>
  );
}

/** So that a field which is being typed in takes effect before the stroke does. */
function leaveField(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

function Readout({
  cursor: { value: cursor },
  board,
}: {
  readonly cursor: Signal<Cell | undefined>;
  readonly board: BoardProps;
}): VNode {
  const isOnGrid = cursor && cursor.row < board.height && cursor.column < board.width;
  return (
    <p class="readout" aria-live="polite" aria-atomic="true">
      {isOnGrid && board.describe(cursor)}
    </p>
  );
}
