import { PuzzleError, quote } from "../core/errors.js";

const MS_PER_DAY = 86_400_000;
/** Steps of this share of a list, the golden section, keep the days of a week farthest apart in it. */
const STRIDE_SHARE = 0.381966;

/**
 * The puzzle for a date such as "2027-01-01". Its index depends only on the date and the length of the list, in every
 * release and time zone. Any N days in a row give all of N puzzles.
 */
export function daily<Item>(puzzles: readonly Item[], date: string): Item {
  if (!Array.isArray(puzzles) || puzzles.length === 0) {
    const found = Array.isArray(puzzles) ? "an empty list" : quote(puzzles);
    throw new PuzzleError("invalid-option", `The puzzles must be a list of at least one, not ${found}.`);
  }
  const { length } = puzzles;
  const dayOfCycle = ((dayOf(date) % length) + length) % length;
  return puzzles[(dayOfCycle * strideFor(length)) % length];
}

/** Counted from 1970-01-01. */
function dayOf(date: unknown): number {
  if (typeof date !== "string" || !/^\d{4}-\d\d-\d\d$/.test(date)) {
    const found = date instanceof Date ? "a Date, whose day depends on the time zone" : quote(date);
    throw new PuzzleError("invalid-option", `The date must be text such as "2027-01-01", not ${found}.`);
  }
  const midnight = new Date(`${date}T00:00:00Z`);
  // Some engines take February 30 for a day in March.
  if (midnight.getUTCDate() !== Number(date.slice(-2))) {
    throw new PuzzleError("invalid-option", `The date ${quote(date)} is not in the calendar. Write year-month-day.`);
  }
  return midnight.getTime() / MS_PER_DAY;
}

/** A stride that shares no factor with the length reaches every index before it repeats one. */
function strideFor(length: number): number {
  let stride = Math.round(length * STRIDE_SHARE);
  while (greatestCommonDivisor(stride, length) > 1) stride++;
  return stride;
}

function greatestCommonDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestCommonDivisor(other, one % other);
}
