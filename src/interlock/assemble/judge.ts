// What is done with each assembly: whether it comes apart, and whether it is among the best.
import type { Budget } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { type Assembly, layersFrom, NO_PIECE, symbolFor } from "../assembly.js";
import { type Group, type Quota, shortOfWhole } from "../groups.js";
import type { Problem } from "../problem.js";
import { type Puzzle, toPuzzle } from "../puzzle.js";
import { voxelsIn } from "../shapes.js";
import { Planner } from "../solve/plan.js";
import { boxAround, stridesOf, type Vector, volumeOf } from "../space.js";
import { type Copy, checkFit } from "../verify/fit.js";
import { verified } from "../verify/verify.js";
import type { Parts, Placement, Placements } from "./placements.js";
import { Sieve } from "./sieve/sieve.js";

/** One way to build the target. Its `labels` tell which piece of the problem each symbol is. */
export interface Assembled extends Puzzle {
  /** As `solve` gives it. Absent if the assembly was not taken apart. */
  readonly level?: readonly number[];
}

/** An assembly that is kept, and the branch of the search that it came from. */
export interface Find {
  readonly puzzle: Assembled;
  readonly branch: number;
}

/** A placement, and the number of its symbol. */
type Lettered = Placement & { readonly letter: number };

const LETTERS = Array.from({ length: 52 }, (_, letter) => symbolFor(letter));

/** The higher level first, by its first number, then its second, and so on. */
export function byLevel(one: readonly number[] = [], other: readonly number[] = []): number {
  const differing = one.findIndex((moves, at) => moves !== other[at]);
  return differing < 0 ? other.length - one.length : (other[differing] ?? 0) - one[differing];
}

export class Judge {
  /** The highest level first, and among equals the first found. */
  readonly best: Find[] = [];
  private readonly problem: Problem;
  private readonly parts: Parts;
  private readonly placements: Placements;
  private readonly keep: number;
  private readonly isOnTable: boolean;
  private readonly budget: Budget;
  /** The box in which the problem has its target, and where the target's least box begins. */
  private readonly size: Vector;
  private readonly corner: Vector;
  private sieve: Sieve | undefined;

  constructor(
    problem: Problem,
    parts: Parts,
    placements: Placements,
    rules: { keep: number; flat: boolean },
    budget: Budget,
  ) {
    const { target } = problem;
    this.problem = problem;
    this.parts = parts;
    this.placements = placements;
    this.keep = rules.keep;
    this.isOnTable = rules.flat && target.length === 1;
    this.budget = budget;
    this.size = [target[0][0].length, target[0].length, target.length];
    this.corner = boxAround(voxelsIn(target).map(({ x, y, z }) => [x, y, z])).corner;
  }

  comesApart(chosen: readonly number[]): boolean {
    if (chosen.length < 2) return false;
    const { bodies, list } = this.placements;
    if (this.isOnTable) {
      return this.budget.borrow(
        () => new Planner(this.assemblyOf(this.lettered(chosen)), this.budget).finish().verdict === "separable",
      );
    }
    this.sieve ??= new Sieve(
      bodies.map(({ cells }) => cells.map(({ x, y, z }): Vector => [x, y, z])),
      this.budget,
    );
    if (!this.problem.groups) return this.sieve.comesApart(chosen.map((index) => list[index]));
    const placed = this.lettered(chosen);
    return this.sieve.comesApart(placed, this.groupsOf(placed), symbolsOf(placed));
  }

  /** Keeps an assembly as it is, if there is room. */
  offer(chosen: readonly number[], branch: number): void {
    if (this.best.length === this.keep || chosen.length === 0) return;
    const placed = this.lettered(chosen);
    this.best.push({ puzzle: this.puzzleOf(placed, this.assemblyOf(placed)), branch });
  }

