// Finds whether some pieces split, and nothing else. Unlike the solver's search it needs no plan, let alone a shortest,
// so it goes depth first, a cell at a time, and moves only the least sets that can move in a positive direction. Any other
// set can follow them, one strongly connected block after another, and to move a set back is to move the rest on.
import type { Budget } from "../../../core/budget.js";
import { TupleTable } from "../../solve/tuple-table.js";
import { type Contacts, EVER, lowestOf, MOST_MEMBERS, STEPS } from "./contacts.js";

export const LOCKED = 0;
export const UNDECIDED = -1;

export class Shaker {
  /** How many positions all searches have visited. */
  visited = 0;
  private readonly contacts: Contacts;
  private readonly budget: Budget;
  /** By the number of members. */
  private readonly tables: TupleTable[] = [];
  private readonly key = new Int32Array(MOST_MEMBERS);
  private readonly waiting: number[] = [];

  constructor(contacts: Contacts, budget: Budget) {
    this.contacts = contacts;
    this.budget = budget;
  }

  /**
   * Moves two or more members about until some can be taken away, and returns those, or `LOCKED` or `UNDECIDED`.
   * The contacts are left at the last position.
   */
  split(members: number, mostPositions: number): number {
    const { contacts, waiting } = this;
    let count = 0;
    for (let rest = members; rest !== 0; rest &= rest - 1) count++;
    this.tables[count] ??= new TupleTable(this.budget, count, 0);
    const seen = this.tables[count];
    for (let positions = 0; positions < mostPositions && contacts.update(members); positions++) {
      this.visited++;
      this.budget.spend(2 * count);
      if (positions === 0) {
        seen.clear();
        this.remember(seen, members, 0, 0);
        waiting.length = 0;
      }
      for (let axis = 0; axis < 3; axis++) {
        if (!this.addMoves(seen, members, axis)) continue;
        // The position before had no way out, so this has one only if some piece has left another's way.
        const graph = EVER + 2 * axis;
        if (positions > 0 && (contacts.loosened & (3 << graph)) === 0) continue;
        const first = lowestOf(members);
        const side = contacts.reach(first, graph, members);
        const leaving = side === members ? contacts.reach(first, graph + 1, members) : side;
        if (leaving !== members) return leaving;
      }
      const row = waiting.pop();
      if (row === undefined) return LOCKED;
      for (let rest = members, at = row * count; rest !== 0; rest &= rest - 1) {
        contacts.position[lowestOf(rest)] = seen.rows[at++];
      }
    }
    return UNDECIDED;
  }

  /** False if nothing can move along the axis. */
  private addMoves(seen: TupleTable, members: number, axis: number): boolean {
    for (let rest = members; rest !== 0; ) {
      const behind = this.contacts.reach(lowestOf(rest), 2 * axis, members);
      const ahead = this.contacts.reach(lowestOf(rest), 2 * axis + 1, members);
      const block = ahead & behind;
      if (block === members) return false;
      if (block === ahead) this.remember(seen, members, block, STEPS[axis]);
      // What pushes the block cannot move without it.
      rest &= ~behind;
    }
    return true;
  }

  /** Queues the position after a move, if it is new. The first member is held still. */
  private remember(seen: TupleTable, members: number, moving: number, step: number): void {
    const { key } = this;
    const { position } = this.contacts;
    const drift = moving & members & -members ? step : 0;
    for (let rest = members, at = 0; rest !== 0; rest &= rest - 1) {
      key[at++] = position[lowestOf(rest)] + (moving & rest & -rest ? step : 0) - drift;
    }
    const known = seen.count;
    if (seen.intern(key) === known) this.waiting.push(known);
    this.budget.spend(2);
  }
}
