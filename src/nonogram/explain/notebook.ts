// What a player knows of a puzzle so far, and the easiest move that each line offers.
import type { Budget } from "../../core/budget.js";
import { range } from "../../core/numbers.js";
import type { Grid, Line, Puzzle } from "../puzzle.js";
import { lowestBit } from "../solve/bits.js";
import { gridOf, lineNumbered, logicFor, settledColors } from "../solve/grids.js";
import { isSettled, type LineLogic } from "../solve/line-logic.js";
import { lineLength } from "../solve/lines.js";
import { type ValueFor, valueIn } from "./facts.js";
import type { Change, Finding } from "./finding.js";
import { type Limits, LineView, type ViewedBlock } from "./line-view.js";
import type { Deduction, Mark, Technique } from "./step.js";
import { LINE_TECHNIQUES } from "./techniques.js";

/** All that one technique finds in one line. */
export interface Move {
  /** Its number, counting the rows first and then the columns. */
  readonly line: number;
  readonly technique: Technique;
  /** The technique's place in the order of trying. */
  readonly rank: number;
  readonly view: LineView;
  readonly findings: readonly Finding[];
  limits(): Pick<Limits, "earliest" | "latest">;
}

/** A cell, and the colours that it can still be. */
export type CellChange = readonly [cell: number, left: number];

const [NOT_LOOKED_AT, NO_MOVE, FINISHED] = ["not looked at", "no move", "finished"] as const;

export class Notebook {
  readonly puzzle: Puzzle;
  readonly logic: LineLogic;
  readonly budget: Budget;
  readonly width: number;
  private readonly blocks: readonly (readonly ViewedBlock[])[];
  private readonly moves: (Move | typeof NOT_LOOKED_AT | typeof NO_MOVE | typeof FINISHED)[];

  /** Starts from the givens. Assumes a canonical puzzle that has a solution. */
  constructor(puzzle: Puzzle, budget: Budget) {
    this.puzzle = puzzle;
    this.budget = budget;
    this.width = puzzle.columns.length;
    this.logic = logicFor(puzzle, budget);
    const { lineCount, firstBlock, length, color } = this.logic.lines;
    this.blocks = range(0, lineCount).map((line) =>
      range(firstBlock[line], firstBlock[line + 1]).map((block) => ({ length: length[block], color: color[block] })),
    );
    this.moves = this.blocks.map(() => NOT_LOOKED_AT);
  }

  get grid(): Grid {
    return gridOf(this.logic.lines, settledColors(this.logic));
  }

  /** Assumes that `lineMoves` has been called since the last change. */
  get unfinishedLines(): number {
    return this.moves.filter((move) => move !== FINISHED).length;
  }

  /** The easiest move of each line that has any. */
  lineMoves(): Move[] {
    const found: Move[] = [];
    for (let line = 0; line < this.moves.length; line++) {
      if (this.moves[line] === NOT_LOOKED_AT) this.moves[line] = this.easiestIn(line);
      const move = this.moves[line];
      if (typeof move === "object") found.push(move);
    }
    return found;
  }

  /** The same, but only of the lines that have not changed since. */
  standingMoves(): Move[] {
    return this.moves.filter((move) => typeof move === "object");
  }

  changesOf({ line }: Move, findings: readonly Finding[]): CellChange[] {
    const { cellAt, firstPlace } = this.logic.lines;
    return findings.flatMap(({ changes }) =>
      changes.map(([position, left]): CellChange => [cellAt[firstPlace[line] + position], left]),
    );
  }

  write(changes: readonly CellChange[]): void {
    for (const [cell, left] of changes) {
      if ((this.logic.candidates[cell] & ~left) === 0) continue;
      const [row, column] = this.linesThrough(cell);
      this.logic.keepOnly(row, cell % this.width, left);
      this.moves[row] = this.moves[column] = NOT_LOOKED_AT;
    }
  }

  /** What some changes would teach, if the cells were as in `before`. */
  deductionOf(changes: readonly CellChange[], before: Int32Array = this.logic.candidates): Deduction {
    const after = new Map<number, number>();
    for (const [cell, left] of changes) after.set(cell, (after.get(cell) ?? before[cell]) & left);
    const cells: Mark[] = [];
    const ruledOut: Mark[] = [];
    for (const [cell, left] of [...after].sort(([one], [other]) => one - other)) {
      if (isSettled(left)) cells.push(this.markOf(cell, lowestBit(left)));
      else
        for (let gone = before[cell] & ~left; gone !== 0; gone &= gone - 1)
          ruledOut.push(this.markOf(cell, lowestBit(gone)));
    }
    return ruledOut.length > 0 ? { cells, ruledOut } : { cells };
  }

  markOf(cell: number, color: number): Mark {
    return { row: Math.floor(cell / this.width), column: cell % this.width, value: this.logic.lines.symbols[color] };
  }

  linesThrough(cell: number): [row: number, column: number] {
    return [Math.floor(cell / this.width), this.puzzle.rows.length + (cell % this.width)];
  }

  lineOf(line: number): Line {
    return lineNumbered(this.puzzle, line);
  }

  valueFor: ValueFor = (symbol) => valueIn(this.puzzle, this.logic.lines.symbols, symbol);

  private easiestIn(line: number): Move | typeof NO_MOVE | typeof FINISHED {
    const { lines, candidates } = this.logic;
    const cells = lines.cellAt
      .subarray(lines.firstPlace[line], lines.firstPlace[line + 1])
      .map((cell) => candidates[cell]);
    this.budget.spend(cells.length);
    if (cells.every(isSettled)) return FINISHED;
    // The complete solver is far quicker than the techniques, so it goes first and says whether there is anything.
    const everything = this.everythingIn(line);
    if (everything.length === 0) return NO_MOVE;
    const view = new LineView(cells, this.blocks[line]);
    for (const [rank, [technique, find, arguesFrom]] of LINE_TECHNIQUES.entries()) {
      const findings = technique === "color-logic" && lines.symbols.length <= 2 ? [] : find(view);
      if (findings.length > 0) return { line, technique, rank, view, findings, limits: () => view[arguesFrom] };
    }
    return this.catchAll(line, view, everything);
  }

  private everythingIn(line: number): Change[] {
    const { solver, lines, candidates } = this.logic;
    solver.invalidate(line);
    solver.solve(line);
    // Its result is not applied, so the next solve must not build on it.
    solver.invalidate(line);
    const changes: Change[] = [];
    for (let position = 0; position < lineLength(lines, line); position++) {
      let left = 0;
      for (let color = 0; color < lines.symbols.length; color++) {
        left |= ((solver.possible[color * solver.setWords + (position >> 5)] >> position) & 1) << color;
      }
      if (left !== candidates[lines.cellAt[lines.firstPlace[line] + position]]) changes.push([position, left]);
    }
    return changes;
  }

  private catchAll(line: number, view: LineView, changes: readonly Change[]): Move {
    const { solver, lines } = this.logic;
    const blocks = range(lines.firstBlock[line], lines.firstBlock[line + 1]);
    const [earliest, latest] = [solver.earliest, solver.latest].map((offsets) =>
      blocks.map((block) => lines.packedStart[block] + offsets[block]),
    );
    const findings: Finding[] = [
      { changes, blocks: range(0, blocks.length), why: () => ({ code: "try-placements", args: {} }) },
    ];
    return {
      line,
      technique: "line-logic",
      rank: LINE_TECHNIQUES.length,
      view,
      findings,
      limits: () => ({ earliest, latest }),
    };
  }
}
