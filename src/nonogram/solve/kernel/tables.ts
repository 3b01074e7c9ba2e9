// The tables of `../encoding.ts`, where they are described. The host copies each in, and sets it here by its name.
import { NONE } from "../../../sat/host";

export const FAR_AHEAD = 1;
export const LINES_PER_CELL = 2;

export let maxima = NONE;
export let firstVariableOfCell = NONE;
export let cellOf = NONE;
export let spotsOf = NONE;
export let lengthOfLine = NONE;
export let firstVariableOfLine = NONE;
export let firstSpotOfLine = NONE;
export let bandOrder = NONE;
export let tape = NONE;
export let firstCovering = NONE;
export let origin = NONE;
export let length = NONE;
export let behind = NONE;
export let ahead = NONE;
export let pushed = NONE;
export let pushShift = NONE;

export function firstBlockVariable(): i32 {
  return cellOf.length;
}
