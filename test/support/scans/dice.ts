import { Random } from "../../../src/core/random.js";

export class Dice extends Random {
  between(low, high) {
    return low + (high - low) * this.fraction();
  }

  /** From `-limit` to `limit`. */
  spread(limit) {
    return this.between(-limit, limit);
  }

  chance(probability) {
    return this.fraction() < probability;
  }
}
