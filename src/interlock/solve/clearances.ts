import type { Budget } from "../../core/budget.js";
import type { Assembly } from "../assembly.js";
import { ENDLESS, Runs } from "./runs.js";
import { TupleTable } from "./tuple-table.js";

/** The pair of bodies, and the displacement along each axis. */
const KEY_LENGTH = 4;
/** The table starts afresh at this size, since the positions of the search have the better claim to memory. */
const MOST_REMEMBERED = 2 ** 18;

/**
 * How far each pair of pieces can slide at each relative offset, measured once and then remembered. The first pieces
 * are the assembly's own, its bodies. Further ones are copies of those, and share what is known of them.
 */
export class Clearances {
  /** What `find` found, in the order of `DIRECTIONS`. */
  readonly rooms = new Int32Array(6);
  /** By piece. */
  readonly cellCounts: number[];
  readonly axisCount: number;
  readonly budget: Budget;
  private readonly runs: Runs[] = [];
  private readonly bodyCount: number;
  /** By piece: its body, and how far it is from there along each axis. */
  private readonly copies: number[] = [];
  private readonly known: TupleTable;
  private readonly key = new Int32Array(KEY_LENGTH);

  constructor(assembly: Assembly, budget: Budget) {
    this.budget = budget;
    this.axisCount = assembly.axisCount;
    for (let axis = 0; axis < this.axisCount; axis++) this.runs.push(new Runs(assembly, axis, budget));
    this.bodyCount = assembly.names.length;
    this.cellCounts = [];
    for (let body = 0; body < this.bodyCount; body++) this.addCopy(body, 0, 0, 0);
    this.known = new TupleTable(budget, KEY_LENGTH, this.rooms.length);
  }

  /** Returns the new piece. */
  addCopy(body: number, x: number, y: number, z: number): number {
    this.copies.push(body, x, y, z);
    return this.cellCounts.push(this.runs[0].cellCounts[body]) - 1;
  }

  lengthOf(piece: number, axis: number): number {
    const body = this.copies[KEY_LENGTH * piece];
    return this.runs[axis].high[body] - this.runs[axis].low[body];
  }

  /** Sets `rooms` for a piece that has moved by (x, y, z) more than the other has. */
  find(piece: number, other: number, x: number, y: number, z: number): void {
    const { key, known, rooms, runs, axisCount, copies } = this;
    const at = KEY_LENGTH * piece;
    const otherAt = KEY_LENGTH * other;
    const body = copies[at];
    const otherBody = copies[otherAt];
    key[0] = body * this.bodyCount + otherBody;
    key[1] = x + copies[at + 1] - copies[otherAt + 1];
    key[2] = y + copies[at + 2] - copies[otherAt + 2];
    key[3] = z + copies[at + 3] - copies[otherAt + 3];
    let axesApart = 0;
    for (let axis = 0; axis < axisCount; axis++) {
      const { low, high } = runs[axis];
      if (low[body] + key[1 + axis] >= high[otherBody] || high[body] + key[1 + axis] <= low[otherBody]) axesApart++;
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
      runs[axis].measure(body, otherBody, key[1 + axis], key[1 + ((axis + 1) % 3)], key[1 + ((axis + 2) % 3)]);
      rows[start + 2 * axis] = runs[axis].behind;
      rows[start + 2 * axis + 1] = runs[axis].ahead;
    }
    for (let direction = 0; direction < 2 * axisCount; direction++) rooms[direction] = rows[start + direction];
  }
}
