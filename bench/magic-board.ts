// Is `solve` linear, and how much do its checks and its sequence add to a bare Euler trail?
import { solve } from "gridwright/magic-board";
import { peakGrowthMb, printTable, sideBySide } from "./measure.js";

const SIZES = [
  [1000, 400],
  [1000, 1000],
  [2000, 1000],
  [2000, 2000],
];

export function run(): void {
  // Memory comes first, since on Linux a new process starts with its parent's peak.
  const peaksMb = SIZES.map(([width, height]) =>
    peakGrowthMb(
      `import { solve } from "gridwright/magic-board"; const board = Array(${height}).fill("#".repeat(${width}))`,
      "solve(board)",
    ),
  );
  printTable(
    SIZES.map(([width, height], index) => {
      const board = Array<string>(height).fill("#".repeat(width));
      const cells = width * height;
      if (solve(board).sequence?.length !== cells || bareTrail(board).length !== cells)
        throw new Error("A trail is incomplete.");
      const [ours, bare] = sideBySide([() => solve(board), () => bareTrail(board)]);
      // Apart from the others, or `solve` would pay for collecting these pairs too.
      const [paired] = sideBySide([() => toPairs(bareTrail(board), width)]);
      return {
        "Full board": `${width} × ${height}`,
        "solve, ms": ours,
        "ns a cell": (ours * 1e6) / cells,
        "Bytes a cell": (peaksMb[index] * 2 ** 20) / cells,
        "Bare trail, ms": bare,
        "Bare trail with pairs, ms": paired,
      };
    }),
  );
}

/** The sequence in the shape that `solve` has to return. */
function toPairs(trail: Int32Array, width: number): number[][] {
  const pairs = new Array<number[]>(trail.length);
  for (let step = 0; step < trail.length; step++) pairs[step] = [(trail[step] / width) | 0, trail[step] % width];
  return pairs;
}

/** Hierholzer's method on typed arrays, from the first column: no validation, no verifier, and cells as plain numbers. */
function bareTrail(board: readonly string[]): Int32Array {
  const [height, width] = [board.length, board[0].length];
  const firstEdge = new Int32Array(height + width).fill(-1);
  const [nextEdge, target] = [0, 1].map(() => new Int32Array(2 * width * height));
  const isUsed = new Uint8Array(width * height);
  const addEdge = (edge: number, from: number, to: number): void => {
    target[edge] = to;
    nextEdge[edge] = firstEdge[from];
    firstEdge[from] = edge;
  };
  for (let row = 0, cell = 0; row < height; row++) {
    for (let column = 0; column < width; column++, cell++) {
      if (board[row][column] !== "#") continue;
      addEdge(2 * cell, row, height + column);
      addEdge(2 * cell + 1, height + column, row);
    }
  }
  const [stack, trail] = [0, 1].map(() => new Int32Array(width * height));
  let length = 0;
  for (let line = height, depth = 0; depth > 0 || firstEdge[line] >= 0; ) {
    const edge = firstEdge[line];
    if (edge < 0) {
      trail[length++] = stack[--depth] >> 1;
      line = target[stack[depth] ^ 1];
      continue;
    }
    firstEdge[line] = nextEdge[edge];
    if (isUsed[edge >> 1]) continue;
    isUsed[edge >> 1] = 1;
    stack[depth++] = edge;
    line = target[edge];
  }
  return trail.subarray(0, length);
}
