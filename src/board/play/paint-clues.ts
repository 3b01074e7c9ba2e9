import { luminanceOf } from "../../drawing/scene.js";
import type { Clue, FinishedBlocks, Line, Puzzle } from "../../nonogram/index.js";
import { BLACK, blockLength, blockSymbol } from "../../nonogram/internal.js";
import type { Point, Span } from "../grid/camera.js";
import type { Frame } from "../grid/frame.js";
import type { Look } from "./look.js";

/** Beside smaller cells, numbers could not be read. */
const SMALLEST_LABELLED_CELL = 8;
/** On a middle tone, small white figures read better than black ones. They keep a contrast of 3 to 1 up to here. */
const LIGHTEST_UNDER_WHITE = 0.3;
const GAP = 4;
const MOST_NUMBERS_EXPECTED = 6;

/** A line that is picked out, as the subject of a hint or as one at fault. */
export interface FlaggedLine {
  readonly line: Line;
  readonly tone: "hint" | "fault";
  /** The numbers that matter, as indices into the clue. */
  readonly blocks?: readonly number[];
}

export interface ClueState {
  readonly finished?: FinishedBlocks;
  readonly flagged?: readonly FlaggedLine[];
}

export class CluePainter {
  private readonly puzzle: Puzzle;
  private readonly look: Look;
  private readonly longest: Point;

  constructor(puzzle: Puzzle, look: Look, keepsRoom = false) {
    const longestOf = (clues: readonly Clue[], length: number): number =>
      clues.reduce(
        (most, clue) => Math.max(most, clue.length),
        keepsRoom ? Math.min(Math.ceil(length / 3), MOST_NUMBERS_EXPECTED) : 1,
      );
    this.puzzle = puzzle;
    this.look = look;
    this.longest = {
      x: longestOf(puzzle.rows, puzzle.columns.length),
      y: longestOf(puzzle.columns, puzzle.rows.length),
    };
  }

  gutters(cell: number): Point {
    if (cell < SMALLEST_LABELLED_CELL) return { x: 0, y: 0 };
    const slot = this.slotAt(cell);
    return { x: this.longest.x * slot.x + GAP, y: this.longest.y * slot.y + GAP };
  }

  paint(frame: Frame, state: ClueState): void {
    const { x, y, cell } = frame;
    if (cell < SMALLEST_LABELLED_CELL) return;
    frame.setFont(fontSizeAt(cell));
    frame.within(x.start - x.gutter, y.start, x.start, y.end, () => this.paintSide(frame, "row", x, y, state));
    frame.within(x.start, y.start - y.gutter, x.end, y.start, () => this.paintSide(frame, "column", y, x, state));
  }

  /** The room for one number: across in a row's clue, and down in a column's. */
  private slotAt(cell: number): Point {
    const size = fontSizeAt(cell);
    return this.look.isPlain
      ? { x: Math.ceil(1.65 * size), y: Math.ceil(1.25 * size) }
      : { x: Math.ceil(1.9 * size), y: Math.ceil(1.45 * size) };
  }

  private paintSide(
    frame: Frame,
    kind: Line["kind"],
    along: Span,
    across: Span,
    { finished, flagged }: ClueState,
  ): void {
    const { context, cell, inks, cursor } = frame;
    const isRow = kind === "row";
    const slot = this.slotAt(cell)[isRow ? "x" : "y"];
    const size = isRow ? { x: slot, y: cell } : { x: cell, y: slot };
    const edge = along.start - along.gutter;
    const slots = Math.floor((along.gutter - GAP) / slot);
    for (let index = across.first; index < across.last; index++) {
      const middle = across.origin + (index + 0.5) * cell;
      const pointAt = (place: number): Point => (isRow ? { x: place, y: middle } : { x: middle, y: place });
      const flag = flagged?.find(({ line }) => line.kind === kind && line.index === index);
      if (flag || cursor?.[kind] === index) {
        context.fillStyle = inks[flag ? (`${flag.tone}Wash` as const) : "accentWash"];
        if (isRow) context.fillRect(edge, middle - cell / 2, along.gutter, cell);
        else context.fillRect(middle - cell / 2, edge, cell, along.gutter);
      }
      const clue = this.puzzle[`${kind}s`][index];
      const ticks = finished?.[`${kind}s`][index];
      // A clue scrolls only as far as it is too long, so that no line ever looks empty.
      const excess = Math.max(clue.length - slots, 0);
      const skipped = Math.min(Math.ceil(along.gutterScroll / slot), excess);
      const [first, last] = [excess - skipped, clue.length - 1 - skipped];
      const centreOf = (block: number): Point => pointAt(along.start - GAP - (last - block + 0.5) * slot);
      if (clue.length === 0) frame.write("0", centreOf(last), inks.quiet);
      for (let block = first; block <= last; block++) {
        const isCutOff = (block === first && first > 0) || (block === last && skipped > 0);
        if (isCutOff) frame.write(isRow ? "⋯" : "⋮", centreOf(block), inks.accent);
        else this.paintNumber(frame, clue[block], centreOf(block), size, ticks?.[block], flag?.blocks?.includes(block));
      }
    }
  }

  private paintNumber(
    frame: Frame,
    block: Clue[number],
    centre: Point,
    size: Point,
    isTicked?: boolean,
    isPicked?: boolean,
  ): void {
    const { context, inks } = frame;
    const { isPlain, palette, symbols } = this.look;
    const symbol = blockSymbol(block);
    const box = [centre.x - size.x / 2 + 1, centre.y - size.y / 2 + 1, size.x - 2, size.y - 2] as const;
    let color = isTicked ? inks.quiet : inks.ink;
    if (!isPlain) {
      context.fillStyle = palette[symbol] + (isTicked ? "30" : "");
      context.fillRect(...box);
      context.strokeStyle = inks.rule;
      context.lineWidth = 1;
      context.strokeRect(...box);
      if (!isTicked) color = luminanceOf(palette[symbol]) > LIGHTEST_UNDER_WHITE ? "#000000" : "#ffffff";
    }
    const suffix = symbols.length > 1 && symbol !== BLACK ? symbol.replace(/\d/, ":$&") : "";
    frame.write(blockLength(block) + suffix, centre, color, size.x - 2);
    if (isTicked) {
      const arm = 0.4 * fontSizeAt(frame.cell);
      context.beginPath();
      context.moveTo(centre.x - arm, centre.y + arm);
      context.lineTo(centre.x + arm, centre.y - arm);
      context.strokeStyle = inks.quiet;
      context.lineWidth = 1.25;
      context.stroke();
    }
    if (isPicked) {
      context.strokeStyle = inks.hint;
      context.lineWidth = 2;
      context.strokeRect(...box);
    }
  }
}

function fontSizeAt(cell: number): number {
  return Math.min(Math.round(5 + 0.33 * cell), 20);
}
