import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Picture } from "../shell/family.js";

/** A pixel a cell. Without a label it is decoration. */
export function Thumbnail({ cells, palette, label }: Picture & { readonly label?: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    cells.forEach((text, row) => {
      let column = 0;
      for (const [run, symbol] of text.matchAll(/(.)\1*/gu)) {
        context.fillStyle = palette[symbol] ?? palette["."];
        context.fillRect(column, row, run.length / symbol.length, 1);
        column += run.length / symbol.length;
      }
    });
  }, [cells, palette]);
  return (
    <div class="thumbnail" role="img" aria-label={label} aria-hidden={label === undefined}>
      <canvas ref={canvas} width={[...cells[0]].length} height={cells.length} />
    </div>
  );
}
