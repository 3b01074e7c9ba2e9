import { coordinates, type Point } from "../drawing/scene.js";
import type { Cell, Sequence } from "./puzzle.js";

/** The side of a cell, in points. */
export const CELL = 36;

/** Each move bows to its left, and a longer one further, so that moves along one line stay apart. */
export function movesPath(sequence: Sequence): string {
  const curves = sequence.slice(1).map((cell, step) => {
    const [[fromX, fromY], [toX, toY]] = [centreOf(sequence[step]), centreOf(cell)];
    const cells = Math.abs(toX - fromX + toY - fromY) / CELL;
    const bow = CELL * 0.66 * (1 - 1 / cells ** 2);
    const [bowX, bowY] = [Math.sign(toY - fromY) * bow, Math.sign(fromX - toX) * bow];
    const control = (share: number): string =>
      coordinates([fromX + share * (toX - fromX) + bowX, fromY + share * (toY - fromY) + bowY]);
    return `C${control(0.3 / cells)} ${control(1 - 0.3 / cells)} ${coordinates([toX, toY])}`;
  });
  return `M${coordinates(centreOf(sequence[0]))}${curves.join("")}`;
}

export function centreOf([row, column]: Cell): Point {
  return [CELL * (column + 0.5), CELL * (row + 0.5)];
}
