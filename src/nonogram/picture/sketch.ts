// An artwork in the cells of one lattice, and how well it has come out.
import type { Artwork, Dot } from "./artwork.js";
import { type Lattice, outvoted } from "./lattice.js";
import { BLANK } from "./painting.js";
import type { Votes } from "./votes.js";

export interface Sketch {
  readonly columns: number;
  readonly rows: number;
  /** By cell. */
  readonly inks: Uint8Array;
  /** By cell and ink: from 0 if it would do as well as the cell's own, to 1 if it would be plainly wrong. */
  readonly misfits: Float32Array;
  /** In cells that look wrong. */
  readonly flaw: number;
}

export interface Manner {
  readonly scale: number;
  readonly isMirrored: boolean;
  /** If so, what is left blank of the subject gets an outline against it. */
  readonly hasGround: boolean;
}

const SPECK_FLAW = 0.7;
const HIDDEN_EYE_FLAW = 1.5;
const BLANK_EDGE_FLAW = 20;
const SIDES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const AROUND = [...SIDES, [1, 1], [1, -1], [-1, 1], [-1, -1]];

export function sketchOf(artwork: Artwork, lattice: Lattice, { scale, isMirrored, hasGround }: Manner): Sketch {
  const [columns, rows] = [lattice.xs.length - 1, lattice.ys.length - 1];
  const { kinds } = artwork.inks;
  const { winners: inks, misfits } = counted(artwork.inks, lattice);
  let flaw = lattice.strain + outvoted(lattice.xs, lattice.ys, artwork) / scale ** 2;
  const near = (cells: Uint8Array, cell: number, steps: number[][]): number[] =>
    steps.map(([down, right]) => {
      const column = (cell % columns) + right;
      return column < 0 || column >= columns ? BLANK : (cells[cell + down * columns + right] ?? BLANK);
    });
  const insist = (cell: number, ink: number, firmness: number): void => {
    inks[cell] = ink;
    for (let other = 0; other < kinds; other++) misfits[cell * kinds + other] = other === ink ? 0 : firmness;
  };

  const inside = counted(artwork.silhouette, lattice).winners.map(
    (isInside, cell) => isInside || Number(inks[cell] !== BLANK),
  );
  const isOnRim = (cell: number): boolean => hasGround && near(inside, cell, SIDES).includes(0);
  for (let cell = 0; cell < inks.length; cell++) {
    if (!inside[cell] || inks[cell] !== BLANK || !isOnRim(cell)) continue;
    const middle = (lines: readonly number[], at: number): number => (lines[at] + lines[at + 1]) >> 1;
    insist(
      cell,
      artwork.outlineAt(middle(lattice.xs, cell % columns), middle(lattice.ys, Math.floor(cell / columns))),
      0.6,
    );
  }
  for (let cell = 0; cell < inks.length; cell++) {
    const around = near(inks, cell, AROUND);
    if (around.includes(inks[cell])) continue;
    // What stands alone and is no dot is a crumb of some line, unless the cell is sure of it.
    flaw += SPECK_FLAW;
    if (misfits[cell * kinds + around[0]] < 0.6) insist(cell, around[0], 0);
  }

  const stamp = (dot: Dot): void => {
    const [column, row] = [placeOf(dot.x, lattice.xs) - dot.columns / 2, placeOf(dot.y, lattice.ys) - dot.rows / 2];
    let best = { cells: [] as number[], cost: Infinity };
    for (const [down, right] of [[0, 0], ...AROUND]) {
      const [left, top] = [Math.round(column) + right, Math.round(row) + down];
      if (left < 0 || top < 0 || left + dot.columns > columns || top + dot.rows > rows) continue;
      const cells = Array.from(
        { length: dot.columns * dot.rows },
        (_, at) => (top + Math.floor(at / dot.columns)) * columns + left + (at % dot.columns),
      );
      const touching = (steps: number[][]): number =>
        Number(cells.some((cell) => near(inks, cell, steps).includes(dot.ink)));
      const meetsTwin =
        isMirrored && 2 * (left + dot.columns) === columns && columns / 2 - column - dot.columns / 2 > 0.5;
      const cost =
        (left - column) ** 2 +
        (top - row) ** 2 +
        HIDDEN_EYE_FLAW * (touching(SIDES) + 0.3 * touching(AROUND) + Number(meetsTwin) + Number(cells.some(isOnRim)));
      if (cost < best.cost) best = { cells, cost };
    }
    if (best.cells.length === 0) return;
    if (dot.isEye || best.cost < HIDDEN_EYE_FLAW)
      for (const cell of best.cells) insist(cell, dot.ink, dot.isEye ? 3 : 1);
    flaw += dot.isEye ? best.cost : Math.min(best.cost, 1) / 2;
  };
  for (const dot of artwork.dots) if (!isMirrored || 2 * dot.x <= artwork.inks.width + 1) stamp(dot);

  for (let cell = 0; isMirrored && cell < inks.length; cell++) {
    const twin = cell + columns - 1 - 2 * (cell % columns);
    if (twin >= cell) continue;
    inks[cell] = inks[twin];
    misfits.copyWithin(cell * kinds, twin * kinds, (twin + 1) * kinds);
  }
  const edges = [
    (cell: number) => cell < columns,
    (cell: number) => cell >= inks.length - columns,
    (cell: number) => cell % columns === 0,
    (cell: number) => (cell + 1) % columns === 0,
  ];
  for (const isOnEdge of edges) if (!inks.some((ink, cell) => ink !== BLANK && isOnEdge(cell))) flaw += BLANK_EDGE_FLAW;
  return { columns, rows, inks, misfits, flaw };
}

function counted(votes: Votes, { xs, ys }: Lattice): { winners: Uint8Array; misfits: Float32Array } {
  const { kinds } = votes;
  const winners = new Uint8Array((xs.length - 1) * (ys.length - 1));
  const misfits = new Float32Array(winners.length * kinds);
  for (let row = 1, cell = 0; row < ys.length; row++) {
    for (let column = 1; column < xs.length; column++, cell++) {
      const first = cell * kinds;
      let total = 0;
      for (let kind = 0; kind < kinds; kind++) {
        misfits[first + kind] = votes.of(kind, xs[column - 1], ys[row - 1], xs[column], ys[row]);
        total += misfits[first + kind];
        if (misfits[first + kind] >= misfits[first + winners[cell]]) winners[cell] = kind;
      }
      if (total === 0) winners[cell] = BLANK;
      const most = misfits[first + winners[cell]];
      for (let kind = 0; kind < kinds; kind++) misfits[first + kind] = (most - misfits[first + kind]) / (total || 1);
    }
  }
  return { winners, misfits };
}

/** A pixel's place in cells. */
function placeOf(pixel: number, lines: readonly number[]): number {
  const line = Math.min(
    Math.max(
      lines.findLastIndex((at) => at <= pixel),
      0,
    ),
    lines.length - 2,
  );
  return line + (pixel - lines[line]) / (lines[line + 1] - lines[line] || 1);
}
