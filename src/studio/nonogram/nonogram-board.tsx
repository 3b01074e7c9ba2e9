import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell } from "../../board/grid/camera.js";
import type { Frame } from "../../board/grid/frame.js";
import { fillOf, inksOf, type Look } from "../../board/play/look.js";
import { CluePainter, type ClueState } from "../../board/play/paint-clues.js";
import { inkOn } from "../../drawing/scene.js";
import type { Grid, Line, Puzzle } from "../../nonogram/index.js";
import {
  BACKGROUND,
  BLACK,
  blockText,
  LINES_PER_BOLD_LINE,
  lineName,
  OPEN,
  WHITE_RGB,
} from "../../nonogram/internal.js";
import { Board, type BoardProps } from "../board/board.js";
import { colorName } from "./words.js";

interface NonogramBoardProps
  extends ClueState,
    Pick<BoardProps, "label" | "basis" | "onStroke" | "focus" | "smallestCell"> {
  readonly puzzle: Puzzle;
  readonly look: Look;
  readonly cells: Grid;
  /** In a picture, a blank cell is just empty. Among a player's marks, it is crossed. */
  readonly isPicture?: boolean;
  /** Its clues keep changing, so they get room to grow, and the grid stays where it is. */
  readonly isEdited?: boolean;
  /** Paints over the cells. */
  overlay?(frame: Frame): void;
  /** What the overlay says of a cell. */
  remark?(cell: Cell): string | undefined;
}

/** What a hint or a step adds to the board. */
export type Decoration = Pick<NonogramBoardProps, "flagged" | "focus" | "overlay" | "remark">;

const [SMALLEST_CROSSED_CELL, SMALLEST_LETTERED_CELL] = [7, 16];

export function NonogramBoard(props: NonogramBoardProps): VNode {
  const { puzzle, look, cells, isPicture, isEdited, finished } = props;
  const clues = useMemo(() => new CluePainter(puzzle, look, isEdited), [puzzle, look, isEdited]);
  const stateOf = (symbol: string): string => {
    if (symbol === OPEN) return "open";
    if (symbol === BACKGROUND) return isPicture ? "blank" : "crossed";
    return look.symbols.length > 1 ? colorName(puzzle, symbol) : "filled";
  };
  const clueOf = (line: Line): ComponentChildren => {
    const clue = puzzle[`${line.kind}s`][line.index];
    const ticks = finished?.[`${line.kind}s`][line.index];
    return (
      <span>
        {lineName(line)}:{clue.length === 0 && " 0"}
        {clue.map((block, index) => [
          " ",
          ticks?.[index] ? (
            <s key={index}>
              {blockText(block)}
              <span class="unseen"> done</span>
            </s>
          ) : (
            blockText(block)
          ),
        ])}
      </span>
    );
  };
  const describe = (cell: Cell): ComponentChildren => (
    <>
      <strong>{[stateOf(cells[cell.row][cell.column]), props.remark?.(cell)].filter(Boolean).join(", ")}</strong>{" "}
      {clueOf({ kind: "row", index: cell.row })} {clueOf({ kind: "column", index: cell.column })}
    </>
  );
  return (
    <Board
      {...props}
      width={puzzle.columns.length}
      height={puzzle.rows.length}
      gutters={(cell) => clues.gutters(cell)}
      paint={(frame) => paintCells(frame, props)}
      paintAround={(frame) => clues.paint(frame, props)}
      describe={describe}
    />
  );
}

function paintCells(frame: Frame, { puzzle, look, cells, isPicture, flagged = [], overlay }: NonogramBoardProps): void {
  const inks = inksOf(look, frame.inks, isPicture);
  const isCrossed = !isPicture && frame.cell >= SMALLEST_CROSSED_CELL;
  const isLettered = !isPicture && look.symbols.length > 1 && frame.cell >= SMALLEST_LETTERED_CELL;
  const isTinted = look.palette[BACKGROUND] !== WHITE_RGB;
  const blank = isTinted ? look.palette[BACKGROUND] : isCrossed ? "transparent" : inks.rule;
  frame.inks = inks;
  frame.fillAll(inks.paper);
  if (frame.cursor && !isPicture)
    for (const kind of ["row", "column"] as const) frame.fillLine(inks.accentWash, kind, frame.cursor[kind]);
  for (const { line, tone } of flagged) frame.fillLine(inks[`${tone}Wash`], line.kind, line.index);
  frame.setFont(0.36 * frame.cell, 500);
  frame.eachRun(cells, (symbol, row, column, length) => {
    if (symbol === OPEN || (symbol === BACKGROUND && isPicture)) return;
    const fill = symbol === BACKGROUND ? blank : fillOf(look, symbol, inks);
    frame.fill(fill, { row, column }, length);
    if (!isLettered || symbol === BACKGROUND || (symbol === BLACK && !isTinted)) return;
    for (let at = column; at < column + length; at++)
      frame.write(symbol, frame.centre({ row, column: at }), `${inkOn(fill)}90`);
  });
  if (isCrossed) frame.crosses(isTinted ? `${inkOn(blank)}90` : inks.quiet, frame.cellsWith(cells, BACKGROUND));
  frame.rules(LINES_PER_BOLD_LINE);
  if (puzzle.givens) paintGivens(frame, puzzle.givens);
  overlay?.(frame);
}

function paintGivens(frame: Frame, givens: Grid): void {
  frame.eachCell(givens, OPEN, ({ row, column }) =>
    frame.fill(frame.inks.accent, { row: row + 0.1, column: column + 0.1 }, 0.2, 0.2),
  );
}
