// Chooses among the readings by logic: the likeliest that have a solution, and then a search for rivals to them.
import type { Budget } from "../../core/budget.js";
import { sum } from "../../core/numbers.js";
import type { Grid, Puzzle } from "../puzzle.js";
import { Engine } from "../solve/engine.js";
import { COST_OF_UNSEEN, Reweighing } from "./reweigh.js";
import type { Doubt, Proofread, Reading, Readings } from "./stages.js";
import { applied, type Choice, totalOf, variantsOf } from "./variants.js";

// Costs are natural logarithms, so 4.6 stands for odds of 100 to 1.
const RIVAL_MARGIN = 4.6;
/** Nearly every published puzzle has one solution. */
const COST_OF_AMBIGUITY = 3;
/**
 * The dearest change that is trusted. A dearer one may be making up for a line whose true clue is not among its
 * readings at all. A change of a single cell can do that most easily, and so can one of several changes.
 */
const [DEAREST_CHANGE, DEAREST_EASY_CHANGE] = [12, 6];
/** A line whose likeliest reading costs more shows something else than any clue that fits it. */
const DEAREST_SEEN = 3.5;
/** A page that needs more mending than this, for each line, was more likely taken for the wrong grid. */
const MOST_COST_PER_LINE = 1;
/** How far from the likeliest readings a solution is sought. */
const SEARCH_BOUND = 12;

const TRIALS_PER_LOOK = 12;
const MOST_RIVALS_TRIED = 400;
const [MOST_SWEEPS, SWEEPS_PER_LOOK] = [48, 4];
const WORK_PER_CELL = 1000;
const MOST_UNSURE_LISTED = 12;

type Outcome = "unique" | "solved" | "none" | "unknown";

export function proofread(readings: Readings, budget: Budget): Proofread {
  return new Proofreader(readings, budget).result();
}

class Proofreader {
  private readonly readings: Readings;
  private readonly lines: readonly (readonly Reading[])[];
  private readonly height: number;
  private readonly seen: Choice;
  private readonly budget: Budget;
  private readonly outcomes = new Map<string, Outcome>();
  /** The lines' readings as last weighed. */
  private weighed: readonly (readonly Reading[])[];

  constructor(readings: Readings, budget: Budget) {
    this.readings = readings;
    this.lines = [...readings.rows, ...readings.columns];
    this.height = readings.rows.length;
    this.seen = this.lines.map(([likeliest]) => likeliest);
    this.budget = budget;
    this.weighed = this.lines;
  }

  result(): Proofread {
    let choice = this.likeliestWithSolution();
    if (!choice)
      return this.report(this.seen, this.outcomeOf(this.seen) === "none" ? "none" : "doubtful", this.suspects());
    for (;;) {
      const { rivals, isThorough } = this.rivalsOf(choice);
      const cost = this.costOf(choice);
      const better: Choice | undefined = rivals.find(
        (rival) => hasSolution(this.outcomeOf(rival)) && this.costOf(rival) < cost,
      );
      if (!better) {
        const best = choice;
        const unsure = rivals.flatMap((rival) => [...rival.keys()].filter((line) => rival[line] !== best[line]));
        unsure.push(...[...best.keys()].filter((line) => this.seen[line].cost > DEAREST_SEEN));
        const isRead = unsure.length === 0 && isThorough && this.isPlausible(best);
        return this.report(best, isRead ? "read" : "doubtful", isRead || unsure.length > 0 ? unsure : this.suspects());
      }
      choice = better;
    }
  }

  /** It looks again after each few sweeps, until a look finds nothing cheaper than an earlier one. */
  private likeliestWithSolution(): Choice | undefined {
    if (this.outcomeOf(this.seen) === "unique") return this.seen;
    const reweighing = new Reweighing(this.readings, this.budget);
    let best: Choice | undefined;
    for (let sweeps = 0; sweeps <= MOST_SWEEPS; sweeps += SWEEPS_PER_LOOK) {
      const base = this.weighed.map(([likeliest]) => likeliest);
      const found = variantsOf(
        base,
        this.weighed,
        this.height,
        { bound: SEARCH_BOUND, most: TRIALS_PER_LOOK },
        this.budget,
      )
        .slice(0, TRIALS_PER_LOOK)
        .map((variant) => applied(base, variant).map(({ clue }, line) => this.asSeen(clue, line)))
        .find((choice) => hasSolution(this.outcomeOf(choice)));
      if (found && best && this.costOf(found) >= this.costOf(best)) break;
      best = found ?? best;
      for (let sweep = 0; sweep < SWEEPS_PER_LOOK; sweep++) reweighing.sweep();
      this.weighed = reweighing.readings;
    }
    return best;
  }

