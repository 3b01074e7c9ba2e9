// Slow, obvious nonogram code for the tests to compare against. It uses nothing of the solver.
import { Random } from "../../src/core/random.js";

export function clueOf(text) {
  return (text.match(/([^.])\1*/g) ?? []).map((run) => (run[0] === "#" ? run.length : [run.length, run[0]]));
}

export function transposed(grid) {
  return [...grid[0]].map((_, column) => grid.map((row) => row[column]).join(""));
}

export function puzzleOf(picture) {
  return { rows: picture.map(clueOf), columns: transposed(picture).map(clueOf) };
}

/** Every way to write a clue into a line. */
export function placements(clue, length, previous = ".") {
  if (clue.length === 0) return [".".repeat(length)];
  const [size, symbol] = typeof clue[0] === "number" ? [clue[0], "#"] : clue[0];
  const all = [];
  for (let gap = symbol === previous ? 1 : 0; gap + size <= length; gap++) {
    const start = ".".repeat(gap) + symbol.repeat(size);
    for (const rest of placements(clue.slice(1), length - start.length, symbol)) all.push(start + rest);
  }
  return all;
}

/** Every solution, sorted. It tries each placement of each row, as long as the columns can still come true. */
export function bruteForce({ rows, columns, givens }) {
  const prefixes = columns.map(
    (clue) => new Set(placements(clue, rows.length).flatMap((line) => [...line].map((_, at) => line.slice(0, at + 1)))),
  );
  const choices = rows.map((clue, row) =>
    placements(clue, columns.length).filter(
      (line) => !givens || [...givens[row]].every((given, column) => given === "?" || given === line[column]),
    ),
  );
  const found = [];
  const extend = (grid, columnsSoFar) => {
    if (grid.length === rows.length) return void found.push(grid);
    for (const line of choices[grid.length]) {
      const longer = columnsSoFar.map((text, column) => text + line[column]);
      if (longer.every((text, column) => prefixes[column].has(text))) extend([...grid, line], longer);
    }
  };
  extend([], Array(columns.length).fill(""));
  return found.sort();
}

export function sharedCells(grids) {
  return grids[0].map((text, row) =>
    [...text].map((symbol, column) => (grids.every((grid) => grid[row][column] === symbol) ? symbol : "?")).join(""),
  );
}

export function randomPicture(random, width, height, fill, symbols = "#") {
  const cell = () => (random.fraction() < fill ? random.pick(symbols) : ".");
  return Array.from({ length: height }, () => Array.from({ length: width }, cell).join(""));
}

/** A small puzzle of any kind: with colours, givens, empty lines, a single row or column, or spoiled clues. */
export function oddPuzzle(seed, longestSide = 7) {
  const random = new Random(seed);
  const side = () => (random.below(10) === 0 ? 1 : 3 + random.below(longestSide - 2));
  const symbols = random.pick(["#", "#", "#r", "rg", "#r7"]);
  const picture = randomPicture(random, side(), side(), 0.1 + 0.5 * random.fraction(), symbols);
  const puzzle = puzzleOf(picture);
  if (random.below(4) === 0) {
    const given = (symbol) => (random.below(12) === 0 ? random.pick(".#r") : symbol);
    puzzle.givens = picture.map((row) => row.replace(/./g, (symbol) => (random.below(10) === 0 ? given(symbol) : "?")));
  }
  if (random.below(3) === 0) {
    const clues = random.pick([puzzle.rows, puzzle.columns]);
    const [one, other] = [random.below(clues.length), random.below(clues.length)];
    // The first two keep the totals, so that arithmetic alone does not find them out.
    const slip = random.below(5);
    if (slip < 2) [clues[one], clues[other]] = [clues[other], clues[one]];
    else if (slip < 4) random.shuffle(clues[one]);
    else clues[one].push(1);
  }
  return puzzle;
}

/** The n-Dom puzzle: one solution, and no way to it without deep reasoning. */
export function domino(n) {
  const rows = [[3], [1], ...Array.from({ length: n - 1 }, () => [[3, 1], [1]]).flat(), [1]];
  return { rows, columns: rows.map((clue) => clue.toReversed()).toReversed() };
}

/** Its solution, which a search may take long to find. */
export function dominoPicture(n) {
  const cells = Array.from({ length: 2 * n + 1 }, () => Array(2 * n + 1).fill("."));
  for (let row = 0, right = 2 * n; right > 0; row += 2, right -= 2) {
    cells[row].fill("#", right - 2, right + 1);
    cells[row + 1][right] = cells[row + 2][right] = "#";
  }
  return cells.map((row) => row.join(""));
}

/** A small puzzle that line logic makes little of, so that the search meets conflicts. Half have no solution planted. */
export function sparsePuzzle(seed, side = 7) {
  const random = new Random(seed);
  const puzzle = puzzleOf(randomPicture(random, side, side, 0.3, random.pick(["#", "#", "###r"])));
  if (random.below(2)) random.shuffle(puzzle.columns);
  return puzzle;
}
