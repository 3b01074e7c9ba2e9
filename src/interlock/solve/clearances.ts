import type { Budget } from "../../core/budget.js";
import type { Assembly } from "../assembly.js";
import { ENDLESS, Runs } from "./runs.js";
import { TupleTable } from "./tuple-table.js";

/** The pair, and the displacement along each axis. */
const KEY_LENGTH = 4;
/** The table starts afresh at this size, since the positions of the search have the better claim to memory. */
const MOST_REMEMBERED = 2 ** 18;

/** How far each pair of pieces can slide at each relative offset, measured once and then remembered. */
export class Clearances {
  /** What `find` found, in the order of `DIRECTIONS`. */
  readonly rooms = new Int32Array(6);
  readonly cellCounts: readonly number[];
  readonly axisCount: number;
  readonly budget: Budget;
  private readonly runs: Runs[] = [];
  private readonly known: TupleTable;
  private readonly key = new Int32Array(KEY_LENGTH);

  constructor(assembly: Assembly, budget: Budget) {
    this.budget = budget;
    this.axisCount = assembly.axisCount;
    for (let axis = 0; axis < this.axisCount; axis++) this.runs.push(new Runs(assembly, axis, budget));
    this.cellCounts = this.runs[0].cellCounts;
    this.known = new TupleTable(budget, KEY_LENGTH, this.rooms.length);
  }

  lengthOf(piece: number, axis: number): number {
    return this.runs[axis].high[piece] - this.runs[axis].low[piece];
  }

  /** Sets `rooms` for a piece that has moved by (x, y, z) more than the other has. */
  find(piece: number, other: number, x: number, y: number, z: number): void {
    const { key, known, rooms, runs, axisCount } = this;
    key[0] = piece * this.cellCounts.length + other;
    key[1] = x;
    key[2] = y;
    key[3] = z;
    let axesApart = 0;
    for (let axis = 0; axis < axisCount; axis++) {
      const { low, high } = runs[axis];
      if (low[piece] + key[1 + axis] >= high[other] || high[piece] + key[1 + axis] <= low[other]) axesApart++;
    }
    if (axesApart > 1) {
      for (let direction = 0; direction < rooms.length; direction++) rooms[direction] = ENDLESS;
      return;
    }
    if (known.count === MOST_REMEMBERED) known.clear();
    const { count } = known;
    const start = known.intern(key) * known.stride + KEY_LENGTH;
    const { rows } = known;
    for (let axis = 0; axis < axisCount && known.count > count; axis++) {
      runs[axis].measure(piece, other, key[1 + axis], key[1 + ((axis + 1) % 3)], key[1 + ((axis + 2) % 3)]);
      rows[start + 2 * axis] = runs[axis].behind;
      rows[start + 2 * axis + 1] = runs[axis].ahead;
    }
    for (let direction = 0; direction < 2 * axisCount; direction++) rooms[direction] = rows[start + direction];
  }
}
