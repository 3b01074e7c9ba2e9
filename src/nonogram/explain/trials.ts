// Reasoning beyond one line, which solvers call probing: assume a value for a cell, and follow it by line logic. Either
// it ends in a contradiction (a failed literal), or every value of the cell leads to the same thing. Short trials are
// tried on all cells before any long one.
import { lowestBit } from "../solve/bits.js";
import { isSettled, NO_LINE } from "../solve/line-logic.js";
import type { CellChange, Notebook } from "./notebook.js";

/** How many lines a trial may solve, in each round. */
const LINE_LIMITS = [8, 30, 150, Infinity];
/** Of each round's proofs, this many of the shortest are shortened before one is chosen. */
const FINALISTS = 12;
/** Shortening takes time by the square of a chain's length. */
const LONGEST_SHORTENED = 100;

/** An assumption, and the lines to solve after it, in order. */
export interface Path {
  readonly color: number;
  readonly lines: readonly number[];
}

export interface Proof {
  readonly cell: number;
  /** One, whose last line fails; or one for each colour of the cell. */
  readonly paths: readonly Path[];
  readonly result: CellChange;
}

export function isRefutation({ paths }: Proof): boolean {
  return paths.length === 1;
}

export function lengthOf({ paths }: Proof): number {
  return paths.reduce((sum, { lines }) => sum + lines.length, 0);
}

/** Lasts until the notebook is next written to. Assumes that no line has a move. */
export class Trials {
  readonly undo: () => void;
  readonly before: Int32Array;
  private readonly notebook: Notebook;
  private readonly solution: Uint8Array;
  private isCutShort = false;

  /** `solution` is any one, by cell. It only saves trying to refute what cannot be refuted. */
  constructor(notebook: Notebook, solution: Uint8Array) {
    this.notebook = notebook;
    this.solution = solution;
    notebook.logic.run();
    this.undo = notebook.logic.bookmark();
    this.before = notebook.logic.candidates.slice();
  }

  /** Among `cells`: the proofs of the first round that has any, the shortest of them shortened. */
  shortProofs(cells = this.openCells()): Proof[] {
    let unfinished = cells;
    for (const lineLimit of LINE_LIMITS) {
      const proofs: Proof[] = [];
      unfinished = unfinished.filter((cell) => {
        this.isCutShort = false;
        const refutations = this.refutations(cell, lineLimit);
        proofs.push(...(refutations.length > 0 ? refutations : this.agreements(cell, lineLimit).slice(0, 1)));
        return this.isCutShort;
      });
      proofs.sort((one, other) => lengthOf(one) - lengthOf(other));
      if (proofs.length > 0) return proofs.map((proof, index) => (index < FINALISTS ? this.shortened(proof) : proof));
    }
    return [];
  }

  /** All that contradictions give, or failing that, all that two-way logic gives. */
  everything(): CellChange[] {
    const cells = this.openCells();
    const refuted = cells.flatMap((cell) => this.refutations(cell, Infinity, false));
    return (refuted.length > 0 ? refuted : cells.flatMap((cell) => this.agreements(cell, Infinity, false))).map(
      ({ result }) => result,
    );
  }

  openCells(): number[] {
    return [...this.before.keys()].filter((cell) => !isSettled(this.before[cell]));
  }

  /** How many cells stay open if a cell has a colour that it can have. */
  openAfter(cell: number, color: number): number {
    this.follow(cell, color, Infinity);
    const { openCells } = this.notebook.logic;
    this.undo();
    return openCells;
  }

  /** Leaves the assumption in force, until `undo`. */
  assume(cell: number, color: number): void {
    const { logic, width } = this.notebook;
    logic.settle(Math.floor(cell / width), cell % width, color);
  }

  private colorsOf(cell: number): number[] {
    const colors: number[] = [];
    for (let rest = this.before[cell]; rest !== 0; rest &= rest - 1) colors.push(lowestBit(rest));
    return colors;
  }

