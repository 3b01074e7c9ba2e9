import type { Budget } from "../../core/budget.js";

/** An image up to this size is read whatever the budget, so that there is a best attempt to return. */
export const FREE_PIXELS = 1_000_000;
const PASSES_OVER_AN_IMAGE = 4;

/** Holds the handling of a large image to a budget's time. It counts no work, which is the search's. */
export class PixelMeter {
  private readonly budget: Budget | undefined;
  private unchecked = 0;

  constructor(budget?: Budget) {
    this.budget = budget;
  }

  /** Throws if the time is up. */
  pass(pixels: number): void {
    this.unchecked += pixels;
    if (this.unchecked <= FREE_PIXELS * PASSES_OVER_AN_IMAGE) return;
    this.unchecked = 0;
    this.budget?.check();
  }
}
