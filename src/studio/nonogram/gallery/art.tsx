import type { VNode } from "preact";
import { BACKGROUND, cluesOf, OPEN } from "../../../nonogram/internal.js";
import type { Picture } from "../../shell/family.js";

const QUESTION = [".####.", "##..##", "....##", "...##.", "..##..", "......", "..##.."];

/** A path for each colour. Hundreds of these scroll more lightly than as many canvases. */
export function Art({ cells, palette }: Picture): VNode {
  const paths: Record<string, string> = {};
  cells.forEach((text, row) => {
    for (const { 0: run, 1: symbol, index } of text.matchAll(/(.)\1*/g)) {
      if (symbol === OPEN || symbol === BACKGROUND) continue;
      paths[symbol] = `${paths[symbol] ?? ""}M${index} ${row}h${run.length}v1H${index}z`;
    }
  });
  return (
    <svg
      class="art"
      viewBox={`0 0 ${cells[0].length} ${cells.length}`}
      style={{ background: palette[BACKGROUND] }}
      aria-hidden="true"
    >
      {Object.entries(paths).map(([symbol, path]) => (
        <path key={symbol} d={path} fill={palette[symbol]} />
      ))}
    </svg>
  );
}

/** Stands for a picture that is still unknown: a question mark as a nonogram. */
export function Riddle(): VNode {
  const { rows, columns } = cluesOf(QUESTION);
  const number = (block: unknown, x: number, y: number): VNode => (
    <text x={x + 0.5} y={y + 0.72}>
      {String(block)}
    </text>
  );
  return (
    <svg class="riddle" viewBox="-2.2 -2.6 8.8 10" aria-hidden="true">
      {QUESTION.flatMap((text, row) =>
        [...text].map((symbol, column) => (
          <rect
            key={`${row},${column}`}
            x={column}
            y={row}
            width={0.9}
            height={0.9}
            rx={0.14}
            class={symbol === BACKGROUND ? "" : "filled"}
          />
        )),
      )}
      {rows.flatMap((clue, row) =>
        clue.map((block, at) => number(block, 0.75 * (at - clue.length) - 0.25, row - 0.05)),
      )}
      {columns.flatMap((clue, column) =>
        clue.map((block, at) => number(block, column - 0.05, 0.75 * (at - clue.length) - 0.25)),
      )}
    </svg>
  );
}