  /** Leaves its results in force, until `undo`. */
  private follow(cell: number, color: number, lineLimit: number): { failed: number; journal: number[] } {
    const { logic } = this.notebook;
    const journal: number[] = [];
    this.assume(cell, color);
    logic.journal = journal;
    try {
      const failed = logic.run(lineLimit);
      this.isCutShort ||= !logic.isAtRest;
      return { failed, journal };
    } catch (error) {
      // A budget has ended, and the assumption must not pass for knowledge.
      this.undo();
      throw error;
    } finally {
      logic.journal = undefined;
    }
  }

  private refutations(cell: number, lineLimit: number, needsPath = true): Proof[] {
    return this.colorsOf(cell).flatMap((color): Proof[] => {
      if (color === this.solution[cell]) return [];
      const { failed, journal } = this.follow(cell, color, lineLimit);
      this.undo();
      if (failed === NO_LINE) return [];
      const lines = needsPath ? [...this.leadingTo(journal, failed, -1), failed] : [];
      return [{ cell, paths: [{ color, lines }], result: [cell, ~(1 << color)] }];
    });
  }

  /** The cells that every value of a cell settles alike, soonest first. Assumes that no value fails so soon. */
  private agreements(cell: number, lineLimit: number, needsPath = true): Proof[] {
    const { candidates } = this.notebook.logic;
    const ways: { color: number; journal: number[] }[] = [];
    let agreed: number[] | undefined;
    for (const color of this.colorsOf(cell)) {
      const { journal } = this.follow(cell, color, lineLimit);
      agreed ??= [...new Set(journal.filter((_, at) => at % 2 === 1))];
      agreed = agreed.filter((other) => candidates[other] === 1 << this.solution[other]);
      this.undo();
      ways.push({ color, journal });
      // Only a trial that is cut short brings the cell up again in the next round, so until one is, all are made.
      if (agreed.length === 0 && this.isCutShort) return [];
    }
    return (agreed ?? []).slice(0, needsPath ? 1 : Infinity).map((target) => ({
      cell,
      paths: ways.map(({ color, journal }) => ({
        color,
        lines: needsPath ? this.leadingTo(journal, NO_LINE, target) : [],
      })),
      result: [target, 1 << this.solution[target]],
    }));
  }

  /** The solves of a journal that told something to a given line or cell, or to a later one of those solves. */
  private leadingTo(journal: readonly number[], lastLine: number, lastCell: number): number[] {
    const listening = new Set([lastLine]);
    const lines: number[] = [];
    for (let at = journal.length - 2; at >= 0; at -= 2) {
      const [line, cell] = [journal[at], journal[at + 1]];
      const isHeard = this.notebook.linesThrough(cell).some((other) => other !== line && listening.has(other));
      if ((!isHeard && cell !== lastCell) || lines.at(-1) === line) continue;
      lines.push(line);
      listening.add(line);
    }
    return lines.reverse();
  }

  /** Drops each line that the proof turns out not to need. */
  private shortened(proof: Proof): Proof {
    const paths = proof.paths.map(({ color, lines: all }) => {
      let lines = all;
      for (let at = all.length > LONGEST_SHORTENED ? -1 : all.length - 1; at >= 0; at--) {
        if (at < lines.length) lines = this.replay(proof, color, lines.toSpliced(at, 1)) ?? lines;
      }
      return { color, lines };
    });
    return { ...proof, paths };
  }

  /** The lines as far as it takes to reach the proof's end, or undefined if they do not. */
  private replay(proof: Proof, color: number, lines: readonly number[]): number[] | undefined {
    const { logic } = this.notebook;
    const [target, left] = proof.result;
    this.assume(proof.cell, color);
    try {
      const last = lines.findIndex(
        (line) => !logic.solveLine(line) || (!isRefutation(proof) && logic.candidates[target] === left),
      );
      return last < 0 ? undefined : lines.slice(0, last + 1);
    } finally {
      this.undo();
    }
  }
}
