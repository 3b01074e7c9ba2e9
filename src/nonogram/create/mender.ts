// Changes a picture until it meets its target, in as few cells as it can find.
//
// A beam search looks for a few edits that are enough. Failing that, a greedy search goes on from the best of them.
// Where no single edit helps, it fills in cells for good; a full picture is fair, so that ends. Edits that the others
// have made needless are then taken back. In bulk, forecasts of what an edit will settle stand in for both searches.
import type { Random } from "../../core/random.js";
import { BACKGROUND } from "../puzzle.js";
import { isSettled } from "../solve/line-logic.js";
import type { Canvas, Edit, Judgement, Target } from "./canvas.js";
import { byCost, cellsWorthTrying, type EditRules, editsOf, frontier, isStillAllowed, mainInk } from "./edits.js";
import { mostPromising } from "./forecast.js";
import { neededGivens } from "./givens.js";

export interface MendRules extends EditRules {
  readonly target: Target;
  /** The work for one level of the beam. With 0, there is only a quick greedy search, whose edits all stay. */
  readonly beamWork: number;
  /** For a picture that needs very many edits. The target must be `fair`. */
  readonly isInBulk?: boolean;
}

/** Some edits, and how many cells they leave open. */
export interface Attempt {
  readonly edits: readonly Edit[];
  readonly openCells: number;
  readonly cost: number;
}

const DEEPEST_BEAM = 6;
const WIDEST_BEAM = 16;
const FEWEST_TRIES = 6;
/** A greedy round gets this share of a level's work. */
const GREEDY_SHARE = 0.15;
/** A round in bulk forecasts this many edits, and if none of them promises anything, makes this many all the same. */
const [EDITS_FORECAST, EDITS_UNPROMISING] = [300, 3];
/** In bulk, edits are taken back for this much work: a few seconds' worth. */
const BULK_TAKE_BACK_WORK = 300_000_000;

export class Mender {
  private readonly canvas: Canvas;
  private readonly rules: MendRules;
  private readonly random: Random;
  private readonly ink: string;
  /** By cell, for the edits that are on the canvas. */
  private readonly made = new Map<number, { edit: Edit; before: string; undo: () => void }>();
  /** Only filling in may change a cell twice, so the search cannot go round in circles. */
  private readonly touched = new Set<number>();
  private now: Judgement;
  private readonly workOfJudging: number;

  constructor(canvas: Canvas, rules: MendRules, random: Random) {
    this.canvas = canvas;
    this.rules = rules;
    this.random = random;
    this.ink = mainInk(canvas);
    const workBefore = canvas.budget.work;
    this.now = canvas.judge(rules.target);
    // A picture that is nearly mended takes longer to judge than one on which line logic stalls at once.
    this.workOfJudging = Math.max(canvas.budget.work - workBefore, 8 * canvas.cells.length);
  }

  /** Leaves its edits on the canvas. Returns false if the locked cells allow no way that it can find. */
  mend(): boolean {
    const { beamWork, shadeCost, isInBulk, usesGivens, target } = this.rules;
    // The beam counts cells. Where shades say which cells matter, their cost comes first.
    if (this.now.openCells > 0 && beamWork > 0 && !shadeCost && !isInBulk) this.keep(this.beamSearch().edits);
    for (let stalls = 0; this.now.openCells > 0; ) {
      if ((isInBulk && this.bulkRound()) || this.greedyRound()) stalls = Math.max(stalls - 1, 0);
      else if (!this.fillIn(++stalls)) return false;
    }
    if (usesGivens && target === "fair") this.takeBackGivens();
    else if (beamWork > 0) this.takeBackNeedless(isInBulk ? BULK_TAKE_BACK_WORK : Infinity);
    return true;
  }

  /** Each single edit that helps, best first. */
  helpfulEdits(tries = this.triesFor(this.rules.beamWork)): Attempt[] {
    const { openCells, logic } = this.now;
    if (openCells === 0) return [];
    const attempts = this.extend({ edits: [], openCells, cost: 0 }, this.editsToTry(logic.candidates, tries));
    return attempts.filter((attempt) => attempt.openCells < openCells).sort(byMerit);
  }

  private beamSearch(): Attempt {
    const { canvas, rules } = this;
    const tries = this.triesFor(rules.beamWork);
    let beam: Attempt[] = [{ edits: [], openCells: this.now.openCells, cost: 0 }];
    for (let depth = 0; depth < DEEPEST_BEAM && beam[0].openCells > 0; depth++) {
      const children: Attempt[] = [];
      for (const parent of beam) {
        if (children.length >= tries) break;
        canvas.with(parent.edits, () => {
          const edits = this.editsToTry(canvas.judge(rules.target).logic.candidates, tries);
          const fresh = edits.filter((edit) => parent.edits.every(({ cell }) => cell !== edit.cell));
          for (const child of this.extend(parent, fresh)) children.push(child);
        });
      }
      children.sort(byMerit);
      if (children.length === 0 || children[0].openCells >= beam[0].openCells) break;
      // Edits that leave as much open mostly mend the same place, so one stands for them all.
      beam = children.filter((child, at) => child.openCells !== children[at - 1]?.openCells).slice(0, WIDEST_BEAM);
    }
    return beam[0];
  }

  /** Assumes that the parent's edits are on the canvas. */
  private extend(parent: Attempt, edits: readonly Edit[]): Attempt[] {
    return edits.map((edit) => ({
      edits: [...parent.edits, edit],
      openCells: this.canvas.with([edit], () => this.canvas.judge(this.rules.target)).openCells,
      cost: parent.cost + edit.cost,
    }));
  }

