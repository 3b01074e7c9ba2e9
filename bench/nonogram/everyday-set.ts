// A stand-in for published puzzles: the ready-made pictures, enlarged, with smaller ones drawn over them.
import { lineLogic, type Puzzle } from "gridwright/nonogram";
import { pictures } from "gridwright/pictures";
import { Random } from "../../src/core/random.js";
import { puzzleOf } from "../../test/support/nonogram.js";

const IN_BLACK = pictures.filter(({ goal }) => !/[^.#]/.test(goal.join("")));
const IN_COLOR = pictures.filter((picture) => !IN_BLACK.includes(picture));
const CELLS_PER_DETAIL = 700;

/** Line logic solves four in five, and every other one has its goal. */
export function everydayPuzzles(count: number, seed: number): Puzzle[] {
  const random = new Random(seed);
  const puzzles: Puzzle[] = [];
  while (puzzles.length < count) {
    const { goal, ...clues } = drawnPuzzle(random);
    const needsSearch = lineLogic(clues)?.join("").includes("?");
    if (needsSearch === (puzzles.length % 5 === 4)) puzzles.push(puzzles.length % 2 ? clues : { ...clues, goal });
  }
  return puzzles;
}

/** Most have 15 to 60 cells a side, and one in thirty has 70 to 120. One in four has colours. */
function drawnPuzzle(random: Random): Puzzle {
  const { title, copyright, colors, goal: subject } = random.pick(random.below(4) === 0 ? IN_COLOR : IN_BLACK);
  const side = random.below(30) === 0 ? 70 + random.below(41) : 15 + random.below(21 + random.below(16));
  const goal = embellished(random, subject, side + random.below(11), side + random.below(11));
  return { title, author: "Gridwright", copyright, colors, ...puzzleOf(goal), goal };
}

function embellished(random: Random, subject: readonly string[], width: number, height: number): string[] {
  const cells = Array.from({ length: height }, (_, row) => {
    const source = subject[Math.floor((row * subject.length) / height)];
    return Array.from({ length: width }, (_, column) => source[Math.floor((column * source.length) / width)]);
  });
  const symbols = [...new Set(subject.join(""))].filter((symbol) => symbol !== ".");
  const invert = (row: number, column: number, symbol: string): void => {
    if (row < height && column < width) cells[row][column] = cells[row][column] === symbol ? "." : symbol;
  };
  for (let details = Math.min(Math.floor((width * height) / CELLS_PER_DETAIL), 4); details > 0; details--) {
    const [top, left, symbol] = [random.below(height), random.below(width), random.pick(symbols)];
    random.pick(IN_BLACK).goal.forEach((text, row) => {
      for (const { index } of text.matchAll(/#/g)) invert(top + row, left + index, symbol);
    });
  }
  return cells.map((row) => row.join(""));
}