  /** Keeps an assembly that comes apart, if its level is high enough. It is taken apart only as far as that is open. */
  offerSeparable(chosen: readonly number[], branch: number): void {
    const { best, keep, budget } = this;
    if (keep === 0) return;
    budget.borrow(() => {
      const placed = this.lettered(chosen);
      const assembly = this.assemblyOf(placed);
      const toBeat = best[keep - 1]?.puzzle.level;
      const planner = new Planner(assembly, budget);
      for (let isFirst = true; planner.advance(isFirst); isFirst = false) {
        if (toBeat && byLevel(planner.level, toBeat.slice(0, planner.level.length)) > 0) return;
      }
      if (toBeat && byLevel(planner.level, toBeat) >= 0) return;
      const { verdict, level } = verified(assembly, planner.finish(), budget);
      if (verdict !== "separable") throw new PuzzleError("internal", "Two solvers disagree. Please report this.");
      const place = best.findLastIndex(({ puzzle }) => byLevel(puzzle.level, level) <= 0) + 1;
      best.splice(place, 0, { puzzle: { ...this.puzzleOf(placed, assembly), level }, branch });
      best.splice(keep);
    });
  }

  /** A piece that is named by a letter keeps it, and the others get those that are left. In the letters' order. */
  private lettered(chosen: readonly number[]): Lettered[] {
    const placed = chosen.toSorted((one, other) => one - other).map((index) => this.placements.list[index]);
    const own = placed.map(({ kind }, at) =>
      kind === placed[at - 1]?.kind ? -1 : LETTERS.indexOf(this.parts.kinds[kind].name),
    );
    const spare = placed
      .map((_, letter) => letter)
      .filter((letter) => !own.includes(letter))
      .reverse();
    return placed
      .map((placement, at) => ({ ...placement, letter: own[at] >= 0 ? own[at] : (spare.pop() as number) }))
      .sort((one, other) => one.letter - other.letter);
  }

  private copiesOf(placed: readonly Lettered[]): Copy[] {
    const [left, top, front] = this.corner;
    return placed.map(({ kind, body, x, y, z }) => ({
      name: this.parts.kinds[kind].name,
      cells: this.placements.bodies[body].cells.map((cell) => ({
        ...cell,
        x: cell.x + x + left,
        y: cell.y + y + top,
        z: cell.z + z + front,
      })),
    }));
  }

  private assemblyOf(placed: readonly Lettered[]): Assembly {
    const { size } = this;
    const [, rowStride, layerStride] = stridesOf(size);
    this.budget.spend(volumeOf(size));
    const cells = new Int16Array(volumeOf(size)).fill(NO_PIECE);
    for (const [piece, copy] of this.copiesOf(placed).entries()) {
      for (const { x, y, z } of copy.cells) cells[x + y * rowStride + z * layerStride] = piece;
    }
    return { size, cells, names: symbolsOf(placed), axisCount: this.isOnTable ? 2 : 3, groups: this.groupsOf(placed) };
  }

  private puzzleOf(placed: readonly Lettered[], { cells, size, names, groups }: Assembly): Puzzle {
    const copies = this.copiesOf(placed);
    checkFit(this.problem, copies);
    const labels = Object.fromEntries(
      copies.map(({ name }, piece) => [names[piece], name]).filter(([symbol, name]) => symbol !== name),
    );
    return toPuzzle({
      title: this.problem.title,
      layers: layersFrom(
        cells.map((piece) => placed[piece]?.letter ?? NO_PIECE),
        size,
      ),
      solid: !this.isOnTable,
      groups,
      labels,
    });
  }

  /** The problem's groups, with the symbols of the copies in place of each name. */
  private groupsOf(placed: readonly Lettered[]): Group[] {
    const copiesOf = (name: string): string[] =>
      placed.flatMap(({ kind, letter }) => (this.parts.kinds[kind].name === name ? [symbolFor(letter)] : []));
    const membersOf = (member: string | Quota): (string | Quota)[] => {
      if (typeof member === "string") return copiesOf(member);
      const pieces = member.pieces.flatMap(copiesOf);
      return member.count >= pieces.length ? pieces : [{ pieces, count: member.count }];
    };
    return (this.problem.groups ?? []).flatMap((group) => shortOfWhole(group.flatMap(membersOf), placed.length));
  }
}

function symbolsOf(placed: readonly Lettered[]): string[] {
  return placed.map(({ letter }) => symbolFor(letter));
}
