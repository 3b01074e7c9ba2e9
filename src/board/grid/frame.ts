import { inkOn } from "../../drawing/scene.js";
import type { Camera, Cell, Point, Span } from "./camera.js";
import type { Inks } from "./inks.js";

const FONT = "system-ui, sans-serif";
/** Rules would hide cells smaller than this. */
const SMALLEST_RULED_CELL = 5;

/** One painting of a board, with the strokes that all boards share. */
export class Frame {
  readonly context: CanvasRenderingContext2D;
  readonly cell: number;
  readonly x: Span;
  readonly y: Span;
  /** A painter may change them for what it paints. */
  inks: Inks;
  /** Under the pointer or the keyboard. */
  readonly cursor?: Cell;
  private readonly camera: Camera;
  private readonly density = devicePixelRatio;

  constructor(context: CanvasRenderingContext2D, camera: Camera, inks: Inks, cursor?: Cell) {
    this.context = context;
    this.camera = camera;
    this.inks = inks;
    this.cursor = cursor;
    ({ cell: this.cell, x: this.x, y: this.y } = camera.layout);
  }

  /** On a pixel of the screen, so that neighbours meet without a seam. */
  left(column: number): number {
    return Math.round((this.x.origin + column * this.cell) * this.density) / this.density;
  }

  top(row: number): number {
    return Math.round((this.y.origin + row * this.cell) * this.density) / this.density;
  }

  centre({ row, column }: Cell): Point {
    return { x: this.left(column + 0.5), y: this.top(row + 0.5) };
  }

  /** Paints within a rectangle only. */
  within(left: number, top: number, right: number, bottom: number, paint: () => void): void {
    const { context } = this;
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    paint();
    context.restore();
  }

  /** Calls back for each visible run of equal symbols in a row. */
  eachRun(grid: readonly string[], visit: (symbol: string, row: number, column: number, length: number) => void): void {
    const { x, y } = this;
    for (let row = y.first; row < y.last; row++) {
      const text = grid[row];
      for (let start = x.first, end = start; start < x.last; start = end) {
        while (end < x.last && text[end] === text[start]) end++;
        visit(text[start], row, start, end - start);
      }
    }
  }

  /** Calls back for each visible cell, but for those that hold `blank`. */
  eachCell(grid: readonly string[], blank: string, visit: (cell: Cell, symbol: string) => void): void {
    this.eachRun(grid, (symbol, row, start, length) => {
      if (symbol !== blank) for (let column = start; column < start + length; column++) visit({ row, column }, symbol);
    });
  }

  /** The visible cells that hold a symbol. */
  cellsWith(grid: readonly string[], wanted: string): Cell[] {
    const cells: Cell[] = [];
    this.eachRun(grid, (symbol, row, start, length) => {
      if (symbol === wanted) for (let column = start; column < start + length; column++) cells.push({ row, column });
    });
    return cells;
  }

  fill(color: string, { row, column }: Cell, width = 1, height = 1): void {
    const [left, top] = [this.left(column), this.top(row)];
    this.context.fillStyle = color;
    this.context.fillRect(left, top, this.left(column + width) - left, this.top(row + height) - top);
  }

  /** A whole row or column, but for `inset` of a cell along each side. */
  fillLine(color: string, kind: keyof Cell, index: number, inset = 0): void {
    const { width, height } = this.camera.subject;
    if (kind === "row") this.fill(color, { row: index + inset, column: 0 }, width, 1 - 2 * inset);
    else this.fill(color, { row: 0, column: index + inset }, 1 - 2 * inset, height);
  }

  fillAll(color: string): void {
    this.fill(color, { row: 0, column: 0 }, this.camera.subject.width, this.camera.subject.height);
  }

  outline(color: string, { row, column }: Cell, width = 1, height = 1, thickness = 2): void {
    const { context } = this;
    const [left, top] = [this.left(column), this.top(row)];
    context.strokeStyle = color;
    context.lineWidth = thickness;
    context.strokeRect(
      left + thickness / 2,
      top + thickness / 2,
      this.left(column + width) - left - thickness,
      this.top(row + height) - top - thickness,
    );
  }

  /** `share` is the size, as a share of the cell's. */
  crosses(color: string, cells: readonly Cell[], share = 0.34): void {
    const { context } = this;
    const arm = (share * this.cell) / 2;
    context.beginPath();
    for (const cell of cells) {
      const { x, y } = this.centre(cell);
      context.moveTo(x - arm, y - arm);
      context.lineTo(x + arm, y + arm);
      context.moveTo(x + arm, y - arm);
      context.lineTo(x - arm, y + arm);
    }
    context.strokeStyle = color;
    context.lineWidth = Math.max(1, this.cell / 18);
    context.stroke();
  }

  disc(color: string, cell: Cell, share: number): void {
    const { x, y } = this.centre(cell);
    this.context.fillStyle = color;
    this.context.beginPath();
    this.context.arc(x, y, (share * this.cell) / 2, 0, 2 * Math.PI);
    this.context.fill();
  }

  /** A disc with a sign in it, which tells what its colour tells. */
  badge(color: string, cell: Cell, sign: string, scale = 1): void {
    this.disc(this.inks.paper, cell, 0.8 * scale);
    this.disc(color, cell, 0.68 * scale);
    this.setFont(scale * this.cell * (sign.length > 1 ? 0.38 : 0.5), 700);
    this.write(sign, this.centre(cell), inkOn(color));
  }

  /** Picks a cell out with a badge at its corner, so that what it holds still shows. */
  flag(color: string, cell: Cell, sign: string): void {
    this.outline(color, cell);
    this.badge(color, { row: cell.row - 0.36, column: cell.column + 0.36 }, sign, 0.55);
  }

  /** Every `boldEvery`th is bold, and so is the frame. */
  rules(boldEvery = Infinity): void {
    const { context, x, y, density } = this;
    const { width, height } = this.camera.subject;
    const thickness = Math.max(1, Math.floor(density)) / density;
    for (const isBold of this.cell < SMALLEST_RULED_CELL ? [true] : [false, true]) {
      const step = this.cell < SMALLEST_RULED_CELL ? Infinity : boldEvery;
      const isWanted = (at: number, count: number): boolean => (at % step === 0 || at === count) === isBold;
      context.fillStyle = isBold ? this.inks.boldRule : this.inks.rule;
      for (let row = y.first; row <= y.last; row++) {
        if (isWanted(row, height)) context.fillRect(x.start, this.top(row), x.end - x.start + 1, thickness);
      }
      for (let column = x.first; column <= x.last; column++) {
        if (isWanted(column, width)) context.fillRect(this.left(column), y.start, thickness, y.end - y.start + 1);
      }
    }
  }

  /** Paints with `unit` lengths to a cell, from the corner of the grid. */
  scaled(unit: number, paint: () => void): void {
    const { context } = this;
    context.save();
    context.transform(this.cell / unit, 0, 0, this.cell / unit, this.x.origin, this.y.origin);
    paint();
    context.restore();
  }

  setFont(size: number, weight = 600): void {
    this.context.font = `${weight} ${size.toFixed(1)}px ${FONT}`;
  }

  /** Centred on a point, and squeezed if it is wider than `mostWidth`. */
  write(text: string, { x, y }: Point, color: string, mostWidth?: number): void {
    this.context.fillStyle = color;
    this.context.fillText(text, x, y + 1, mostWidth);
  }
}
