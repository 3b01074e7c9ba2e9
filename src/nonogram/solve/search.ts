// One search: hands an encoded puzzle to the kernel, and reads solutions back. The searching is in `kernel/search.ts`.
import type { Kernel } from "#kernel";
import type { Budget } from "../../core/budget.js";
import { Random } from "../../core/random.js";
import { atLeast, not, sideOf, TRUE, variableOf } from "../../sat/literal.js";
import { lowestBit } from "./bits.js";
import { Encoding } from "./encoding.js";
import type { ClauseListener, Lease } from "./kernel-pool.js";
import { isSettled, type LineLogic } from "./line-logic.js";

/** The tables of an `Encoding` that the kernel reads. */
const TABLES = [
  "maxima",
  "firstVariableOfCell",
  "cellOf",
  "spotsOf",
  "lengthOfLine",
  "firstVariableOfLine",
  "firstSpotOfLine",
  "bandOrder",
  "tape",
  "firstCovering",
  "origin",
  "length",
  "behind",
  "ahead",
  "pushed",
  "pushShift",
] as const;

/** Messages start from the share of cells that are filled, but no higher, so that noise leaves them below 1. */
const HIGHEST_DENSITY = 0.5;

export class Search {
  readonly encoding: Encoding;
  private readonly logic: LineLogic;
  private readonly lease: Lease;
  private readonly kernel: Kernel;

  /** Assumes that line logic has run without a contradiction. */
  constructor(logic: LineLogic, lease: Lease, budget: Budget) {
    const { lines } = logic;
    this.logic = logic;
    this.encoding = new Encoding(logic, budget);
    this.lease = lease;
    this.kernel = this.lease.kernel;
    for (const name of TABLES) {
      const table = this.encoding[name];
      const address = this.kernel.ints(table.length);
      this.lease.view(address, table.length).set(table);
      this.kernel[name].value = address;
    }
    const filled = lines.length.reduce((sum, length) => sum + length, 0);
    this.kernel.setUp(
      Math.min(filled / (2 * lines.cellCount), HIGHEST_DENSITY),
      filled / lines.length.length,
      budget.seed === 0 ? 0 : 1 + new Random(budget.seed).below(2 ** 30),
    );
  }

  /** True once it is proved that there is no further solution. */
  get isExhausted(): boolean {
    return this.kernel.isRefuted.value !== 0;
  }

  /** After `find` has failed: how many of the assumptions, from the first, cannot hold together; or 0 if that is not why. */
  get failedAssumptions(): number {
    return this.kernel.failedAssumptions.value;
  }

  /**
   * Looks for a solution in which the assumed literals hold, and gives up after `patience` conflicts. It goes on from the
   * current decisions, so undo any that are neither assumptions, in their order, nor made after all of them.
   */
  find(assumptions: readonly number[] = [], patience = Infinity): boolean {
    return this.kernel.find(this.handOver(assumptions), patience) !== 0;
  }

  /** Puts a known solution on the trail, as if it had been found. It is given as the colour of each cell. */
  arriveAt(colors: Uint8Array): boolean {
    const literals = Array.from(this.encoding.cellOf, (_, variable) => not(atLeast(variable, 1)));
    colors.forEach((color, cell) => {
      const colored = color === 0 ? TRUE : this.encoding.literalOf(cell, color);
      literals[variableOf(colored)] = colored;
    });
    return this.find(literals.slice(1));
  }

  /** Undoes all decisions, and has the next search keep near the last solution, but for the literals that it wishes for. */
  startNearLast(wishes: readonly number[] = []): void {
    this.kernel.startNearLast(this.handOver(wishes));
  }

  /** Undoes all decisions, and has the next search go its own way, toward as many of the wished literals as it can. */
  startAfresh(wishes: readonly number[]): void {
    this.kernel.startAfresh(this.handOver(wishes));
  }

  /** The literals of the last solution, for the cells that are outside a window. */
  lastOutside(isInWindow: (cell: number) => boolean): number[] {
    const { cellOf } = this.encoding;
    const last = this.lease.view(this.kernel.lastSolution.value, cellOf.length);
    const literals: number[] = [];
    for (let variable = 1; variable < cellOf.length; variable++) {
      const colored = atLeast(variable, 1);
      if (!isInWindow(cellOf[variable])) literals.push(last[variable] === colored ? colored : not(colored));
    }
    return literals;
  }

  /** Undoes all decisions, and returns a test of whether a literal is known to be false. It is good until the next call. */
  refutations(): (literal: number) => boolean {
    this.backtrack(0);
    const bound = this.lease.view(this.kernel.bound.value, 2 * this.encoding.firstBlockVariable);
    return (literal) => bound[sideOf(not(literal))] >= not(literal);
  }

  /** The decisions in force, oldest first. */
  decisions(): number[] {
    return Array.from({ length: this.kernel.depth.value }, (_, index) => this.kernel.decisionAt(index));
  }

  /** Undoes all but the first `depth` decisions. */
  backtrack(depth: number): void {
    this.kernel.backtrack(depth);
  }

  /** Rules out, for good, the solution just found. */
  forbidSolution(): void {
    this.kernel.forbidDecisions();
  }

  /** The colour of each cell in the solution just found. */
  solution(): Uint8Array {
    const { candidates } = this.logic;
    const bound = this.lease.view(this.kernel.bound.value, 2 * this.encoding.firstBlockVariable);
    const colors = new Uint8Array(candidates.length);
    for (let cell = 0, variable = 1; cell < colors.length; cell++) {
      if (isSettled(candidates[cell])) {
        colors[cell] = lowestBit(candidates[cell]);
        continue;
      }
      // A boolean's lower bound is odd once it is true.
      for (let rest = candidates[cell] & ~1; rest !== 0; rest &= rest - 1)
        if (bound[2 * variable++] & 1) colors[cell] = lowestBit(rest);
    }
    return colors;
  }

  /** A listener must be there before the first `find`. */
  tellClausesTo(listener: ClauseListener | undefined): void {
    this.lease.listener = listener;
    this.kernel.isProving.value = listener ? 1 : 0;
  }

  /** Returns their number. */
  private handOver(literals: readonly number[]): number {
    if (literals.length > 0) this.lease.view(this.kernel.assumptions.value, literals.length).set(literals);
    return literals.length;
  }
}
