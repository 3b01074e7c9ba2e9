// Most assemblies of a puzzle do not come apart. All of them share what is measured of each pair of pieces, and the
// search gives up at the first set that is locked. Such a set is locked in every assembly that has it, so it is pared
// down to the pieces that it needs, and later assemblies that hold it are refused with no search.
import { allocate } from "../../../core/arrays.js";
import type { Budget } from "../../../core/budget.js";
import { NO_PIECE } from "../../assembly.js";
import { type Group, isWithinGroup, mayStayTogether } from "../../groups.js";
import { Clearances } from "../../solve/clearances.js";
import { type Part, sidesAfter } from "../../solve/part.js";
import { findSplit } from "../../solve/split.js";
import { TupleTable } from "../../solve/tuple-table.js";
import { boxAround, type Vector, volumeOf } from "../../space.js";
import { Contacts, MOST_MEMBERS } from "./contacts.js";
import { Locks } from "./locks.js";
import { LOCKED, Shaker, UNDECIDED } from "./shaker.js";

/** A rotated piece: its cells, with least coordinates 0. */
export type Body = readonly Vector[];

/** One of the bodies, moved by (x, y, z). */
export interface Placed {
  readonly body: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** With more positions than this, there are likely to be loose pieces, which the solver knows how to leave out. */
const MOST_POSITIONS = 100_000;
/**
 * To pare a lock costs several searches, and pays only in some puzzles. So it may take as much work as locks have
 * saved, and beyond that a head start and a share of the searches' work.
 */
const PARING = { headStart: 50_000, share: 0.05 };

/** Tells which assemblies of the same bodies come apart. */
export class Sieve {
  private readonly clearances: Clearances;
  private readonly contacts: Contacts;
  private readonly shaker: Shaker;
  private readonly locks: Locks;
  /** The placements so far. To the clearances, they are the pieces that follow the bodies. */
  private readonly placements: TupleTable;
  private readonly key = new Int32Array(4);
  /** By body: the layer at which it starts in the stack that the clearances measure. */
  private readonly layerOf: number[] = [];
  private readonly budget: Budget;
  /** The last assembly, with which the next has most placements in common. */
  private placed: readonly Placed[] = [];
  private pieces: readonly number[] = [];
  private searches = 0;
  private searchWork = 0;
  private paringCredit = PARING.headStart;

  constructor(bodies: readonly Body[], budget: Budget) {
    let [width, height, depth] = [1, 1, 0];
    for (const body of bodies) {
      const { size } = boxAround(body);
      this.layerOf.push(depth);
      [width, height, depth] = [Math.max(width, size[0]), Math.max(height, size[1]), depth + size[2]];
    }
    const size: Vector = [width, height, depth];
    const cells = allocate(budget, Int16Array, volumeOf(size)).fill(NO_PIECE);
    bodies.forEach((points, body) => {
      for (const [x, y, z] of points) cells[((this.layerOf[body] + z) * height + y) * width + x] = body;
    });
    this.clearances = new Clearances({ size, cells, names: bodies.map(() => ""), axisCount: 3, groups: [] }, budget);
    budget.release(cells.byteLength);
    this.placements = new TupleTable(budget, this.key.length, 0);
    this.contacts = new Contacts(this.clearances);
    this.shaker = new Shaker(this.contacts, budget);
    this.locks = new Locks(budget);
    this.budget = budget;
  }

