import type { Budget } from "../../../core/budget.js";

/** Past this many, they are all forgotten: a search moves on, and the old ones only take time to look through. */
const MOST_LOCKS = 20_000;

/** Sets of placed pieces that are known never to part, and the assembly in which to look for them. */
export class Locks {
  /** By piece: the number of the last assembly that had it, and of the first in that unbroken run. */
  private readonly lastSeen: number[] = [];
  private readonly seenSince: number[] = [];
  /** By piece: the locks that are looked for when it is there. Each is under just one of its pieces. */
  private readonly watched: (readonly number[])[][] = [];
  private pieces: readonly number[] = [];
  private latest: readonly number[] | undefined;
  private assembly = 0;
  private count = 0;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  turnTo(pieces: readonly number[]): void {
    const { lastSeen, seenSince, watched } = this;
    const assembly = ++this.assembly;
    this.pieces = pieces;
    for (const piece of pieces) {
      while (watched.length <= piece) {
        watched.push([]);
        lastSeen.push(-1);
        seenSince.push(0);
      }
      if (lastSeen[piece] !== assembly - 1) seenSince[piece] = assembly;
      lastSeen[piece] = assembly;
    }
  }

  /** Those that came last are likely to be the first to go. */
  newestFirst(pieces: readonly number[]): number[] {
    return pieces.toSorted((one, other) => this.seenSince[other] - this.seenSince[one]);
  }

  /** The lock must be in the current assembly. */
  add(lock: readonly number[]): void {
    // No assembly comes twice.
    if (lock.length === this.pieces.length) return;
    if (++this.count % MOST_LOCKS === 0) for (const locks of this.watched) locks.length = 0;
    this.watched[lock[0]].push(lock);
    this.latest = lock;
  }

  /** Whether the current assembly holds a lock that passes the test. */
  some(matters: (lock: readonly number[]) => boolean): boolean {
    const { latest, watched } = this;
    if (latest && this.missingFrom(latest) < 0 && matters(latest)) return true;
    for (const piece of this.pieces) {
      const locks = watched[piece];
      this.budget.spend(1 + locks.length);
      for (let at = locks.length - 1; at >= 0; at--) {
        const lock = locks[at];
        const missing = this.missingFrom(lock);
        if (missing >= 0) {
          // As with watched literals, the lock need not be looked at again until that piece is back.
          watched[missing].push(lock);
          locks[at] = locks[locks.length - 1];
          locks.pop();
        } else if (matters(lock)) {
          this.latest = lock;
          return true;
        }
      }
    }
    return false;
  }

  /** A piece of the lock that the current assembly lacks, or -1. */
  private missingFrom(lock: readonly number[]): number {
    for (const piece of lock) if (this.lastSeen[piece] !== this.assembly) return piece;
    return -1;
  }
}
