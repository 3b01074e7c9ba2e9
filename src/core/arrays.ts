import type { Budget } from "./budget.js";

interface ArrayKind<Made> {
  new (length: number): Made;
  readonly BYTES_PER_ELEMENT: number;
}

/** A zeroed typed array, charged to the budget before it is made. */
export function allocate<Made>(budget: Budget, kind: ArrayKind<Made>, length: number): Made {
  budget.reserve(length * kind.BYTES_PER_ELEMENT);
  return new kind(length);
}

/** A copy with room for at least `length` numbers, charged to the budget in place of the original. */
export function enlarge(budget: Budget, original: Int32Array, length: number): Int32Array {
  const larger = allocate(budget, Int32Array, Math.max(length, 2 * original.length));
  larger.set(original);
  budget.release(original.byteLength);
  return larger;
}

/**
 * Gives out zeroed arrays, of `total` numbers in all. They share one buffer, since it takes longer to make a small
 * buffer than to fill it.
 */
export function intsUpTo(total: number, budget: Budget): (length: number) => Int32Array {
  const { buffer } = allocate(budget, Int32Array, total);
  let offset = 0;
  return (length) => {
    const array = new Int32Array(buffer, offset, length);
    offset += length * Int32Array.BYTES_PER_ELEMENT;
    return array;
  };
}
