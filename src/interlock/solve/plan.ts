// Takes an assembly apart, split by split. No split is ever taken back: a set that is locked on its own is locked
// whatever was done before, so every order of splits leaves the same sets.
import type { Budget } from "../../core/budget.js";
import type { Assembly } from "../assembly.js";
import { isWithinGroup, mayStayTogether } from "../groups.js";
import type { Move, SolveResult } from "../results.js";
import { directionAlong } from "../space.js";
import { Clearances } from "./clearances.js";
import { type Part, type Slide, sidesAfter } from "./part.js";
import { findSplit } from "./split.js";

export type Plan = Pick<SolveResult, "verdict" | "level" | "moves" | "stuck">;

export class Planner {
  readonly level: number[] = [];
  readonly clearances: Clearances;
  private readonly moves: Move[] = [];
  private readonly locked: string[][] = [];
  private readonly waiting: Part[] = [];
  private readonly assembly: Assembly;
  private readonly budget: Budget;

  constructor(assembly: Assembly, budget: Budget) {
    const { names } = assembly;
    this.assembly = assembly;
    this.budget = budget;
    this.clearances = new Clearances(assembly, budget);
    this.enqueue({ pieces: names.map((_, piece) => piece), offsets: new Int32Array(3 * names.length) });
  }

  /** Makes the next split, or finds a part locked. Returns false if there was nothing left to do. */
  advance(mustBeShortest: boolean): boolean {
    const part = this.waiting.pop();
    if (!part) return false;
    const slides = findSplit(this.clearances, part, mustBeShortest)?.map((slide) => this.byLighterSide(part, slide));
    if (!slides) {
      this.locked.push(this.namesOf(part));
      return true;
    }
    this.level.push(slides.length);
    for (const slide of slides) {
      this.moves.push({
        pieces: this.namesOf(slide),
        direction: directionAlong(slide.axis, slide.distance),
        distance: Number.isFinite(slide.distance) ? Math.abs(slide.distance) : null,
      });
    }
    for (const side of sidesAfter(part, slides).reverse()) this.enqueue(side);
    return true;
  }

  /** Makes all remaining splits. */
  finish(): Plan {
    while (this.advance(false));
    const { level, moves } = this;
    const [allowed, stuck]: string[][][] = [[], []];
    for (const set of this.locked) {
      (mayStayTogether(this.assembly.groups, [...allowed, set], this.budget) ? allowed : stuck).push(set);
    }
    return { verdict: stuck.length === 0 ? "separable" : level.length > 0 ? "partial" : "locked", level, moves, stuck };
  }

  private enqueue(part: Part): void {
    if (part.pieces.length > 1 && !isWithinGroup(this.assembly.groups, this.namesOf(part))) this.waiting.push(part);
  }

  private namesOf({ pieces }: Part | Slide): string[] {
    return pieces.map((piece) => this.assembly.names[piece]);
  }

  /** A person holds the heavier side still. */
  private byLighterSide(part: Part, slide: Slide): Slide {
    const weightOf = (pieces: readonly number[]): number =>
      pieces.reduce((sum, piece) => sum + this.clearances.cellCounts[piece], 0);
    if (2 * weightOf(slide.pieces) <= weightOf(part.pieces)) return slide;
    return {
      ...slide,
      pieces: part.pieces.filter((piece) => !slide.pieces.includes(piece)),
      distance: -slide.distance,
    };
  }
}
