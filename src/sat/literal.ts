// Every variable is a small whole number, and every literal is a bound on one: "at least 3" or "at most 2". A boolean
// is a variable from 0 to 1. This is the order encoding, with its ladder of clauses built into the representation.
//
// A variable has two sides: the even one holds its "at least" literals and the odd one its "at most" literals. On
// each side, a larger number is a stronger claim. So a side's state is one number, the strongest literal that holds,
// and moving a bound by fifty costs no more than moving it by one.
//
// This folder is AssemblyScript, which the build compiles to WebAssembly. This file is TypeScript as well, for the
// code that describes a problem.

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

export function atLeast(variable: i32, value: i32): i32 {
  return (variable << (SIDE_BITS + 1)) + value;
}

export function atMost(variable: i32, value: i32): i32 {
  return atLeast(variable, value + 1) ^ NEGATION;
}

export function not(literal: i32): i32 {
  return literal ^ NEGATION;
}

export function sideOf(literal: i32): i32 {
  return literal >> SIDE_BITS;
}

export function variableOf(literal: i32): i32 {
  return literal >> (SIDE_BITS + 1);
}

/** Brings a computed literal back onto its side, where going past an end means "always" or "never". */
export function clampToSide(literal: i32, side: i32): i32 {
  const first = side << SIDE_BITS;
  return literal < first ? first : literal > first + SIDE_SPAN ? first + SIDE_SPAN : literal;
}
