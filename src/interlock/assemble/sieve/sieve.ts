import type { Budget } from "../../../core/budget.js";
import { NO_PIECE } from "../../assembly.js";
import type { Group } from "../../groups.js";
import { Planner } from "../../solve/plan.js";
import { boxAround, type Vector, volumeOf } from "../../space.js";

/** A rotated piece: its cells, with least coordinates 0. */
export type Body = readonly Vector[];

/** One of the bodies, moved by (x, y, z). */
export interface Placed {
  readonly body: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** Tells which assemblies of the same bodies come apart. */
export class Sieve {
  private readonly bodies: readonly Body[];
  private readonly budget: Budget;

  constructor(bodies: readonly Body[], budget: Budget) {
    this.bodies = bodies;
    this.budget = budget;
  }

  /**
   * Whether the assembly splits, and then comes as far apart as it has to. `groups` call the pieces by `names`, which
   * are in the order of `placed`.
   */
  comesApart(
    placed: readonly Placed[],
    groups: readonly Group[] = [],
    names = placed.map((_, at) => `${at}`),
  ): boolean {
    if (placed.length < 2) return false;
    const pieces = placed.map(({ body, x, y, z }) =>
      this.bodies[body].map((at): Vector => [at[0] + x, at[1] + y, at[2] + z]),
    );
    const { corner, size } = boxAround(pieces.flat());
    const cells = new Int16Array(volumeOf(size)).fill(NO_PIECE);
    pieces.forEach((points, piece) => {
      for (const [x, y, z] of points)
        cells[((z - corner[2]) * size[1] + y - corner[1]) * size[0] + x - corner[0]] = piece;
    });
    return this.budget.borrow(() => {
      const plan = new Planner({ size, cells, names, axisCount: 3, groups }, this.budget).finish();
      return plan.verdict === "separable" && plan.level.length > 0;
    });
  }
}
