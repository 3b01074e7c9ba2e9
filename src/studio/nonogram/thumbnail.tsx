import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Grid } from "../../nonogram/index.js";
import { BACKGROUND } from "../../nonogram/internal.js";
import type { Look } from "./look.js";

/** The picture so far, a pixel a cell, in its true colours. */
export function Thumbnail({
  cells,
  look: { palette },
  label,
}: {
  readonly cells: Grid;
  readonly look: Look;
  readonly label: string;
}): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    cells.forEach((text, row) => {
      for (const { 0: run, index } of text.matchAll(/(.)\1*/g)) {
        context.fillStyle = palette[run[0]] ?? palette[BACKGROUND];
        context.fillRect(index, row, run.length, 1);
      }
    });
  }, [cells, palette]);
  return (
    <div class="thumbnail" role="img" aria-label={label}>
      <canvas ref={canvas} width={cells[0].length} height={cells.length} />
    </div>
  );
}
