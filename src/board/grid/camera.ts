// Which part of a grid is on the screen, and how large. Lengths are in CSS pixels.

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The grid that the camera looks at. */
export interface Subject {
  readonly width: number;
  readonly height: number;
  /** The room that its labels need, left of it and above, at a size of cell. They stay in view as it moves. */
  gutters?(cell: number): Point;
  /** It starts with cells of at least this size, even if it then does not fit. */
  readonly smallestCell?: number;
  readonly largestCell?: number;
}

/** How the grid lies along one direction of the screen. */
export interface Span {
  /** Where cell 0 begins, which may be out of view. */
  readonly origin: number;
  /** Where the visible part begins and ends. */
  readonly start: number;
  readonly end: number;
  /** The cells that are visible, from `first` up to but not including `last`. */
  readonly first: number;
  readonly last: number;
  /** How much of the gutter is visible before `start`, and how far its labels are pulled towards the grid. */
  readonly gutter: number;
  readonly gutterScroll: number;
  /** How far the grid could move. */
  readonly slack: number;
}

export const MARGIN = 8;
/** For each frame. */
const CREEP = 3;
const [LEAST_CELL, MOST_CELL, USUAL_LARGEST_CELL] = [1, 120, 48];
/** Labels that would take more of the screen than this scroll on their own. */
const MOST_GUTTER_SHARE = 0.4;

class Axis {
  view = 0;
  scroll = 0;
  gutterScroll = 0;

  span(cells: number, cell: number, fullGutter: number): Span {
    const [room, length] = [Math.max(this.view - 2 * MARGIN, 1), cells * cell];
    const gutter = Math.min(fullGutter, Math.max(MOST_GUTTER_SHARE * room, room - length));
    const visible = Math.min(length, room - gutter);
    const start = Math.round(MARGIN + gutter + (room - gutter - visible) / 2);
    const slack = length - visible;
    this.scroll = clamped(this.scroll, 0, slack);
    this.gutterScroll = clamped(this.gutterScroll, 0, fullGutter - gutter);
    const { scroll, gutterScroll } = this;
    const [first, last] = [Math.floor(scroll / cell), Math.min(cells, Math.ceil((scroll + visible) / cell))];
    return {
      origin: start - Math.round(scroll),
      start,
      end: start + visible,
      first,
      last,
      gutter,
      gutterScroll,
      slack,
    };
  }
}

export class Camera {
  subject: Subject;
  private readonly across = new Axis();
  private readonly down = new Axis();
  /** Undefined until the user zooms. */
  private zoomedCell?: number;

  constructor(subject: Subject) {
    this.subject = subject;
  }

  get cell(): number {
    return this.zoomedCell ?? Math.max(this.fittingCell(), this.subject.smallestCell ?? LEAST_CELL);
  }

  get layout(): { readonly cell: number; readonly x: Span; readonly y: Span } {
    const { cell, subject } = this;
    const gutters = subject.gutters?.(cell) ?? { x: 0, y: 0 };
    return {
      cell,
      x: this.across.span(subject.width, cell, gutters.x),
      y: this.down.span(subject.height, cell, gutters.y),
    };
  }

  /** Whether any cells or labels are out of view. */
  get canPan(): boolean {
    const { cell, x, y } = this.layout;
    const gutters = this.subject.gutters?.(cell) ?? { x: 0, y: 0 };
    return x.slack > 0 || y.slack > 0 || x.gutter < gutters.x || y.gutter < gutters.y;
  }

  resize(width: number, height: number): void {
    this.across.view = width;
    this.down.view = height;
  }

  /** Shows the whole grid; or if it is showing already, goes back to how it started. */
  fit(): void {
    const fitting = this.fittingCell();
    this.zoomedCell = fitting < (this.subject.smallestCell ?? 0) && fitting !== this.zoomedCell ? fitting : undefined;
  }

  reset(): void {
    this.zoomedCell = undefined;
    for (const axis of [this.across, this.down]) axis.scroll = axis.gutterScroll = 0;
  }

  /** The place under `about` stays there. */
  zoom(factor: number, about: Point = { x: this.across.view / 2, y: this.down.view / 2 }): void {
    const before = this.placeAt(about);
    this.zoomedCell = clamped(this.cell * factor, Math.min(this.fittingCell(), this.cell), MOST_CELL);
    const { cell, x, y } = this.layout;
    this.across.scroll = before.column * cell - (about.x - x.start);
    this.down.scroll = before.row * cell - (about.y - y.start);
  }

  /** Drags the grid. A drag that began on labels, and runs across them, moves those instead. */
  pan(by: Point, from?: Point): void {
    const { x, y } = this.layout;
    if (from && from.x < x.start) this.across.gutterScroll += by.x;
    else this.across.scroll -= by.x;
    if (from && from.y < y.start) this.down.gutterScroll += by.y;
    else this.down.scroll -= by.y;
  }

  /** Moves a little toward a point that is beyond the visible cells. False if there is nowhere to go. */
  creepToward(point: Point): boolean {
    const { x, y } = this.layout;
    const pull = (at: number, { start, end }: Span): number => CREEP * Math.sign(clamped(at, start, end) - at);
    this.pan({ x: pull(point.x, x), y: pull(point.y, y) });
    const after = this.layout;
    return after.x.origin !== x.origin || after.y.origin !== y.origin;
  }

  reveal({ row, column }: Partial<Cell>): void {
    const { cell, x, y } = this.layout;
    for (const [axis, span, index] of [
      [this.across, x, column],
      [this.down, y, row],
    ] as const) {
      if (index === undefined) continue;
      axis.scroll = clamped(axis.scroll, (index + 2) * cell - (span.end - span.start), (index - 1) * cell);
    }
  }

  /** In cells, with fractions, and beyond the grid too. */
  placeAt(point: Point): Cell {
    const { cell, x, y } = this.layout;
    return { row: (point.y - y.origin) / cell, column: (point.x - x.origin) / cell };
  }

  isOnGrid(point: Point): boolean {
    const { x, y } = this.layout;
    return point.x >= x.start && point.x < x.end && point.y >= y.start && point.y < y.end;
  }

  /** The visible cell nearest to a point. */
  cellAt(point: Point): Cell {
    const { x, y } = this.layout;
    const { row, column } = this.placeAt(point);
    return {
      row: clamped(Math.floor(row), y.first, y.last - 1),
      column: clamped(Math.floor(column), x.first, x.last - 1),
    };
  }

  private fittingCell(): number {
    const { width, height, gutters, largestCell = USUAL_LARGEST_CELL } = this.subject;
    const [roomAcross, roomDown] = [this.across.view - 2 * MARGIN, this.down.view - 2 * MARGIN];
    const bare = Math.min(roomAcross / width, roomDown / height, largestCell);
    for (let cell = Math.floor(bare); cell > LEAST_CELL; cell--) {
      const { x, y } = gutters?.(cell) ?? { x: 0, y: 0 };
      if (x + width * cell <= roomAcross && y + height * cell <= roomDown) return cell;
    }
    return LEAST_CELL;
  }
}

export function clamped(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function isSameCell(one: Cell | undefined, other: Cell | undefined): boolean {
  return one?.row === other?.row && one?.column === other?.column;
}
