// Finds the backbone: the cells that all solutions share. A cell is in doubt until a solution differs in it, or until it
// is proved that none can. Four kinds of question take turns, and one that has lately removed many doubts for its work
// gets more turns.
import type { Budget } from "../../core/budget.js";
import { Random } from "../../core/random.js";
import { atLeast, not, variableOf } from "../../sat/literal.js";
import type { Search } from "./search.js";
import { Windows } from "./windows.js";

/** What is known of a cell. */
export const [IN_DOUBT, VARIES, SHARED] = [0, 1, 2];

/** In conflicts: how long a question is tried at first. */
const [PATIENCE_NEARBY, PATIENCE_GUIDED, PATIENCE_AFRESH] = [10, 40, 400];
/** Factors on the patience, after a pass over all doubts and after each guided failure. */
const [NEARBY_GROWTH, GUIDED_GROWTH] = [4, 1.03];
/** Removing this many doubts halves a question's debt of work. */
const DOUBTS_TO_HALVE_DEBT = 5;
/** The others' debts fall by this share of a question's work, so that one failure does not rule a question out. */
const SHARE_FORGIVEN = 0.08;

export class Backbone {
  private readonly search: Search;
  private readonly status: Uint8Array;
  private readonly budget: Budget;
  private readonly random: Random;
  /** The literals that would make a cell in doubt differ, in the order of their variables. */
  private doubts: number[] = [];
  private lastAsked = 0;
  private nearbyPatience = PATIENCE_NEARBY;
  private guidedPatience = PATIENCE_GUIDED;

  /** `known` is a solution, and the search has found one. Both it and `status` are by cell. */
  constructor(search: Search, known: Uint8Array, status: Uint8Array, budget: Budget) {
    const { encoding } = search;
    this.search = search;
    this.status = status;
    this.budget = budget;
    this.random = new Random(budget.seed);
    known.forEach((color, cell) => {
      const [first, end] = [encoding.firstVariableOfCell[cell], encoding.firstVariableOfCell[cell + 1]];
      if (first === end) status[cell] = SHARED;
      else if (color !== 0) this.doubts.push(not(encoding.literalOf(cell, color)));
      else for (let variable = first; variable < end; variable++) this.doubts.push(atLeast(variable, 1));
    });
  }

  /** Pauses with each further solution on the search's trail. The caller marks the cells in which that differs. */
  *eachDifference(): Generator<void, void> {
    const windows = new Windows(this.search, this.random);
    const questions = [
      () => this.askNearby(),
      () => windows.find(this.doubts),
      () => this.askGuided(),
      () => this.askAfresh(),
    ];
    let debts = questions.map(() => 0);
    for (this.dropSettled(); this.doubts.length > 0; ) {
      const turn = debts.indexOf(Math.min(...debts));
      const [workBefore, doubtsBefore] = [this.budget.work, this.doubts.length];
      if (questions[turn]()) yield;
      this.dropSettled();
      const [work, removed] = [this.budget.work - workBefore, doubtsBefore - this.doubts.length];
      debts = debts.map((debt, question) =>
        question === turn
          ? (debt + work) / (1 + removed / DOUBTS_TO_HALVE_DEBT)
          : Math.max(debt - SHARE_FORGIVEN * work, 0),
      );
    }
  }

  /** The next cell, with the least change to the last solution. This is the way that proves cells shared. */
  private askNearby(): boolean {
    const next = this.doubts.find((doubt) => doubt > this.lastAsked);
    if (next === undefined) this.nearbyPatience *= NEARBY_GROWTH;
    this.lastAsked = next ?? this.doubts[0];
    this.search.startNearLast();
    return this.search.find([this.lastAsked], this.nearbyPatience);
  }

  /** Any one cell, and as many others with it as possible. */
  private askGuided(): boolean {
    this.search.startNearLast(this.doubts);
    const isFound = this.search.find([this.random.pick(this.doubts)], this.guidedPatience);
    if (!isFound) this.guidedPatience *= GUIDED_GROWTH;
    return isFound;
  }

  /** Any solution, with no regard for the last. An outline often has some that look nothing like it. */
  private askAfresh(): boolean {
    this.search.startAfresh(this.doubts);
    return this.search.find([], PATIENCE_AFRESH);
  }

  private dropSettled(): void {
    const { search, status } = this;
    const cellOf = (doubt: number): number => search.encoding.cellOf[variableOf(doubt)];
    const isRefuted = search.refutations();
    const before = this.doubts.filter((doubt) => status[cellOf(doubt)] === IN_DOUBT);
    this.doubts = before.filter((doubt) => !isRefuted(doubt));
    // A blank cell has a doubt for each colour.
    for (const doubt of before) status[cellOf(doubt)] = SHARED;
    for (const doubt of this.doubts) status[cellOf(doubt)] = IN_DOUBT;
    this.budget.spend(1 + before.length);
  }
}
