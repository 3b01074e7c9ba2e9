import type { Clearances } from "../../solve/clearances.js";
import { ENDLESS } from "../../solve/runs.js";

/** A set of members is the bits of a number. */
export const MOST_MEMBERS = 31;
/** A displacement is one number: the sum of so many of each of these. */
export const STEPS = [1, 1 << 10, 1 << 20];
/** Added to a direction: the graph of who is anywhere in whose way, in place of who touches whom. */
export const EVER = 6;

const FURTHEST = 500;
const RECENT_BITS = 15;

export function lowestOf(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/** Who blocks whom among a few pieces, the members, as a bit set for each member and direction. */
export class Contacts {
  /** By member: how far it is from where it was placed. */
  readonly position = new Int32Array(MOST_MEMBERS);
  /** A bit for each graph that has lost an edge in the last update. */
  loosened = 0;
  private readonly pieces = new Int32Array(MOST_MEMBERS).fill(-1);
  /** By 32 × graph + member. The graphs are in the order of `DIRECTIONS`, and then again for `EVER`. */
  private readonly blockers = new Int32Array(32 * 2 * EVER);
  /** The graphs are right for these members, at these displacements. */
  private current = 0;
  private readonly lastPosition = new Int32Array(MOST_MEMBERS);
  /** By 32 × member + an earlier member: a bit for each graph that has an edge between them. */
  private readonly edges = new Int32Array(32 * 32);
  /** Two pieces, a displacement and their edges, at a place that follows from the first three. */
  private readonly recent = new Int32Array(4 << RECENT_BITS);
  private readonly clearances: Clearances;

  constructor(clearances: Clearances) {
    this.clearances = clearances;
  }

  /** What is known of members that stay the same is kept. */
  setMembers(pieces: readonly number[]): void {
    for (let member = 0; member < pieces.length; member++) {
      if (this.pieces[member] === pieces[member]) continue;
      this.pieces[member] = pieces[member];
      this.current &= ~(1 << member);
    }
  }

  /** Brings the graphs up to `position`, for some members. False if they have moved too far for one number. */
  update(members: number): boolean {
    const { position, lastPosition, current } = this;
    this.loosened = 0;
    this.current = 0;
    let stale = members & ~current;
    for (let rest = members & current; rest !== 0; rest &= rest - 1) {
      if (position[lowestOf(rest)] !== lastPosition[lowestOf(rest)]) stale |= rest & -rest;
    }
    for (let open = members; stale !== 0; stale &= stale - 1) {
      const member = lowestOf(stale);
      const change = position[member] - lastPosition[member];
      const comparable = current & (1 << member) ? current : 0;
      open ^= 1 << member;
      for (let others = open; others !== 0; others &= others - 1) {
        const other = lowestOf(others);
        if ((comparable & (1 << other)) !== 0 && position[other] - lastPosition[other] === change) continue;
        if (!this.measure(Math.max(member, other), Math.min(member, other))) return false;
      }
      lastPosition[member] = position[member];
    }
    this.current = members;
    return true;
  }

  /** One of some members, with those that it pushes in a direction, or with `EVER` those that it would carry off. */
  reach(member: number, graph: number, members: number): number {
    const { blockers } = this;
    let reached = 1 << member;
    for (let open = reached; open !== 0 && reached !== members; ) {
      const added = blockers[32 * graph + lowestOf(open)] & members & ~reached;
      reached |= added;
      open = (open & (open - 1)) | added;
    }
    return reached;
  }

  private measure(member: number, other: number): boolean {
    const { blockers, edges, pieces, position } = this;
    const found = this.edgesBetween(pieces[member], pieces[other], (position[member] - position[other]) | 0);
    if (found < 0) return false;
    const pair = 32 * member + other;
    for (let changed = found ^ edges[pair]; changed !== 0; changed &= changed - 1) {
      const graph = lowestOf(changed);
      blockers[32 * graph + member] ^= 1 << other;
      blockers[32 * (graph ^ 1) + other] ^= 1 << member;
    }
    this.loosened |= edges[pair] & ~found;
    edges[pair] = found;
    return true;
  }

  /** A bit for each graph in which the other blocks the piece, or -1 if the displacement is too large. */
  private edgesBetween(piece: number, other: number, displacement: number): number {
    const { clearances, recent } = this;
    const hash = Math.imul(Math.imul((piece << 12) + other, 0x9e3779b1) + displacement, 0x85ebca6b);
    const at = 4 * (hash >>> (32 - RECENT_BITS));
    if (recent[at] === piece && recent[at + 1] === other && recent[at + 2] === displacement) return recent[at + 3];
    const x = (displacement << 22) >> 22;
    const y = ((displacement - x) << 12) >> 22;
    const z = (displacement - x - (y << 10)) >> 20;
    if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > FURTHEST) return -1;
    clearances.find(piece, other, x, y, z);
    let found = 0;
    for (let direction = 0; direction < EVER; direction++) {
      const room = clearances.rooms[direction];
      found |= (Number(room === 0) << direction) | (Number(room !== ENDLESS) << (EVER + direction));
    }
    recent[at] = piece;
    recent[at + 1] = other;
    recent[at + 2] = displacement;
    recent[at + 3] = found;
    return found;
  }
}
