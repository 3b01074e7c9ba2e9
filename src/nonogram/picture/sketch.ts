// An artwork in the cells of one lattice, and how well it has come out.
import type { Artwork, Dot } from "./artwork.js";
import { type Lattice, outvoted, placeOf } from "./lattice.js";
import { BLANK } from "./painting.js";

export interface Manner {
  readonly scale: number;
  readonly isMirrored: boolean;
  /** If so, what is left blank of the subject gets an outline against it. */
  readonly hasGround: boolean;
  readonly weight: (typeof WEIGHTS)[number];
}

/**
 * Line logic finds little hold on thin, slanting lines. `joined` fills in where cells touch only by a corner, and `bold`
 * also makes lines two cells wide where there is room.
 */
export const WEIGHTS = ["thin", "joined", "bold"] as const;

const SPECK_FLAW = 0.7;
const ADDED_CELL_FLAW = 0.2;
const EROSION_COST = 2;
const HIDDEN_DOT_FLAW = 1.5;
const BLANK_EDGE_FLAW = 20;
/** A cell that is less sure than this gives way to its neighbours if it stands alone, and if it sticks out. */
const [SURE_SPECK, SURE_PIP] = [0.6, 0.25];
/** How badly any other ink would suit a cell of each of these. */
const FIRMNESS = { outline: 0.6, dot: 1, eye: 3 };
/** Steps down and to the right, sides first. */
const DOWN = [0, 1, 0, -1, 1, 1, -1, -1];
const RIGHT = [1, 0, -1, 0, 1, -1, 1, -1];
const [SIDES, ALL_AROUND] = [4, 8];

export class Sketch {
  readonly columns: number;
  readonly rows: number;
  /** By cell. */
  readonly inks: Uint8Array;
  /** In cells that look wrong. */
  flaw: number;
  /** By cell and ink. */
  private readonly misfits: Float32Array;
  /** By cell: 1 within the subject. */
  private readonly inside: Uint8Array;
  private readonly artwork: Artwork;
  private readonly lattice: Lattice;
  private readonly manner: Manner;

  constructor(artwork: Artwork, lattice: Lattice, manner: Manner) {
    [this.artwork, this.lattice, this.manner] = [artwork, lattice, manner];
    [this.columns, this.rows] = [lattice.xs.length - 1, lattice.ys.length - 1];
    ({ winners: this.inks, misfits: this.misfits } = artwork.inks.count(lattice));
    this.flaw = lattice.strain + outvoted(lattice.xs, lattice.ys, artwork) / manner.scale ** 2;
    this.inside = artwork.silhouette.count(lattice).winners;
    this.tidy();
    if (artwork.inks.kinds > 2) this.mergeCrumbs();
    if (manner.hasGround) this.outline();
    if (manner.weight !== "thin") this.joinCorners();
    if (manner.weight === "bold") this.embolden();
    for (const dot of artwork.dots) if (!manner.isMirrored || 2 * dot.x <= artwork.inks.width + 1) this.stamp(dot);
    if (manner.isMirrored) this.mirror();
    this.flaw += BLANK_EDGE_FLAW * this.blankEdges();
  }

  /** How much it would show if mending gave a cell this ink. Undefined stands for a cell beyond the lattice. */
  costOf(cell: number | undefined, ink: number): number {
    if (cell === undefined) return 1;
    if (ink !== BLANK) return this.misfit(cell, ink);
    // Line logic likes a thin line shortened as well as thickened, but the picture does not.
    const [column, row] = [cell % this.columns, Math.floor(cell / this.columns)];
    const isOnEdge = column === 0 || row === 0 || column === this.columns - 1 || row === this.rows - 1;
    const isThin = this.count(this.inks, cell, BLANK, ALL_AROUND) >= 5;
    return this.misfit(cell, ink) + (isThin ? EROSION_COST * (isOnEdge ? 4 : 1) : 0);
  }

  /** From 0 if the ink would do as well as the cell's own, to 1 and more if it would be plainly wrong. */
  private misfit(cell: number, ink: number): number {
    return this.misfits[cell * this.artwork.inks.kinds + ink];
  }