  /**
   * Whether the assembly splits, and then comes as far apart as it has to. `groups` call the pieces by `names`, which
   * are in the order of `placed`.
   */
  comesApart(placed: readonly Placed[], groups: readonly Group[] = [], names: readonly string[] = []): boolean {
    if (placed.length < 2) return false;
    const { budget, locks } = this;
    const pieces = placed.map((placement, at) =>
      placement === this.placed[at] ? this.pieces[at] : this.pieceFor(placement),
    );
    this.placed = placed.slice();
    this.pieces = pieces;
    const namesOf = (set: readonly number[]): string[] => set.map((piece) => names[pieces.indexOf(piece)]);
    const isFatal = (lock: readonly number[]): boolean =>
      groups.length === 0 || lock.length === pieces.length || !mayStayTogether(groups, [namesOf(lock)], budget);
    budget.spend(2 * pieces.length);
    locks.turnTo(pieces);
    if (locks.some(isFatal)) {
      this.paringCredit += this.searchWork / Math.max(this.searches, 1);
      return false;
    }
    const lock = pieces.length > MOST_MEMBERS ? undefined : this.findLock(pieces);
    if (lock?.length === 0) return true;
    if (lock && isFatal(lock)) {
      locks.add(lock);
      return false;
    }

    // The solver takes over: there are too many pieces or positions, or a lock that the groups may allow.
    const together: string[][] = [];
    const waiting: Part[] = [{ pieces, offsets: new Int32Array(3 * pieces.length) }];
    for (let part = waiting.pop(); part; part = waiting.pop()) {
      if (part.pieces.length < 2) continue;
      if (part.pieces.length < pieces.length && isWithinGroup(groups, namesOf(part.pieces))) continue;
      const slides = findSplit(this.clearances, part, false);
      if (slides) waiting.push(...sidesAfter(part, slides));
      else if (!isFatal(part.pieces)) together.push(namesOf(part.pieces));
      else {
        locks.add(part.pieces);
        return false;
      }
    }
    return mayStayTogether(groups, together, budget);
  }

  private pieceFor({ body, x, y, z }: Placed): number {
    const { key, placements, layerOf } = this;
    const known = placements.count;
    key[0] = body;
    key[1] = x;
    key[2] = y;
    key[3] = z;
    const row = placements.intern(key);
    if (row === known) this.clearances.addCopy(body, x, y, z - layerOf[body]);
    return layerOf.length + row;
  }

  /** A small set of the pieces that never part. It is empty if there is none, and undefined if that is hard to tell. */
  private findLock(pieces: readonly number[]): readonly number[] | undefined {
    const { shaker, budget } = this;
    const visitedBefore = shaker.visited;
    const workBefore = budget.work;
    const all = ~(-1 << pieces.length);
    this.contacts.setMembers(pieces);
    let lock = this.lockAmong(all, 0, MOST_POSITIONS);
    if (lock === UNDECIDED) return undefined;
    if (lock === 0) return [];
    this.searches++;
    this.searchWork += budget.work - workBefore;
    this.paringCredit += PARING.share * (budget.work - workBefore);
    if (this.paringCredit > 0) lock = this.pared(lock, pieces, shaker.visited - visitedBefore);
    return lock === all ? pieces : pieces.filter((_, member) => lock & (1 << member));
  }

  /** Leaves out each member in turn, and goes on with what is soon found to be locked without it, if anything. */
  private pared(whole: number, pieces: readonly number[], mostPositions: number): number {
    const workBefore = this.budget.work;
    let [lock, needed] = [whole, 0];
    for (const piece of this.locks.newestFirst(pieces)) {
      const member = 1 << pieces.indexOf(piece);
      if ((lock & member) === 0) continue;
      const smaller = this.lockAmong(lock ^ member, needed, mostPositions);
      if (smaller > 0) lock = smaller;
      else needed |= member;
    }
    this.paringCredit -= this.budget.work - workBefore;
    return lock;
  }

  /** A set of the members that never part and that has all the needed ones, or 0 if there is none, or `UNDECIDED`. */
  private lockAmong(members: number, needed: number, mostPositions: number): number {
    this.contacts.position.fill(0);
    const waiting = [members];
    for (let part = waiting.pop(); part !== undefined; part = waiting.pop()) {
      if ((part & (part - 1)) === 0 || (part & needed) !== needed) continue;
      const leaving = this.shaker.split(part, mostPositions);
      if (leaving === LOCKED) return part;
      if (leaving === UNDECIDED) return UNDECIDED;
      waiting.push(leaving, part ^ leaving);
    }
    return 0;
  }
}
