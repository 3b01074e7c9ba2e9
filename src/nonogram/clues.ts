import { BACKGROUND, type Block, type Clue, type Grid, makeBlock } from "./puzzle.js";

/** The clues that a finished, rectangular picture gives. */
export function cluesOf(picture: Grid): { rows: Clue[]; columns: Clue[] } {
  const [height, width] = [picture.length, picture[0].length];
  const cells = picture.join("");
  return {
    rows: picture.map((_, row) => runsOf(cells, row * width, 1, width)),
    columns: Array.from({ length: width }, (_, column) => runsOf(cells, column, width, height)),
  };
}

function runsOf(cells: string, first: number, step: number, length: number): Clue {
  const runs: Block[] = [];
  const end = first + length * step;
  for (let at = first; at < end; ) {
    const start = at;
    const code = cells.charCodeAt(start);
    while (at < end && cells.charCodeAt(at) === code) at += step;
    if (cells[start] !== BACKGROUND) runs.push(makeBlock((at - start) / step, cells[start]));
  }
  return runs;
}
