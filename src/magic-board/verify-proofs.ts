// The verifier's other half: claims that something cannot be done. They are checked by counting on the board itself.
import { counted } from "../core/words.js";
import type { Claim } from "./answer.js";
import { type Board, DIAMOND, type Lines } from "./puzzle.js";
import type { Failure } from "./results.js";

/** A board is locked by separate groups, by more than two odd lines, or by two odd rows. */
export function refuteLock(board: Board, reason: Claim["reason"]): Failure | undefined {
  const { counts, groupOf } = tally(board);
  const groups = new Set(groupOf.filter((_, line) => counts[line] > 0));
  const odd = [...counts.keys()].filter((line) => counts[line] % 2 === 1);
  const hasOddLock = odd.length > 2 || (odd.length === 2 && odd[1] < board.length);
  const wrong = (message: string): Failure => ({ kind: "wrong-verdict", message });
  if (groups.size === 1 && !hasOddLock)
    return wrong("The answer says that the board is locked, but it can be unlocked.");
  if (reason?.groups) {
    const named = reason.groups.map((lines) => new Set(numbered(board, lines).map((line) => groupOf[line])));
    const distinct = new Set(
      named.flatMap((set) => (set.size === 1 ? [...set].filter((group) => groups.has(group)) : [])),
    );
    if (named.length < 2 || distinct.size !== named.length)
      return wrong("The answer's groups are not separate groups.");
  } else if (reason) {
    const named = numbered(board, { rows: reason.rows ?? [], columns: reason.columns ?? [] });
    const isSame = named.length === odd.length && named.sort((a, b) => a - b).every((line, at) => line === odd[at]);
    if (!hasOddLock || !isSame) return wrong("The answer's odd lines are not what locks the board.");
  }
  return undefined;
}

/** Any set of lines limits the paths from odd rows to odd columns, and so proves that some number of strokes is needed. */
export function refuteCut(board: Board, cut: Lines, strokes: number): Failure | undefined {
  const { counts, groupOf } = tally(board);
  const isInside = new Uint8Array(counts.length);
  for (const line of numbered(board, cut)) isInside[line] = 1;
  // By group: twice the strokes needed, which is 2a + b less the most paths that can get out of the cut.
  const doubled = new Map<number, number>();
  const add = (line: number, amount: number): void => {
    doubled.set(groupOf[line], (doubled.get(groupOf[line]) ?? 0) + amount);
  };
  counts.forEach((count, line) => {
    if (count > 0) add(line, (count % 2) * (line < board.length ? 1 + isInside[line] : 1 - isInside[line]));
  });
  eachDiamond(board, (row, column) => {
    if (isInside[row] !== isInside[column]) add(row, -1);
  });
  const needed = [...doubled.values()].reduce((sum, twice) => sum + Math.max(1, Math.ceil(twice / 2)), 0);
  if (needed >= strokes) return undefined;
  return {
    kind: "not-fewest",
    message: `The answer has ${counted(strokes, "stroke")}, but its cut shows a need for only ${needed}.`,
  };
}

/** Lines are numbered rows first. One that is not on the board becomes -1. */
function numbered(board: Board, { rows, columns }: Lines): number[] {
  return [
    ...rows.map((row) => (row >= 0 && row < board.length ? row : -1)),
    ...columns.map((column) => (column >= 0 && column < board[0].length ? board.length + column : -1)),
  ];
}

function eachDiamond(board: Board, visit: (rowLine: number, columnLine: number) => void): void {
  board.forEach((text, row) => {
    for (let at = text.indexOf(DIAMOND); at >= 0; at = text.indexOf(DIAMOND, at + 1)) visit(row, board.length + at);
  });
}

/** By line: its number of diamonds, and a line that stands for all that it is connected to. */
function tally(board: Board): { counts: Int32Array; groupOf: Int32Array } {
  const counts = new Int32Array(board.length + board[0].length);
  const parent = counts.map((_, line) => line);
  const leader = (start: number): number => {
    let line = start;
    for (; parent[line] !== line; line = parent[line]) parent[line] = parent[parent[line]];
    return line;
  };
  eachDiamond(board, (row, column) => {
    counts[row]++;
    counts[column]++;
    parent[leader(row)] = leader(column);
  });
  return { counts, groupOf: parent.map((_, line) => leader(line)) };
}
