import { expect, test } from "vitest";
import { rounds } from "../../../test/support/long.js";
import { clueOf } from "../../../test/support/nonogram.js";
import { Budget } from "../../core/budget.js";
import { Random } from "../../core/random.js";
import { LineSolver } from "./line-solver.js";
import { linesOf } from "./lines.js";

/** Each cell's symbols over all placements, or null if there is none. It tries each block at each cell. */
function naive(clue, cells) {
  const blocks = clue.map((block) => (typeof block === "number" ? [block, "#"] : block));
  const seen = cells.map(() => new Set());
  const known = new Map();
  const fits = (text, at) => [...text].every((symbol, step) => cells[at + step]?.includes(symbol));
  const finishes = (block, at) => {
    if (at === cells.length) return block === blocks.length;
    const key = block * 2000 + at;
    if (known.has(key)) return known.get(key);
    const ways = [[".", block]];
    if (block < blocks.length) {
      const [size, symbol] = blocks[block];
      ways.push([symbol.repeat(size) + (blocks[block + 1]?.[1] === symbol ? "." : ""), block + 1]);
    }
    const working = ways.filter(([text, next]) => fits(text, at) && finishes(next, at + text.length));
    for (const [text] of working) for (let step = 0; step < text.length; step++) seen[at + step].add(text[step]);
    known.set(key, working.length > 0);
    return working.length > 0;
  };
  return finishes(0, 0) ? seen.map((symbols) => [...symbols].sort().join("")) : null;
}

/** Returns a function that solves the one line, from cells that may only narrow from call to call. */
function solverFor(clue, length) {
  const budget = new Budget();
  const lines = linesOf({ rows: [clue], columns: Array(length).fill([]) }, budget);
  const solver = new LineSolver(lines, budget);
  return (cells) => {
    lines.symbols.forEach((symbol, color) => {
      cells.forEach((cell, at) => {
        if (!cell.includes(symbol)) solver.allowed[solver.setOf(0, color) + (at >> 5)] &= ~(1 << at);
      });
    });
    if (cells.includes("")) solver.invalidate(0);
    if (!solver.solve(0)) return null;
    const isPossible = (color, at) => (solver.possible[color * solver.setWords + (at >> 5)] >> at) & 1;
    return cells.map((_, at) =>
      lines.symbols
        .filter((_, color) => isPossible(color, at))
        .sort()
        .join(""),
    );
  };
}

test.each([
  ["overlap", [4, 3], "??????????", "??##???#??"],
  ["simple spaces", [3, 1], "???#????#?", ".??#??..#."],
  ["glue", [5], "??#???????", "??###??..."],
  ["what the two extreme placements miss", [1, 1], "???#???", "??.#.??"],
  ["an empty line", [], "???", "..."],
])("%s", (_, clue, before, after) => {
  const cellsOf = (text) => [...text].map((symbol) => (symbol === "?" ? "#." : symbol));
  expect(solverFor(clue, before.length)(cellsOf(before))).toEqual(cellsOf(after));
});

test.each([1, 2, 7, 30, 31, 32, 33, 63, 64, 65, 95, 96, 97, 128, 129, 300, 1000])(
  "equals a naive solver on %i cells",
  (length) => {
    const random = new Random(length);
    for (let trial = 0; trial < rounds(length > 200 ? 12 : 120); trial++) {
      const symbols = random.pick(["#.", "#.", "#..", "#r.", "#rg..", "#r"]);
      const longestRun = random.pick([1, 3, 10, 40, length]);
      let truth = "";
      while (truth.length < length) truth += random.pick(symbols).repeat(1 + random.below(longestRun));
      const clue = clueOf(truth.slice(0, length));
      const solveLine = solverFor(clue, length);
      let cells = Array(length).fill(symbols.concat("."));
      for (const share of [random.pick([0, 0.02]), 0.1, 0.3, 0.6]) {
        const spoiled = random.below(8) === 0 ? random.below(length) : -1;
        cells = cells.map((cell, at) => {
          const symbol = at === spoiled ? truth[at] : random.pick(cell);
          return at === spoiled || (symbol !== truth[at] && random.fraction() < share)
            ? cell.replaceAll(symbol, "")
            : cell;
        });
        const expected = naive(clue, cells);
        expect(solveLine(cells), JSON.stringify({ clue, cells })).toEqual(expected);
        if (!expected) break;
        cells = expected;
      }
    }
  },
);
