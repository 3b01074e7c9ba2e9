// Seeded puzzles that look like pictures and have one solution, and a player's marks on them.
import { cluesOf } from "../../../src/nonogram/clues.js";
import { lineLogic } from "../../../src/nonogram/solve/by-lines.js";

export function pickSize(dice) {
  const share = dice.fraction();
  if (share < 0.08) return [5 + dice.below(4), 5 + dice.below(4)];
  if (share > 0.98) return [50, 70];
  if (share > 0.9) return [30 + 5 * dice.below(5), 35 + 5 * dice.below(5)];
  if (share > 0.72) return [10 + dice.below(21), 10 + dice.below(21)];
  const side = dice.pick([10, 10, 15, 15, 15, 20, 20, 25, 30]);
  return [side, Math.min(30, side + dice.pick([0, 0, 0, 5, 10]))];
}

/** Ellipses and outlines, painted and erased, then inked in wherever line logic is stuck. */
export function pictureOf(dice, width, height) {
  const cells = Array.from({ length: height }, () => Array(width).fill("."));
  const shapes = 6 + width + height;
  for (let shape = 0; shape < shapes; shape++) {
    const reach = 0.42 / (1 + shape / 7);
    const margin = shape < 3 ? 0.3 : 0.05;
    const [x, y] = [width, height].map((side) => side * dice.between(margin, 1 - margin));
    const [across, down] = [width, height].map((side) => 0.4 + side * reach * dice.between(0.3, 1));
    const [shear, hole] = [dice.spread(0.7), dice.pick([0, 0, 0, 0.5])];
    const symbol = shape < 3 || dice.chance(0.55) ? "#" : ".";
    for (const [row, line] of cells.entries()) {
      for (const column of line.keys()) {
        const distance = ((column + 0.5 - x + shear * (row - y)) / across) ** 2 + ((row + 0.5 - y) / down) ** 2;
        if (distance < 1) line[column] = distance < hole ? "." : symbol;
      }
    }
  }
  for (;;) {
    const goal = cells.map((row) => row.join(""));
    const known = lineLogic({ goal }).join("");
    const stuck = [...goal.join("")].flatMap((symbol, at) => (symbol === "." && known[at] === "?" ? [at] : []));
    if (stuck.length === 0) return { goal, ...cluesOf(goal) };
    for (const at of dice.shuffle(stuck).slice(0, 1 + stuck.length / 40)) {
      cells[Math.floor(at / width)][at % width] = "#";
    }
  }
}

/** Part of the solution, as a player gets it: some whole lines, and a patch. A share of 0 leaves every cell open. */
export function marksOf(dice, goal, share, hasCrosses) {
  const [width, height] = [goal[0].length, goal.length];
  const [rows, columns] = [height, width].map((side) => Array.from({ length: side }, () => dice.chance(share / 3)));
  const [x, y] = [dice.below(width), dice.below(height)];
  return goal.map((line, row) =>
    Array.from(line, (symbol, column) => {
      const isNear = Math.hypot((column - x) / width, (row - y) / height) < share * dice.between(0.5, 1);
      return (rows[row] || columns[column] || isNear) && (symbol === "#" || hasCrosses) ? symbol : "?";
    }).join(""),
  );
}
