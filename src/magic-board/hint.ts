// A next diamond is safe unless taking it cuts off others: Fleury's rule for finding an Euler trail by hand.
import { Budget, type SearchOptions } from "../core/budget.js";
import { listed } from "../core/words.js";
import { toSequence } from "./answer.js";
import { BoardGraph } from "./graph.js";
import { findGroups } from "./groups.js";
import { lockOf, startingColumns } from "./locks.js";
import { cellName, type PuzzleInput, type Sequence, toPuzzle } from "./puzzle.js";
import type { Hint } from "./results.js";
import { firstBrokenRule } from "./verify.js";

/**
 * From the diamonds taken so far: the next ones that still lead to an unlock, or the step at which it went wrong.
 * Throws if the budget ends.
 */
export function hint(puzzle: PuzzleInput, marks: Sequence = [], options?: SearchOptions): Hint {
  const { board } = toPuzzle(puzzle);
  const sequence = toSequence(marks);
  const graph = new BoardGraph(board, new Budget(options));
  const reason = lockOf(graph);
  if (reason) return { kind: "mistake", cells: [], text: `No sequence unlocks this board. ${reason.message}`, reason };

  const broken = firstBrokenRule(board, [sequence]);
  const game = new Game(graph, sequence.slice(0, broken?.step));
  const step = game.goToLastGoodStep();
  const diamonds = game.safeDiamonds();
  graph.reserveCells(diamonds.length);
  const safe = Array.from(diamonds, (diamond) => graph.cellOf(diamond));
  if (step < sequence.length) {
    const cause = step === broken?.step ? broken.message : game.whyNextStepFails();
    const advice = safe.length > 0 ? ` Take instead: ${choices(safe)}.` : "";
    return { kind: "mistake", cells: [], text: cause + advice, step, instead: safe };
  }
  if (safe.length === 0) return { kind: "solved", cells: [], text: "Every diamond is taken. The board is unlocked." };
  return { kind: "step", cells: safe, text: game.describeChoice(safe) };
}

function choices(cells: Sequence): string {
  return listed(cells, (cell) => `(${cellName(cell)})`, 6, "or");
}

/** A legal sequence on a board that can be unlocked, played up to some step. */
class Game {
  private readonly graph: BoardGraph;
  private readonly moves: number[];
  private played = 0;

  constructor(graph: BoardGraph, sequence: Sequence) {
    this.graph = graph;
    this.moves = sequence.map((cell) => graph.diamondAt(cell));
  }

  /** Whatever can be finished could be finished a step earlier too, so halving finds the last such step. */
  goToLastGoodStep(): number {
    let [good, bad] = [0, this.moves.length + 1];
    for (let step = this.moves.length; bad - good > 1; step = (good + bad) >> 1) {
      this.goTo(step);
      if (this.canFinish()) good = step;
      else bad = step;
    }
    this.goTo(good);
    return good;
  }

  safeDiamonds(): Int32Array {
    const { graph } = this;
    if (this.played > 0) return this.safeFrom(this.line);
    const columns = startingColumns(graph);
    // With no odd line the trail is a loop, and may be entered anywhere.
    if (!graph.isOdd(columns[0])) return Int32Array.from(graph.rowOf.keys());
    return Int32Array.from(columns.flatMap((column) => [...this.safeFrom(column)])).sort();
  }

  describeChoice(safe: Sequence): string {
    const { graph } = this;
    if (this.played > 0) return `Move along ${this.nameOf(this.line)} to ${choices(safe)}.`;
    const columns = startingColumns(graph);
    if (!graph.isOdd(columns[0]))
      return "Every row and column holds an even number of diamonds, so start at any of them.";
    return `The first diamond must be in a column that holds an odd number of them. Start at ${choices(safe)}.`;
  }

  whyNextStepFails(): string {
    const { graph, played } = this;
    const diamond = this.moves[played];
    const step = `Step ${played + 1}, to ${cellName(graph.cellOf(diamond))},`;
    const columns = startingColumns(graph);
    if (played === 0 && !columns.includes(graph.columnLineOf[diamond])) {
      return `${step} starts in a column with an even number of diamonds, which leaves one over in ${columns.map((column) => this.nameOf(column)).join(" or ")}.`;
    }
    const left = played === 0 ? graph.columnLineOf[diamond] : this.line;
    return `${step} leaves diamonds in ${this.nameOf(left)}, and there is no way back to them.`;
  }

  /** The line along which the next move goes. */
  private get line(): number {
    const last = this.moves[this.played - 1];
    return this.played % 2 === 1 ? this.graph.rowOf[last] : this.graph.columnLineOf[last];
  }

  private nameOf(line: number): string {
    return this.graph.isRow(line) ? `row ${line + 1}` : `column ${line - this.graph.height + 1}`;
  }

  private goTo(step: number): void {
    while (this.played < step) this.graph.take(this.moves[this.played++]);
    while (this.played > step) this.graph.putBack(this.moves[--this.played]);
  }

  private canFinish(): boolean {
    const { graph, line } = this;
    if (this.played === graph.diamondCount) return true;
    const odd = graph.linesWhere((other) => graph.isOdd(other));
    const hasRightEnds = odd.length === 0 || (odd.length === 2 && odd.includes(line));
    return hasRightEnds && graph.remaining[line] > 0 && findGroups(graph).count === 1;
  }

  /** A diamond is safe if it is the line's last, or if it leads to lines from which another diamond leads back. */
  private safeFrom(line: number): Int32Array {
    const { graph } = this;
    const diamonds = graph.diamondsIn(line);
    if (diamonds.length <= 1) return diamonds;
    const { count, groupOf } = findGroups(graph, line);
    const waysBack = new Int32Array(count);
    for (const diamond of diamonds) waysBack[groupOf[graph.across(diamond, line)]]++;
    return diamonds.filter((diamond) => waysBack[groupOf[graph.across(diamond, line)]] > 1);
  }
}
