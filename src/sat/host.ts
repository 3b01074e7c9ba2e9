// What the kernel needs from outside: memory and a meter, both charged to the search's budget. The host's functions
// throw when the budget ends, and that unwinds the kernel too.

declare function reserve(bytes: f64): void;
declare function spend(work: i32): void;

export type Ints = StaticArray<i32>;

/** True in the build for tests, which checks array bounds and invariants. */
export const IS_CHECKED = !ASC_NO_ASSERT;

const WORK_BETWEEN_REPORTS = 4000;

/** All that this search has done. */
export let work: f64 = 0;
let unreported = 0;

/** Frees all memory, for the next search. */
export function begin(): void {
  heap.reset();
  work = 0;
  unreported = 0;
}

/** Zeroed. */
export function ints(length: i32): Ints {
  reserve(4 * f64(length));
  return new StaticArray<i32>(length);
}

export function floats(length: i32): StaticArray<f64> {
  reserve(8 * f64(length));
  return new StaticArray<f64>(length);
}

/** A copy with room for at least `length` numbers. The original's memory is not used again. */
export function enlarged(original: Ints, length: i32): Ints {
  const larger = ints(max(length, 2 * original.length));
  memory.copy(changetype<usize>(larger), changetype<usize>(original), usize(4 * original.length));
  return larger;
}

export function charge(amount: i32): void {
  work += f64(amount);
  unreported += amount;
  if (unreported >= WORK_BETWEEN_REPORTS) report();
}

export function report(): void {
  const amount = unreported;
  unreported = 0;
  spend(amount);
}

/** What an array is until its module is set up. */
export const NONE = changetype<Ints>(0);
