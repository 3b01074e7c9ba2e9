// Solves as a person does: always the easiest step there is.
import type { HintWords } from "../../languages/catalogue.js";
import { sentencesOf } from "../../languages/in-words.js";
import type { Coded, Steps } from "../../languages/why.js";
import { BACKGROUND, type Grid, OPEN } from "../puzzle.js";
import { Engine } from "../solve/engine.js";
import { cellFact, factsIn, LineFacts } from "./facts.js";
import type { CellChange, Move, Notebook } from "./notebook.js";
import { proofStep, techniqueOf } from "./proof-step.js";
import type { Step } from "./step.js";
import { isRefutation, lengthOf, type Proof, Trials } from "./trials.js";

/** More arguments than this in one line make a step of their own. */
const MOST_FINDINGS = 3;
/** A larger puzzle is swept: every move in sight is made, whole, before lines that have changed are looked at again. */
const MOST_CELLS_TAUGHT_FINELY = 20_000;
/** Edge logic is easy to see, so its chains count as this much shorter. */
const EDGE_DISCOUNT = 4;
/** The most work for trials while cells are in doubt, as a multiple of that for comparing solutions. */
const PATIENCE_FOR_TRIALS = 2;

export interface Lesson {
  readonly step: Step;
  readonly changes: readonly CellChange[];
}

export class Tutor {
  private readonly notebook: Notebook;
  private readonly words: HintWords;
  private readonly solution: Uint8Array;
  private readonly picture: Grid;
  private readonly patience: number;
  private certain: Grid | undefined;
  /** Once single lines have led no further: `#` where solutions are known to differ. */
  varies: Grid | undefined;
  /** The hardest technique needed so far. */
  private sweepRank = 0;
  /** The cells of the last proofs found, and the length of the best. They often stay the shortest for a while. */
  private promising: { cells: number[]; length: number } = { cells: [], length: 0 };

  /** `patience` is the most work to spend on finding the cells that all solutions share. */
  constructor(notebook: Notebook, words: HintWords, solution: Grid, { isUnique = false, patience = Infinity } = {}) {
    this.words = words;
    this.notebook = notebook;
    this.solution = colorsOf(notebook, solution);
    this.picture = solution;
    this.patience = patience;
    this.certain = isUnique ? solution : undefined;
  }

  /** Takes the next step and writes it down. Returns undefined when no cell that is left is known to be in all solutions. */
  next(): Step | undefined {
    const { notebook } = this;
    const move = this.nextMove();
    const lesson = move ? this.lineLesson(move) : notebook.logic.openCells > 0 ? this.deeperLesson() : undefined;
    if (lesson) notebook.write(lesson.changes);
    return lesson?.step;
  }

  private get isHuge(): boolean {
    return this.solution.length > MOST_CELLS_TAUGHT_FINELY;
  }

  private nextMove(): Move | undefined {
    const standing = this.isHuge ? easiest(this.notebook.standingMoves()) : undefined;
    if (standing && standing.rank <= this.sweepRank) return standing;
    const move = easiest(this.notebook.lineMoves());
    this.sweepRank = Math.max(this.sweepRank, move?.rank ?? 0);
    return move;
  }

  private lineLesson(move: Move): Lesson {
    const { notebook } = this;
    const { technique, view } = move;
    const line = notebook.lineOf(move.line);
    const findings = [...move.findings]
      .sort((one, other) => other.changes.length - one.changes.length)
      .slice(0, this.isHuge ? Infinity : MOST_FINDINGS);
    findings.sort((one, other) => one.changes[0][0] - other.changes[0][0]);
    const changes = notebook.changesOf(move, findings);
    const deduction = notebook.deductionOf(changes);
    const facts = new LineFacts(line, view, notebook.logic.lines.symbols.map(notebook.valueFor));
    const whys = findings.map((finding) => finding.why(facts));
    if (technique === "line-logic")
      whys.push({ code: "in-all-placements", args: { facts: factsIn(line, deduction, notebook.valueFor) } });
    if (technique === "color-logic" && deduction.cells.length > 0) {
      const settled = factsIn(line, { cells: deduction.cells }, notebook.valueFor);
      whys.push({ code: "with-crossing-clues", args: { facts: settled } });
    }
    const why: Coded<Steps> = { code: "line-step", args: { line, findings: whys } };
    const text = sentencesOf(why, this.words);
    const blocks = [...new Set(findings.flatMap((finding) => finding.blocks))].sort((a, b) => a - b);
    const { earliest, latest } = move.limits();
    return { changes, step: { kind: "step", technique, line, ...deduction, text, why, blocks, earliest, latest } };
  }

