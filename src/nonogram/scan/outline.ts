import type { Point } from "../../drawing/scene.js";
import type { Line } from "../puzzle.js";
import type { Lattice } from "./stages.js";

/** The four pixels around a line's clue, clockwise from its top left, with room for this many numbers and one more. */
export function clueOutline(lattice: Lattice, { kind, index }: Line, numbers: number): Point[] {
  const depth = numbers + 1;
  return kind === "row"
    ? outlineOf(lattice, -depth, index, 0, index + 1)
    : outlineOf(lattice, index, -depth, index + 1, 0);
}

export function outlineOf(lattice: Lattice, left: number, top: number, right: number, bottom: number): Point[] {
  return [lattice.at(left, top), lattice.at(right, top), lattice.at(right, bottom), lattice.at(left, bottom)];
}
