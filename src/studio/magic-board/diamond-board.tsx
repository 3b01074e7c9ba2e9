import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell, Point } from "../../board/grid/camera.js";
import type { Frame } from "../../board/grid/frame.js";
import { capitalized } from "../../core/words.js";
import { accent, inkOn, mix } from "../../drawing/scene.js";
import type { Lines, LockedReason, Board as Rows, Sequence } from "../../magic-board/index.js";
import { CELL, cellName, DIAMOND, groupsByRow, letters, movesPath, stepLabels } from "../../magic-board/internal.js";
import { Board, type BoardProps } from "../board/board.js";

interface DiamondBoardProps extends Pick<BoardProps, "label" | "basis" | "onStroke" | "focus" | "smallestCell"> {
  readonly board: Rows;
  /** The diamonds that are taken, in order. */
  readonly strokes?: readonly Sequence[];
  readonly lock?: LockedReason;
  /** Paints under the diamonds, and over them. */
  underlay?(frame: Frame): void;
  overlay?(frame: Frame): void;
  remark?(cell: Cell): string | undefined;
}

/** How a diamond shows that it is taken, or to which group it belongs. */
type Tags = (cell: Cell) => { readonly label: string; readonly color: string } | undefined;

const [SMALLEST_SHAPED_CELL, SMALLEST_LABELLED_CELL] = [7, 18];
const LARGEST_CELL = 76;
const GUTTER = 26;
/** More would be a smear, and slow. */
const MOST_MOVES_DRAWN = 400;
const FREE_DIAMOND = "#63c7e8";

export function DiamondBoard(props: DiamondBoardProps): VNode {
  const { board, strokes, lock } = props;
  const tagOf = useMemo(() => tagsOf(board, strokes ?? [], lock), [board, strokes, lock]);
  const odd: Lines = lock?.kind === "odd-lines" ? lock : { rows: [], columns: [] };
  const describe = (cell: Cell): VNode => {
    const tag = tagOf(cell);
    const notes = [
      board[cell.row][cell.column] === DIAMOND ? "diamond" : "empty",
      tag && `${lock ? "group" : "step"} ${tag.label}`,
      odd.rows.includes(cell.row) && "odd row",
      odd.columns.includes(cell.column) && "odd column",
      props.remark?.(cell),
    ];
    return (
      <>
        <strong>{notes.filter(Boolean).join(", ")}</strong>{" "}
        <span>{capitalized(cellName([cell.row, cell.column]))}</span>
      </>
    );
  };
  const paint = (frame: Frame): void => {
    frame.fillAll(frame.inks.paper);
    for (const row of odd.rows) frame.fillLine(frame.inks.hintWash, "row", row, 0.15);
    for (const column of odd.columns) frame.fillLine(frame.inks.hintWash, "column", column, 0.15);
    props.underlay?.(frame);
    frame.rules();
    paintMoves(frame, strokes ?? []);
    paintDiamonds(frame, board, tagOf);
    props.overlay?.(frame);
  };
  return (
    <Board
      {...props}
      width={board[0].length}
      height={board.length}
      largestCell={LARGEST_CELL}
      gutters={(cell) => (cell < SMALLEST_LABELLED_CELL ? { x: 0, y: 0 } : { x: GUTTER, y: GUTTER })}
      paint={paint}
      paintAround={(frame) => paintNumbers(frame, odd.rows, odd.columns)}
      describe={describe}
    />
  );
}

/** The outline of a diamond, as the context's path. `share` is its width, as a share of the cell's. */
export function traceDiamond(frame: Frame, cell: Cell, share: number): void {
  const { context } = frame;
  const { x, y } = frame.centre(cell);
  const reach = (share * frame.cell) / 2;
  context.beginPath();
  context.moveTo(x, y - reach);
  context.lineTo(x + reach, y);
  context.lineTo(x, y + reach);
  context.lineTo(x - reach, y);
  context.closePath();
}

function tagsOf(board: Rows, strokes: readonly Sequence[], lock: LockedReason | undefined): Tags {
  if (lock?.kind === "separate-groups") {
    const groupOfRow = groupsByRow(lock.groups);
    return ({ row, column }) => {
      const group = groupOfRow.get(row) ?? 0;
      return board[row][column] === DIAMOND ? { label: letters(group), color: accent(group) } : undefined;
    };
  }
  const labelOf = stepLabels(board, strokes);
  const strokeNamed = new Map(strokes.map((_, stroke) => [letters(stroke), stroke]));
  return ({ row, column }) => {
    const label = labelOf(row, column);
    return label ? { label, color: accent(strokeNamed.get(label.replace(/\d+/, "")) ?? 0) } : undefined;
  };
}

function paintMoves(frame: Frame, strokes: readonly Sequence[]): void {
  const { context } = frame;
  frame.scaled(CELL, () => {
    context.lineWidth = 1.4;
    strokes.forEach((sequence, stroke) => {
      if (sequence.length < 2) return;
      context.strokeStyle = mix(accent(stroke), frame.inks.ink, 0.15);
      context.stroke(new Path2D(movesPath(sequence.slice(-MOST_MOVES_DRAWN))));
    });
  });
}

function paintDiamonds(frame: Frame, board: Rows, tagOf: Tags): void {
  const { context, cell: size } = frame;
  frame.setFont(0.28 * size, 700);
  for (const cell of frame.cellsWith(board, DIAMOND)) {
    const tag = tagOf(cell);
    if (size < SMALLEST_SHAPED_CELL) {
      frame.fill(tag?.color ?? FREE_DIAMOND, cell);
    } else if (tag) {
      frame.disc(tag.color, cell, 0.56);
      if (size >= SMALLEST_LABELLED_CELL) frame.write(tag.label, frame.centre(cell), inkOn(tag.color), 0.48 * size);
    } else {
      traceDiamond(frame, cell, 0.62);
      Object.assign(context, { fillStyle: FREE_DIAMOND, strokeStyle: "#1b7ea3", lineWidth: size / 36 });
      context.fill();
      context.stroke();
    }
  }
}

/** An odd line's number is ringed, so that its colour is not all that tells. */
function paintNumbers(frame: Frame, oddRows: readonly number[], oddColumns: readonly number[]): void {
  const { x, y, inks, context } = frame;
  if (x.gutter === 0) return;
  const write = (index: number, point: Point, isOdd: boolean): void => {
    frame.setFont(12, isOdd ? 800 : 500);
    frame.write(String(index + 1), point, isOdd ? inks.hint : inks.quiet, frame.cell);
    if (!isOdd) return;
    context.beginPath();
    context.arc(point.x, point.y, 10, 0, 2 * Math.PI);
    Object.assign(context, { strokeStyle: inks.hint, lineWidth: 1.5 });
    context.stroke();
  };
  frame.within(x.start - GUTTER, y.start, x.start, y.end, () => {
    for (let row = y.first; row < y.last; row++)
      write(row, { x: x.start - GUTTER / 2, y: frame.top(row + 0.5) }, oddRows.includes(row));
  });
  frame.within(x.start, y.start - GUTTER, x.end, y.start, () => {
    for (let column = x.first; column < x.last; column++)
      write(column, { x: frame.left(column + 0.5), y: y.start - GUTTER / 2 }, oddColumns.includes(column));
  });
}
