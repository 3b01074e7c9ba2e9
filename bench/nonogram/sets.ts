// What is solved: seeded sets of our own, or the puzzles of any file or folder.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { type Puzzle, PuzzleError, parse } from "gridwright/nonogram";
import { Random } from "../../src/core/random.js";
import { domino, puzzleOf, randomPicture } from "../../test/support/nonogram.js";
import { blobs, sketch } from "../../test/support/pictures.js";

export type Verb = "solve" | "check";

export interface PuzzleSet {
  readonly name: string;
  readonly verb: Verb;
  readonly puzzles: readonly Puzzle[];
}

interface Recipe {
  readonly verb: Verb;
  readonly count: number;
  /** Each puzzle is larger than the last, so there are no more than `count`. */
  readonly isLadder?: boolean;
  /** `along` goes from 0 to 1 through the set. */
  make(random: Random, index: number, along: number): Puzzle;
}

export const RECIPES: Readonly<Record<string, Recipe>> = {
  tournament: {
    verb: "solve",
    count: 1000,
    make: (random, _, along) => puzzleOf(exactlyFilled(random, 25, 0.5 - 0.15 * along)),
  },
  random30: { verb: "check", count: 1000, make: (random) => puzzleOf(randomPicture(random, 30, 30, 0.5)) },
  random50: { verb: "solve", count: 8, make: (random) => puzzleOf(randomPicture(random, 50, 50, 0.45)) },
  sketches: {
    verb: "check",
    count: 40,
    make: (random, _, along) =>
      puzzleOf(sketch(random, 36 + random.below(40), 40 + random.below(20), 0.35 - 0.1 * along)),
  },
  colour: {
    verb: "check",
    count: 40,
    make: (random, _, along) => puzzleOf(sketch(random, 66, 99, 0.45 - 0.2 * along, "#rgb")),
  },
  dom: { verb: "check", count: 5, isLadder: true, make: (_, index) => domino(10 + index) },
  large: {
    verb: "check",
    count: 5,
    isLadder: true,
    make: (random, index) => puzzleOf(blobs(random, 100 * (index + 1))),
  },
};

export function loadSet(
  name: string,
  { seed = 1, count, verb }: { seed?: number; count?: number; verb?: Verb },
): PuzzleSet {
  if (Object.hasOwn(RECIPES, name)) {
    const { make, ...usual } = RECIPES[name];
    const random = new Random(seed);
    const length = Math.min(count ?? usual.count, usual.isLadder ? usual.count : Infinity);
    return {
      name,
      verb: verb ?? usual.verb,
      puzzles: Array.from({ length }, (_, index) => make(random, index, index / Math.max(length - 1, 1))),
    };
  }
  // With its goal, a puzzle would need no search for a first solution.
  const all = puzzlesAt(name).map(({ goal, ...clues }) => clues);
  // A smaller count takes evenly spaced puzzles, since tournament sets change from start to end.
  const length = Math.min(count ?? Infinity, all.length);
  const puzzles = Array.from({ length }, (_, index) => all[Math.floor((index * all.length) / length)]);
  return { name: basename(name), verb: verb ?? "check", puzzles };
}

/** Files of a folder that are no puzzles are passed over. */
export function puzzlesAt(path: string): Puzzle[] {
  if (!statSync(path).isDirectory()) return parse(readFileSync(path));
  return readdirSync(path)
    .sort()
    .flatMap((name) => {
      try {
        return puzzlesAt(join(path, name));
      } catch (error) {
        if (error instanceof PuzzleError) return [];
        throw error;
      }
    });
}

function exactlyFilled(random: Random, side: number, fill: number): string[] {
  const cells = random.shuffle(
    Array.from({ length: side * side }, (_, cell) => (cell < fill * side * side ? "#" : ".")),
  );
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side).join(""));
}
