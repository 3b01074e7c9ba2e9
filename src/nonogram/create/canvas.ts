// A picture that is being changed, and how far it is from being a good puzzle.
import type { Budget } from "../../core/budget.js";
import { clueOfCells, cluesOf } from "../clues.js";
import { type Clue, type Grid, OPEN, type Puzzle } from "../puzzle.js";
import { Engine } from "../solve/engine.js";
import { logicFor } from "../solve/grids.js";
import type { LineLogic } from "../solve/line-logic.js";

/** `fair` is line solvable; `unique` merely has one solution. */
export type Target = "fair" | "unique";

/** A new symbol for a cell; or, where the symbol is the cell's own, making it a given. */
export interface Edit {
  readonly cell: number;
  readonly symbol: string;
  /** How much it shows. */
  readonly cost: number;
}

export interface Judgement {
  /** The cells that line logic leaves open, or 0 if the target is met. */
  readonly openCells: number;
  /** At rest, having deduced all that it can. */
  readonly logic: LineLogic;
}

/** A picture that takes longer than this to prove unique counts as not unique. */
const PROOF_WORK_PER_CELL = 1500;

export class Canvas {
  readonly width: number;
  readonly height: number;
  /** In reading order. */
  readonly cells: string[];
  readonly budget: Budget;
  private readonly rows: Clue[];
  private readonly columns: Clue[];
  private givens: string[] | undefined;

  constructor(picture: Grid, givens: Grid | undefined, budget: Budget) {
    this.width = picture[0].length;
    this.height = picture.length;
    this.cells = [...picture.join("")];
    this.budget = budget;
    ({ rows: this.rows, columns: this.columns } = cluesOf(picture));
    this.givens = givens && [...givens];
  }

  get picture(): Grid {
    return this.rows.map((_, row) => this.cells.slice(row * this.width, (row + 1) * this.width).join(""));
  }

  get puzzle(): Puzzle {
    return { rows: [...this.rows], columns: [...this.columns], ...(this.givens && { givens: [...this.givens] }) };
  }

  isGiven(cell: number): boolean {
    return this.givens !== undefined && this.givens[Math.floor(cell / this.width)][cell % this.width] !== OPEN;
  }

  /** Returns a function that takes the edit back. Edits to different cells can be taken back in any order. */
  apply({ cell, symbol }: Edit): () => void {
    const before = this.cells[cell];
    if (symbol === before) {
      this.setGiven(cell, symbol);
      return () => this.setGiven(cell, OPEN);
    }
    this.paint(cell, symbol);
    return () => this.paint(cell, before);
  }

  /** Looks at the canvas as it would be with some edits. */
  with<Result>(edits: readonly Edit[], look: () => Result): Result {
    const undos = edits.map((edit) => this.apply(edit));
    try {
      return look();
    } finally {
      for (const undo of undos.reverse()) undo();
    }
  }

  judge(target: Target): Judgement {
    const { budget, puzzle } = this;
    budget.spend(this.cells.length);
    const logic = budget.borrow(() => logicFor(puzzle, budget));
    logic.run();
    const { openCells } = logic;
    const isUnique = openCells > 0 && target === "unique" && this.rivals()?.length === 0;
    return { openCells: isUnique ? 0 : openCells, logic };
  }

  /** Solutions other than the picture: at least one, if there is any. Undefined if that takes too long to tell. */
  rivals(): Grid[] | undefined {
    const { budget, puzzle, picture: goal } = this;
    return budget
      .attempt(PROOF_WORK_PER_CELL * this.cells.length, () => new Engine({ ...puzzle, goal }, budget).firstTwo())
      ?.filter((solution) => String(solution) !== String(goal));
  }

  private paint(cell: number, symbol: string): void {
    const { cells, width, height } = this;
    const [row, column] = [Math.floor(cell / width), cell % width];
    cells[cell] = symbol;
    this.rows[row] = clueOfCells(cells, row * width, 1, width);
    this.columns[column] = clueOfCells(cells, column, width, height);
  }

  private setGiven(cell: number, symbol: string): void {
    const [row, column] = [Math.floor(cell / this.width), cell % this.width];
    this.givens ??= this.rows.map(() => OPEN.repeat(this.width));
    this.givens[row] = this.givens[row].slice(0, column) + symbol + this.givens[row].slice(column + 1);
  }
}