  /** Removes the crumbs of lines that were too thin to keep, and the pips on curves. */
  private tidy(): void {
    const { inks, inside } = this;
    for (let cell = 0; cell < inks.length; cell++) {
      const isSpeck = this.count(inks, cell, inks[cell], ALL_AROUND) === 0;
      if (isSpeck) this.flaw += SPECK_FLAW;
      for (let side = 0; side < 2; side++) {
        const other = this.neighbor(inks, cell, side);
        if (other === inks[cell]) continue;
        const isPip = this.count(inks, cell, other, SIDES) === 3 && this.count(inks, cell, other, ALL_AROUND) === 5;
        if (this.misfit(cell, other) >= (isSpeck ? SURE_SPECK : isPip && this.isOffCorners(cell) ? SURE_PIP : 0))
          continue;
        this.insist(cell, other, 0);
        if (other === BLANK && this.count(inside, cell, 0, SIDES) >= 3) inside[cell] = 0;
      }
      if (inks[cell] !== BLANK) inside[cell] = 1;
    }
  }

  /** In colour, a lone cell of an ink, or two on the rim, take the ink beside them. */
  private mergeCrumbs(): void {
    const { inks } = this;
    for (let cell = 0; cell < inks.length; cell++) {
      if (inks[cell] === BLANK || this.count(inks, cell, inks[cell], ALL_AROUND) > Number(this.isOnRim(cell))) continue;
      let [best, most] = [inks[cell], 1];
      for (let ink = 1; ink < this.artwork.inks.kinds; ink++) {
        const count = this.count(inks, cell, ink, ALL_AROUND);
        if (count > most) [best, most] = [ink, count];
      }
      this.insist(cell, best, 0);
    }
  }

  /** True unless the cell's like lie at opposite corners of it, as along a slanting line. */
  private isOffCorners(cell: number): boolean {
    const isLike = (way: number): boolean => this.neighbor(this.inks, cell, way) === this.inks[cell];
    return !((isLike(4) && isLike(7)) || (isLike(5) && isLike(6)));
  }

  private outline(): void {
    const { xs, ys } = this.lattice;
    for (let cell = 0; cell < this.inks.length; cell++) {
      if (!this.inside[cell] || this.inks[cell] !== BLANK || !this.isOnRim(cell)) continue;
      const [column, row] = [cell % this.columns, Math.floor(cell / this.columns)];
      const ink = this.artwork.outlineAt((xs[column] + xs[column + 1]) >> 1, (ys[row] + ys[row + 1]) >> 1);
      this.insist(cell, ink, FIRMNESS.outline);
    }
  }

  private joinCorners(): void {
    const { inks, inside, columns } = this;
    const before = inks.slice();
    for (let cell = 0; cell + columns < inks.length; cell++) {
      for (const right of [1, -1]) {
        const [ink, gaps] = [before[cell], [cell + right, cell + columns]];
        if (ink === BLANK || this.neighbor(before, cell, right > 0 ? 4 : 5) !== ink) continue;
        if (gaps.some((gap) => inks[gap] !== BLANK)) continue;
        // A gap in a thin white line stays open.
        const [gap] = gaps.sort(
          (one, other) => this.misfit(one, ink) - inside[one] - this.misfit(other, ink) + inside[other],
        );
        if (this.count(before, gap, BLANK, ALL_AROUND) < 4) continue;
        this.flaw += ADDED_CELL_FLAW;
        this.insist(gap, ink, 0);
      }
    }
  }

  private embolden(): void {
    const { inks, columns, rows } = this;
    const before = inks.slice();
    before.forEach((ink, cell) => {
      const towardMiddle = [2 * (cell % columns) < columns ? 0 : 2, 2 * Math.floor(cell / columns) < rows ? 1 : 3];
      for (const way of ink === BLANK ? [] : towardMiddle) {
        const stride = DOWN[way] * columns + RIGHT[way];
        const hasRoom = [1, 2, 3].every((steps) => before[cell + steps * stride] === BLANK);
        if (!hasRoom || this.neighbor(before, cell, way ^ 2) !== BLANK || inks[cell + stride] !== BLANK) continue;
        this.flaw += ADDED_CELL_FLAW;
        this.insist(cell + stride, ink, 0);
      }
    });
  }

