// What there is to print of a puzzle or a problem.
import { badPuzzle, pastLimit } from "../../core/values.js";
import { type Problem, rangeOf } from "../problem.js";
import { filledCount, labelled, layersOf, type Puzzle } from "../puzzle.js";
import { voxelsIn } from "../shapes.js";
import { toVector, type Vector } from "../space.js";
import { piecesOf } from "../steps.js";

export interface LoosePiece {
  readonly name: string;
  readonly cells: readonly Vector[];
}

const MOST_CELLS = 50_000;
const MOST_PIECES = 1000;

/** A problem gives as many copies of each piece as may be used. */
export function loosePiecesOf(subject: Puzzle | Problem): LoosePiece[] {
  if (!("target" in subject)) {
    checkCells(filledCount(layersOf(subject)));
    return piecesOf(subject).map(({ name, cells }) => ({ name: labelled(name, subject), cells: cells.map(toVector) }));
  }
  const kinds = subject.pieces.map((piece) => ({ ...piece, copies: rangeOf(piece).max }));
  const count = kinds.reduce((total, { copies }) => total + copies, 0);
  if (count === 0) badPuzzle("The problem has no piece to print.", ["pieces"]);
  if (count > MOST_PIECES) throw pastLimit("The problem has", MOST_PIECES, "pieces to print");
  checkCells(kinds.reduce((total, { layers, copies }) => total + copies * filledCount(layers), 0));
  return kinds.flatMap(({ name, layers, copies }) => {
    const cells = voxelsIn(layers).map(({ x, y, z }): Vector => [x, y, z]);
    return Array.from({ length: copies }, (_, copy) => ({ name: `${name}${copies > 1 ? ` ${copy + 1}` : ""}`, cells }));
  });
}

function checkCells(count: number): void {
  if (count > MOST_CELLS) throw pastLimit("The pieces have", MOST_CELLS, "cells to print");
}