  /** Other choices that have a solution, or may have, and are nearly as likely. It stops at one that is likelier. */
  private rivalsOf(choice: Choice): { rivals: Choice[]; isThorough: boolean } {
    const cost = this.costOf(choice);
    const bound = RIVAL_MARGIN + (this.outcomeOf(choice) === "unique" ? 0 : COST_OF_AMBIGUITY);
    const variants = variantsOf(
      choice,
      this.lines,
      this.height,
      { bound, most: MOST_RIVALS_TRIED + 1 },
      this.budget,
    ).filter(({ swaps }) => swaps.length > 0);
    // Two changes meet in a cell, and so often have a solution. Three seldom do.
    variants.sort((one, other) => one.swaps.length - other.swaps.length);
    const rivals: Choice[] = [];
    for (const variant of variants.slice(0, MOST_RIVALS_TRIED)) {
      const rival = applied(choice, variant);
      if (this.outcomeOf(rival) === "none" || this.costOf(rival) >= cost + RIVAL_MARGIN) continue;
      rivals.push(rival);
      if (hasSolution(this.outcomeOf(rival)) && this.costOf(rival) < cost) break;
    }
    return { rivals, isThorough: (variants[MOST_RIVALS_TRIED]?.swaps.length ?? Infinity) > 2 };
  }

  private costOf(choice: Choice): number {
    const outcome = this.outcomeOf(choice);
    return choice.reduce((sum, { cost }) => sum + cost, outcome === "unique" ? 0 : COST_OF_AMBIGUITY);
  }

  private isPlausible(choice: Choice): boolean {
    const extras = choice.map(({ cost }, line) => cost - this.seen[line].cost);
    const total = sum(extras);
    const areSeveral = choice.filter((reading, line) => reading !== this.seen[line]).length > 1;
    const isEasy = (line: number): boolean =>
      areSeveral || Math.abs(totalOf(choice[line]) - totalOf(this.seen[line])) <= 1;
    return (
      extras.every((extra, line) => extra <= (isEasy(line) ? DEAREST_EASY_CHANGE : DEAREST_CHANGE)) &&
      total <= MOST_COST_PER_LINE * choice.length
    );
  }

  /** The reading of a clue with the cost that the image gives it. */
  private asSeen(clue: readonly number[], line: number): Reading {
    const listed = this.lines[line].find((reading) => reading.clue.join() === clue.join());
    return listed ?? { clue, cost: this.seen[line].cost + COST_OF_UNSEEN };
  }

  private outcomeOf(choice: Choice): Outcome {
    const key = choice.map(({ clue }) => clue).join(";");
    const puzzle = this.puzzleOf(choice);
    let outcome = this.outcomes.get(key);
    if (outcome) return outcome;
    const found: Grid[] = [];
    const isFinished = this.budget.attempt(WORK_PER_CELL * puzzle.rows.length * puzzle.columns.length, () => {
      new Engine(puzzle, this.budget).firstTwo(found);
      return true;
    });
    if (found.length === 0) outcome = isFinished ? "none" : "unknown";
    else outcome = isFinished && found.length === 1 ? "unique" : "solved";
    this.outcomes.set(key, outcome);
    return outcome;
  }

  /** The lines whose likeliest reading is least to be trusted, by the image or by the crossing lines. */
  private suspects(): number[] {
    const chanceIn = (readings: readonly Reading[], { clue }: Reading): number => {
      const own = readings.find((reading) => reading.clue === clue)?.cost ?? Infinity;
      return own === Infinity ? 0 : 1 / readings.reduce((sum, { cost }) => sum + Math.exp(own - cost), 0);
    };
    const chances = this.seen.map((seen, line) =>
      Math.min(chanceIn(this.lines[line], seen), chanceIn(this.weighed[line], seen)),
    );
    const doubted = [...chances.keys()].sort((one, other) => chances[one] - chances[other]);
    return doubted.filter((line, rank) => rank === 0 || chances[line] < 0.95).slice(0, MOST_UNSURE_LISTED);
  }

  private puzzleOf(choice: Choice): Puzzle {
    const clues = choice.map(({ clue }) => clue);
    return { rows: clues.slice(0, this.height), columns: clues.slice(this.height) };
  }

  private report(choice: Choice, verdict: Proofread["verdict"], unsure: readonly number[]): Proofread {
    const { height, seen } = this;
    const doubts = choice.flatMap(({ clue }, number): Doubt[] => {
      if (choice[number] === seen[number] && !unsure.includes(number)) return [];
      const line =
        number < height
          ? ({ kind: "row", index: number } as const)
          : ({ kind: "column", index: number - height } as const);
      return [{ line, seen: seen[number].clue, clue }];
    });
    return { ...this.puzzleOf(choice), verdict, doubts };
  }
}

function hasSolution(outcome: Outcome): boolean {
  return outcome === "unique" || outcome === "solved";
}