  private deeperLesson(): Lesson | undefined {
    const { notebook } = this;
    this.certain ??= this.compareSolutions();
    const [certain, varies] = [this.certain.join(""), this.varies?.join("")];
    const trials = new Trials(notebook, this.solution);
    const open = trials.openCells();
    const knowable = open.filter((cell) => certain[cell] !== OPEN);
    const inDoubt = open.filter((cell) => certain[cell] === OPEN && varies?.[cell] === BACKGROUND);
    const proofAmong = (cells: number[]): Proof | undefined =>
      cells.length > 0 ? this.bestProof(trials, cells) : undefined;
    // If patience has run out, a trial may yet settle a cell that is in doubt. Trying them all can take minutes.
    const mostWork = inDoubt.length > 0 ? PATIENCE_FOR_TRIALS * this.patience : Infinity;
    const { proof } = notebook.budget.attempt(mostWork, () => ({
      proof: proofAmong(knowable.length > 0 ? open : inDoubt),
    })) ?? { proof: proofAmong(knowable) };
    if (proof) return { step: proofStep(notebook, trials, proof, this.words), changes: [proof.result] };
    return knowable.length > 0 ? this.searchLesson(trials, knowable) : undefined;
  }

  private compareSolutions(): Grid {
    const { puzzle, grid, budget } = this.notebook;
    const engine = new Engine({ ...puzzle, givens: grid, goal: this.picture }, budget);
    const certain = engine.certain([], this.patience) as Grid;
    this.varies = engine.varies;
    return certain;
  }

  private bestProof(trials: Trials, open: number[]): Proof | undefined {
    const cost = (proof: Proof): number =>
      lengthOf(proof) -
      (techniqueOf(this.notebook, proof) === "edge-logic" ? EDGE_DISCOUNT : 0) +
      (isRefutation(proof) ? 0.5 : 0);
    const best = (proofs: Proof[]): Proof | undefined =>
      proofs.map((proof) => ({ proof, cost: cost(proof) })).sort((one, other) => one.cost - other.cost)[0]?.proof;
    const isOpen = new Set(open);
    const familiar = best(trials.shortProofs(this.promising.cells.filter((cell) => isOpen.has(cell))));
    if (familiar && lengthOf(familiar) <= this.promising.length + 1) return familiar;
    const proofs = trials.shortProofs(open);
    const chosen = best(proofs);
    this.promising = { cells: [...new Set(proofs.map(({ cell }) => cell))], length: chosen ? lengthOf(chosen) : 0 };
    return chosen;
  }

  /** Of the cells that all solutions share, the one from which line logic gets furthest. */
  private searchLesson(trials: Trials, knowable: number[]): Lesson {
    const { notebook, solution } = this;
    const left = knowable.map((cell) => trials.openAfter(cell, solution[cell]));
    const cell = knowable[left.indexOf(left.reduce((least, count) => Math.min(least, count)))];
    const mark = notebook.markOf(cell, solution[cell]);
    const why: Coded<Steps> = { code: "search-step", args: { conclusion: cellFact(mark, notebook.valueFor) } };
    const text = sentencesOf(why, this.words);
    return {
      changes: [[cell, 1 << solution[cell]]],
      step: { kind: "step", technique: "search", line: { kind: "row", index: mark.row }, cells: [mark], text, why },
    };
  }
}

export function colorsOf({ logic }: Notebook, grid: Grid): Uint8Array {
  return Uint8Array.from(grid.join(""), (symbol) => logic.lines.symbols.indexOf(symbol));
}

/** By technique, and then by how much it gives. */
function easiest(moves: readonly Move[]): Move | undefined {
  const gain = ({ findings }: Move): number => findings.reduce((sum, { changes }) => sum + changes.length, 0);
  let best: Move | undefined;
  for (const move of moves) {
    if (!best || move.rank < best.rank || (move.rank === best.rank && gain(move) > gain(best))) best = move;
  }
  return best;
}