  /** Puts a dot where it belongs, or a cell further if it would be lost there in its own ink or break the rim. */
  private stamp(dot: Dot): void {
    const { inks, columns, rows } = this;
    const column = placeOf(dot.x, this.lattice.xs) - dot.columns / 2;
    const row = placeOf(dot.y, this.lattice.ys) - dot.rows / 2;
    const hasTwin = this.manner.isMirrored && columns - 2 * column - dot.columns > 1;
    let best = { cells: [] as number[], cost: Infinity };
    for (let top = Math.max(Math.round(row) - 1, 0); top <= Math.min(Math.round(row) + 1, rows - dot.rows); top++) {
      for (
        let left = Math.max(Math.round(column) - 1, 0);
        left <= Math.min(Math.round(column) + 1, columns - dot.columns);
        left++
      ) {
        const cells: number[] = [];
        for (let at = 0; at < dot.columns * dot.rows; at++)
          cells.push((top + Math.floor(at / dot.columns)) * columns + left + (at % dot.columns));
        const touches = (ways: number): number =>
          Number(cells.some((cell) => this.count(inks, cell, dot.ink, ways) > 0));
        const meetsTwin = hasTwin && 2 * (left + dot.columns) >= columns;
        const hiddenness =
          touches(SIDES) +
          0.3 * touches(ALL_AROUND) +
          2 * Number(meetsTwin) +
          Number(cells.some((cell) => this.isOnRim(cell)));
        const cost = (left - column) ** 2 + (top - row) ** 2 + HIDDEN_DOT_FLAW * hiddenness;
        if (cost < best.cost) best = { cells, cost };
      }
    }
    if (best.cells.length === 0) return;
    this.flaw += dot.isEye ? best.cost : Math.min(best.cost, 1) / 2;
    if (!dot.isEye && best.cost >= HIDDEN_DOT_FLAW) return;
    for (const cell of best.cells) this.insist(cell, dot.ink, dot.isEye ? FIRMNESS.eye : FIRMNESS.dot);
  }

  private mirror(): void {
    const { kinds } = this.artwork.inks;
    for (let cell = 0; cell < this.inks.length; cell++) {
      const twin = cell + this.columns - 1 - 2 * (cell % this.columns);
      if (twin >= cell) continue;
      this.inks[cell] = this.inks[twin];
      this.misfits.copyWithin(cell * kinds, twin * kinds, (twin + 1) * kinds);
    }
  }

  private blankEdges(): number {
    const { inks, columns, rows } = this;
    const isBlank = (first: number, stride: number, length: number): number => {
      for (let at = 0; at < length; at++) if (inks[first + at * stride] !== BLANK) return 0;
      return 1;
    };
    return (
      isBlank(0, 1, columns) +
      isBlank(inks.length - columns, 1, columns) +
      isBlank(0, columns, rows) +
      isBlank(columns - 1, columns, rows)
    );
  }

  private insist(cell: number, ink: number, firmness: number): void {
    const { kinds } = this.artwork.inks;
    this.inks[cell] = ink;
    this.misfits.fill(firmness, cell * kinds, (cell + 1) * kinds)[cell * kinds + ink] = 0;
  }

  private isOnRim(cell: number): boolean {
    return this.manner.hasGround && this.count(this.inside, cell, 0, SIDES) > 0;
  }

  private count(values: Uint8Array, cell: number, value: number, ways: number): number {
    let count = 0;
    for (let way = 0; way < ways; way++) if (this.neighbor(values, cell, way) === value) count++;
    return count;
  }

  /** Beyond the edges lies 0. */
  private neighbor(values: Uint8Array, cell: number, way: number): number {
    const column = (cell % this.columns) + RIGHT[way];
    const other = cell + DOWN[way] * this.columns + RIGHT[way];
    return column < 0 || column >= this.columns || other < 0 || other >= values.length ? 0 : values[other];
  }
}
