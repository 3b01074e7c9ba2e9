// Writes down what the engine concludes as a DRAT proof over the puzzle's formula. Each line must follow by unit
// propagation alone.
//
// That holds for line logic, since once cells are known a line's clauses only say "if this block starts late, so does
// that one". Propagation thus finds the leftmost placement that fits, or that there is none. It holds for the kernel's
// nogoods, since its rules are clauses of the formula or short chains of them. The exceptions get lines of their own.
import { not, SIDE_SPAN, sideOf, variableOf } from "../../sat/literal.js";
import type { Formula, LineFormula } from "../formats/cnf.js";
import { type ClauseSink, DimacsWriter, withoutConstants } from "../formats/dimacs.js";
import type { Encoding } from "../solve/encoding.js";
import type { Recorder } from "../solve/engine.js";
import type { ClauseListener } from "../solve/kernel-pool.js";
import { type LineLogic, NO_LINE } from "../solve/line-logic.js";

export class ProofRecorder implements Recorder {
  /** False if a step was taken that gives no reasons. */
  isWhole = true;
  private readonly formula: Formula;
  private readonly writer: DimacsWriter;
  private isRefuted = false;
  private readonly add: ClauseSink = withoutConstants((clause) => {
    if (!this.isRefuted) this.writer.add(clause);
    this.isRefuted ||= clause.length === 0;
  });

  constructor(formula: Formula, onText: (text: string) => void) {
    this.formula = formula;
    this.writer = new DimacsWriter(onText);
  }

  runLogic(logic: LineLogic): number {
    const { candidates } = logic;
    const noted = new Int32Array(candidates.length).fill(~(-1 << logic.lines.symbols.length));
    const note = (cell: number): void => {
      if (noted[cell] !== candidates[cell]) this.noteCell(cell, noted[cell], candidates[cell]);
      noted[cell] = candidates[cell];
    };
    // These are the givens.
    for (const cell of candidates.keys()) note(cell);
    const journal: number[] = [];
    logic.journal = journal;
    let failed = NO_LINE;
    while (failed === NO_LINE && !logic.isAtRest) {
      failed = logic.run(1);
      for (let at = 1; at < journal.length; at += 2) note(journal[at]);
      journal.length = 0;
    }
    logic.journal = undefined;
    return failed;
  }

  beginSearch(logic: LineLogic, encoding?: Encoding): ClauseListener | undefined {
    this.isWhole = encoding !== undefined;
    if (!encoding) return undefined;
    // By the kernel's variable: the formula's for "at least 1". Those for 2 and so on come next.
    const firstOf: number[] = [0];
    logic.candidates.forEach((colors, cell) => {
      if (encoding.firstVariableOfCell[cell] === encoding.firstVariableOfCell[cell + 1]) return;
      const variables = this.variablesOf(cell, colors);
      firstOf.push(...variables);
      // The formula does not say outright that a cell has only one colour.
      for (const one of variables) for (const other of variables) if (one < other) this.add([-one, -other]);
    });
    const { firstBlock, packedStart } = logic.lines;
    const formulas = [...this.formula.rows, ...this.formula.columns];
    for (const line of encoding.openLines) {
      for (let block = firstBlock[line]; block < firstBlock[line + 1]; block++) {
        const earliestStart = packedStart[block] + logic.solver.earliest[block];
        firstOf.push(formulas[line].startsFrom(block - firstBlock[line], earliestStart + 1));
      }
    }
    const variableFor = (atLeast: number): number => firstOf[variableOf(atLeast)] + (atLeast & SIDE_SPAN) - 1;
    let clause: number[] = [];
    return {
      addLiteral: (literal) =>
        void clause.push(sideOf(literal) & 1 ? -variableFor(not(literal)) : variableFor(literal)),
      endClause: (isDeleted) => {
        this.writer.add(clause, isDeleted);
        clause = [];
      },
    };
  }

  /** Assumes that the engine has found no further solution. */
  finish(): void {
    this.add([]);
    this.writer.flush();
  }

  /** The sets of colours that a cell had and has, with the background as the lowest bit. */
  private noteCell(cell: number, before: number, after: number): void {
    for (const variable of this.variablesOf(cell, before & ~after)) this.add([-variable]);
    if ((before & ~after & 1) === 0) return;
    const remaining = this.variablesOf(cell, after);
    this.add(remaining);
    if (remaining.length < 2) return;
    const { rows, columns } = this.formula;
    const [row, column] = [Math.floor(cell / columns.length), cell % columns.length];
    this.noteCovered(rows[row], column);
    this.noteCovered(columns[column], row);
  }

  /** A cell that has some colour does not lie between two blocks. Propagation cannot see that while the colour is open. */
  private noteCovered(line: LineFormula, position: number): void {
    for (let next = 0; next <= line.clue.length; next++) {
      this.add([line.reaches(next - 1, position), -line.startsFrom(next, position + 1)]);
    }
  }

  private variablesOf(cell: number, colors: number): number[] {
    const { symbols, columns } = this.formula;
    const [row, column] = [Math.floor(cell / columns.length), cell % columns.length];
    const variables: number[] = [];
    for (let color = 0; color < symbols.length; color++) {
      if ((colors >> (color + 1)) & 1) variables.push(this.formula.cell(row, column, symbols[color]));
    }
    return variables;
  }
}