  /** Makes the edit that gives most for its cost, and then each other one that still helps. */
  private greedyRound(): boolean {
    const { openCells } = this.now;
    const worth = (attempt: Attempt): number =>
      attempt.openCells === 0 && !this.rules.shadeCost ? Infinity : (openCells - attempt.openCells) / attempt.cost ** 2;
    const helpful = this.helpfulEdits(this.triesFor(GREEDY_SHARE * this.rules.beamWork)).sort(
      (one, other) => worth(other) - worth(one) || 0,
    );
    for (const { edits } of helpful) {
      if (this.now.openCells === 0 || this.touched.has(edits[0].cell)) continue;
      if (!isStillAllowed(this.canvas, edits[0], this.rules)) continue;
      const after = this.canvas.with(edits, () => this.canvas.judge(this.rules.target));
      if (after.openCells < this.now.openCells) this.keep(edits, after);
    }
    return helpful.length > 0;
  }

  /** Only fills cells in, since that seldom undoes what line logic has found so far. Returns false if it cannot. */
  private bulkRound(): boolean {
    const { canvas } = this;
    const { logic } = this.now;
    const fills = (cells: readonly number[], most: number): Edit[] => {
      const edits: Edit[] = [];
      for (const cell of cells) if (edits.length < most && !this.touched.has(cell)) edits.push(...this.fillOf(cell));
      return edits;
    };
    const near = this.random.shuffle(frontier(canvas, logic.candidates));
    let edits = mostPromising(canvas, logic, fills(near, EDITS_FORECAST));
    // The first open cells grow into a long block along a border, which gives the crossing lines a start.
    if (edits.length === 0) {
      const open = [...canvas.cells.keys()].filter((cell) => !isSettled(logic.candidates[cell]));
      edits = fills(open, Math.ceil(Math.min(open.length / 100, EDITS_UNPROMISING)));
    }
    if (edits.length > 0) this.keep(edits);
    return edits.length > 0;
  }

  /** Fills the cheapest open cells, more with each stall, or failing those any cells. Returns false if none is left. */
  private fillIn(stalls: number): boolean {
    const { canvas, rules } = this;
    const groups = cellsWorthTrying(canvas, this.now.logic.candidates, rules);
    for (const cells of rules.usesGivens ? groups : [...groups, [...canvas.cells.keys()]]) {
      const fills = cells.flatMap((cell) => this.fillOf(cell));
      if (fills.length === 0) continue;
      const chosen = this.random
        .shuffle(fills)
        .sort(byCost)
        .slice(0, rules.usesGivens ? 1 : stalls ** 2);
      this.keep(chosen);
      return true;
    }
    return false;
  }

  /** The cheapest edit that fills a blank cell, or that gives a cell away, if there is any. */
  private fillOf(cell: number): Edit[] {
    const { canvas, rules } = this;
    if (!rules.usesGivens && canvas.cells[cell] !== BACKGROUND) return [];
    return editsOf(canvas, cell, rules, this.ink).sort(byCost).slice(0, 1);
  }

  private takeBackGivens(): void {
    const { canvas } = this;
    const made = [...this.made.values()].sort((one, other) => byCost(other.edit, one.edit));
    for (const { undo } of made) undo();
    const cells = made.map(({ edit }) => edit.cell);
    const needed = new Set(neededGivens(canvas, canvas.judge("fair").logic, cells));
    for (const { edit } of made) if (needed.has(edit.cell)) canvas.apply(edit);
  }

  private takeBackNeedless(mostWork: number): void {
    const lastWork = this.canvas.budget.work + mostWork;
    for (const { edit, before, undo } of [...this.made.values()].sort((one, other) => byCost(other.edit, one.edit))) {
      if (this.canvas.budget.work > lastWork) return;
      // A cell that was filled may be all that holds a later one to the picture.
      const rules = { ...this.rules, cutsNoLines: this.rules.addsNoSpecks };
      if (!isStillAllowed(this.canvas, { ...edit, symbol: before }, rules)) continue;
      undo();
      if (this.canvas.judge(this.rules.target).openCells > 0) this.canvas.apply(edit);
    }
  }

  private keep(edits: readonly Edit[], judgement?: Judgement): void {
    for (const edit of edits) {
      this.made.get(edit.cell)?.undo();
      this.made.delete(edit.cell);
      this.touched.add(edit.cell);
      // Filling in may bring a cell back to what it was, and then there is no edit to make.
      const isNeeded = this.rules.usesGivens || this.canvas.cells[edit.cell] !== edit.symbol;
      if (isNeeded)
        this.made.set(edit.cell, { edit, before: this.canvas.cells[edit.cell], undo: this.canvas.apply(edit) });
    }
    this.now = judgement ?? this.canvas.judge(this.rules.target);
  }

  private editsToTry(candidates: Int32Array, most: number): Edit[] {
    const edits: Edit[] = [];
    for (const cells of cellsWorthTrying(this.canvas, candidates, this.rules)) {
      for (const cell of this.random.shuffle(cells)) {
        if (edits.length >= most) return edits;
        if (!this.touched.has(cell)) edits.push(...editsOf(this.canvas, cell, this.rules, this.ink));
      }
    }
    return edits;
  }

  private triesFor(work: number): number {
    return Math.max(work / this.workOfJudging, FEWEST_TRIES);
  }
}

function byMerit(one: Attempt, other: Attempt): number {
  return one.openCells - other.openCells || one.cost - other.cost;
}
