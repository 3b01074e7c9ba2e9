// Any beginning of a sequence is a sequence. So this builds the fullest board that can be unlocked, unlocks it in a
// random order, and keeps the first diamonds. Unlike a random walk, that cannot get stuck.
import { Budget, type SearchOptions } from "../core/budget.js";
import { PuzzleError } from "../core/errors.js";
import { rowsOf } from "../core/grid/lines.js";
import { withSeedOf } from "../core/order.js";
import { Random } from "../core/random.js";
import { wholeOption } from "../core/values.js";
import { PUZZLE_VERSION } from "../core/version.js";
import { counted, withCommas } from "../core/words.js";
import { BoardGraph } from "./graph.js";
import { startingColumns } from "./locks.js";
import { type Board, type Cell, checkCellCount, DIAMOND, EMPTY, type Puzzle } from "./puzzle.js";
import { verified } from "./verify.js";
import { Walker } from "./walker.js";

/** The board to make. */
export interface Order {
  readonly width: number;
  readonly height: number;
  /** A third of the cells by default, or as many as can be. */
  readonly diamonds?: number;
}

/** A new board, with the seed that gives it. */
export interface GenerateResult extends Puzzle {
  readonly seed: number;
}

/** A board that can be unlocked. The same seed gives the same board. Throws if the budget ends. */
export function generate(order: Order & Pick<SearchOptions, "seed">, options?: SearchOptions): GenerateResult {
  const budget = new Budget(withSeedOf(order, options));
  const width = wholeOption("width", order?.width, 1);
  const height = wholeOption("height", order?.height, 1);
  checkCellCount(width, height);
  const random = new Random(budget.seed);
  const graph = new BoardGraph(boardWith(width, height, fewestGaps(width, height, random), EMPTY), budget);
  const most = graph.diamondCount;
  const diamonds = wholeOption("diamonds", order.diamonds ?? Math.min(most, Math.ceil((width * height) / 3)), 1);
  if (diamonds > most) {
    const message = `A ${width}×${height} board that can be unlocked holds at most ${counted(most, "diamond")}, not ${withCommas(diamonds)}.`;
    throw new PuzzleError("invalid-option", message, { path: ["diamonds"] });
  }
  for (let line = 0; line < graph.lineCount; line++) {
    if (graph.remaining[line] > 1)
      random.shuffle(graph.slots.subarray(graph.firstSlot[line], graph.firstSlot[line + 1]));
    budget.spend(graph.remaining[line]);
  }
  graph.reserveCells(diamonds);
  const route = new Walker(graph).walkEverywhere(random.pick(startingColumns(graph)));
  const sequence = graph.cellsAlong(route.subarray(0, diamonds + 1));
  const board = boardWith(width, height, sequence, DIAMOND);
  verified(board, { sequence });
  return { version: PUZZLE_VERSION, board, seed: budget.seed };
}

/** The fewest cells to leave empty so that the odd lines are none, two columns, or a column and a row. */
function fewestGaps(width: number, height: number, random: Random): Cell[] {
  const some = (count: number, among: number): Int32Array =>
    random.shuffle(new Int32Array(among).map((_, index) => index)).subarray(0, count);
  // On a full board, the rows are odd if the width is, and the columns if the height is. Each gap flips one of each.
  const [hasOddRows, hasOddColumns] = [width % 2 === 1, height % 2 === 1];
  const endsInColumns = hasOddColumns && (!hasOddRows || width > height);
  const rows = some(hasOddRows ? (endsInColumns ? height : height - 1) : 0, height);
  const columns = some(hasOddColumns ? width - (endsInColumns ? 2 : 1) : Number(hasOddRows), width);
  const paired = Math.min(rows.length, columns.length);
  const gaps = Array.from(rows.subarray(0, paired), (row, at): Cell => [row, columns[at]]);
  // What is left over goes two to a crossing line, which so stays as it was.
  for (let at = paired; at < Math.max(rows.length, columns.length); at += 2) {
    const crossing = random.below(at < rows.length ? width : height);
    if (at < rows.length) gaps.push([rows[at], crossing], [rows[at + 1], crossing]);
    else gaps.push([crossing, columns[at]], [crossing, columns[at + 1]]);
  }
  return gaps;
}

/** A board with one symbol in the given cells, and the other everywhere else. */
function boardWith(width: number, height: number, cells: readonly Cell[], symbol: string): Board {
  const codes = new Uint8Array(width * height).fill((symbol === DIAMOND ? EMPTY : DIAMOND).charCodeAt(0));
  for (const [row, column] of cells) codes[row * width + column] = symbol.charCodeAt(0);
  return rowsOf(new TextDecoder().decode(codes), width);
}
