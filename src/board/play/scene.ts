// A nonogram on a grid, whether it is played, drawn or explained.
import { inkOn } from "../../drawing/scene.js";
import type { Grid, Puzzle } from "../../nonogram/index.js";
import { BACKGROUND, BLACK, LINES_PER_BOLD_LINE, OPEN, WHITE_RGB } from "../../nonogram/internal.js";
import { type Cell, MARGIN } from "../grid/camera.js";
import type { Frame } from "../grid/frame.js";
import type { Content } from "../grid/surface.js";
import { fillOf, inksOf, type Look } from "./look.js";
import { CluePainter, type ClueState } from "./paint-clues.js";

export interface Scene extends ClueState, Pick<Content, "basis" | "onStroke" | "focus" | "smallestCell"> {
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
export type Decoration = Pick<Scene, "flagged" | "focus" | "overlay" | "remark">;

const [SMALLEST_CROSSED_CELL, SMALLEST_LETTERED_CELL] = [7, 16];

export function contentOf(scene: Scene): Content {
  const { puzzle, look, isEdited } = scene;
  const clues = new CluePainter(puzzle, look, isEdited);
  return {
    ...scene,
    width: puzzle.columns.length,
    height: puzzle.rows.length,
    gutters: (cell) => clues.gutters(cell),
    paint: (frame) => paintCells(frame, scene),
    paintAround: (frame) => clues.paint(frame, scene),
  };
}

/** The picture alone, all in view, without clues or rules. */
export function bareContentOf({ puzzle, look, cells }: Scene): Content {
  const paint = (frame: Frame): void => {
    const inks = inksOf(look, frame.inks, true);
    frame.fillAll(inks.paper);
    frame.eachRun(cells, (symbol, row, column, length) => {
      if (symbol !== OPEN && symbol !== BACKGROUND) frame.fill(fillOf(look, symbol, inks), { row, column }, length);
    });
  };
  // Without a margin of paper, ink at the edge would run into a dark page.
  const paintAround = ({ context, inks, x, y }: Frame): void => {
    Object.assign(context, { strokeStyle: inksOf(look, inks, true).paper, lineWidth: MARGIN });
    context.strokeRect(x.start - MARGIN / 2, y.start - MARGIN / 2, x.end - x.start + MARGIN, y.end - y.start + MARGIN);
  };
  return { width: puzzle.columns.length, height: puzzle.rows.length, paint, paintAround };
}

function paintCells(frame: Frame, { puzzle, look, cells, isPicture, flagged = [], overlay }: Scene): void {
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
