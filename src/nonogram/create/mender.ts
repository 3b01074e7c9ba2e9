// Changes a picture until it meets its target, in as few cells as it can find.
//
// A beam search looks for a few edits that are enough. Failing that, a greedy search goes on from the best of them.
// Where no single edit helps, it fills in cells for good; a full picture is fair, so that ends. Edits that the others
// have made needless are then taken back.
import type { Random } from "../../core/random.js";
import { BACKGROUND } from "../puzzle.js";
import type { Canvas, Edit, Judgement, Target } from "./canvas.js";
import { byCost, cellsWorthTrying, type EditRules, editsOf, isStillAllowed, mainInk } from "./edits.js";

export interface MendRules extends EditRules {
  readonly target: Target;
  /** The work for one level of the beam. With 0, there is only a quick greedy search, whose edits all stay. */
  readonly beamWork: number;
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
    // The beam counts cells. Where shades say which cells matter, their cost comes first.
    if (this.now.openCells > 0 && this.rules.beamWork > 0 && !this.rules.shadeCost) this.keep(this.beamSearch().edits);
    for (let stalls = 0; this.now.openCells > 0; ) {
      if (this.greedyRound()) stalls = Math.max(stalls - 1, 0);
      else if (!this.fillIn(++stalls)) return false;
    }
    if (this.rules.beamWork > 0) this.takeBackNeedless();
    return true;
  }

  /** Each single edit that helps, best first. */
  helpfulEdits(tries = this.triesFor(this.rules.beamWork)): Attempt[] {
    const { openCells, candidates } = this.now;
    if (openCells === 0) return [];
    const attempts = this.extend({ edits: [], openCells, cost: 0 }, this.editsToTry(candidates, tries));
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
          const edits = this.editsToTry(canvas.judge(rules.target).candidates, tries);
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

  /** Fills the cheapest open cells, more with each stall, or failing those any cells. Returns false if none is left. */
  private fillIn(stalls: number): boolean {
    const { canvas, rules } = this;
    const groups = cellsWorthTrying(canvas, this.now.candidates, rules);
    for (const cells of rules.usesGivens ? groups : [...groups, [...canvas.cells.keys()]]) {
      const fills = cells
        .filter((cell) => rules.usesGivens || canvas.cells[cell] === BACKGROUND)
        .flatMap((cell) => editsOf(canvas, cell, rules, this.ink).sort(byCost).slice(0, 1));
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

  private takeBackNeedless(): void {
    for (const { edit, before, undo } of [...this.made.values()].sort((one, other) => byCost(other.edit, one.edit))) {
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
