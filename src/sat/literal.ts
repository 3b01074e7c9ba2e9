// Every variable is a small whole number, and every literal is a bound on one: "at least 3" or "at most 2". A boolean
// is a variable from 0 to 1. This is the order encoding, with its ladder of clauses built into the representation.
//
// A variable has two sides: the even one holds its "at least" literals and the odd one its "at most" literals. On
// each side, a larger number is a stronger claim. So a side's state is one number, the strongest literal that holds,
// and moving a bound by fifty costs no more than moving it by one.

export const SIDE_BITS = 10;
/** Added to a side's first literal, which always holds, this gives its last, which never does. */
export const SIDE_SPAN = 1023;
/** Exclusive or with this negates a literal. */
export const NEGATION = 2047;

/** Variable 0 is a constant, so that rules need no special case for what is known from the start. */
export const TRUE = 0;
export const FALSE = 2047;

/** As many as leave every literal a positive 32-bit number. */
export const MAX_VARIABLES = 1048576;

export function atLeast(variable: number, value: number): number {
  return (variable << (SIDE_BITS + 1)) + value;
}

export function atMost(variable: number, value: number): number {
  return atLeast(variable, value + 1) ^ NEGATION;
}

export function not(literal: number): number {
  return literal ^ NEGATION;
}

export function sideOf(literal: number): number {
  return literal >> SIDE_BITS;
}

export function variableOf(literal: number): number {
  return literal >> (SIDE_BITS + 1);
}

/** Brings a computed literal back onto its side, where going past an end means "always" or "never". */
export function clampToSide(literal: number, side: number): number {
  const first = side << SIDE_BITS;
  return Math.min(Math.max(literal, first), first + SIDE_SPAN);
}
