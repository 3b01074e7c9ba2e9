import { BACKGROUND, type Block, type Clue, type Grid, makeBlock } from "./puzzle.js";

/** The clues that a finished, rectangular picture gives. */
export function cluesOf(picture: Grid): { rows: Clue[]; columns: Clue[] } {
  const [height, width] = [picture.length, picture[0].length];
  const cells = picture.join("");
  return {
    rows: picture.map((_, row) => clueOfCells(cells, row * width, 1, width)),
    columns: Array.from({ length: width }, (_, column) => clueOfCells(cells, column, width, height)),
  };
}

/** The clue of `length` cells, taken `step` apart. */
export function clueOfCells(cells: ArrayLike<string>, first: number, step: number, length: number): Clue {
  const runs: Block[] = [];
  const end = first + length * step;
  for (let at = first; at < end; ) {
    const start = at;
    const symbol = cells[start];
    while (at < end && cells[at] === symbol) at += step;
    if (symbol !== BACKGROUND) runs.push(makeBlock((at - start) / step, symbol));
  }
  return runs;
}
