// Chooses among drafts by how they look once they are fair. A shift of half a cell often makes a picture fair for nothing.
import type { Budget } from "../../core/budget.js";
import { Random } from "../../core/random.js";
import { Canvas } from "../create/canvas.js";
import type { EditRules } from "../create/edits.js";
import { Mender } from "../create/mender.js";
import { differences, USUAL_BEAM_WORK } from "../create/repair.js";
import { gapTo, ratingOf, steer, targetFor } from "../create/steer.js";
import type { Rating } from "../explain/grade.js";
import type { Grade } from "../grades.js";
import { type Draft, hasInk } from "./draft.js";
import type { Batch } from "./drafts.js";

/** A draft whose canvas has just one solution. */
export interface Candidate {
  readonly draft: Draft;
  readonly canvas: Canvas;
  /** The draft's, and that of the cells that were changed. */
  readonly flaw: number;
}

/** A draft that needs mending, with a guess at the flaw that it will then have. */
interface Unfair extends Candidate {
  readonly guess: number;
}

const FLAW_PER_CHANGE = 2;
/** About how many open cells one change settles. */
const OPEN_CELLS_PER_CHANGE = 40;
/** Of a batch, as many drafts are mended as have this many cells together. */
const CELLS_TO_MEND = 1500;
/** While there are others, a draft that takes more work than this to mend is put aside. */
const WORK_TO_MEND_A_RIVAL = 8_000_000;
/** How much worse a picture may look for the sake of its grade. */
const WORTH_OF_A_GRADE = 16;
/** The share of the cells that steering may change, and the most that each change may show. */
const [MOST_STEERED, MOST_STEERING_COST] = [0.01, 6];
/** Steering tries this many edits on a picture of 400 cells, and fewer on a larger one, which takes longer to grade. */
const STEERING_CELLS = 400 * 150;
const DRAFTS_STEERED = 4;
/** A grade is sought among this many times as many drafts. */
const BREADTH_FOR_A_GRADE = 4;

/** Fair candidates, each better than the one before. There is at least one, unless every draft is blank. */
export function* improving(batches: readonly Batch[], budget: Budget): Generator<Candidate> {
  let least = Infinity;
  const waiting = [...batches];
  const unfair: Unfair[] = [];
  // Whichever promises less flaw comes next: a new batch, or the mending of a draft.
  while (Math.min(waiting[0]?.leastFlaw ?? Infinity, unfair[0]?.guess ?? Infinity) < least) {
    let found: Candidate | undefined;
    if (waiting[0]?.leastFlaw < (unfair[0]?.guess ?? Infinity)) {
      const sifted = sift((waiting.shift() as Batch).drafts(), least, budget);
      found = sifted.fair;
      unfair.push(...sifted.unfair);
      unfair.sort(byGuess);
    } else {
      const next = unfair.shift() as Unfair;
      const isLastHope = least === Infinity && waiting.length === 0;
      found = budget.attempt(isLastHope ? Infinity : WORK_TO_MEND_A_RIVAL, () => mended(next.draft, budget));
      if (!found && least === Infinity) unfair.push({ ...next, guess: Number.MAX_VALUE });
    }
    if (!found || found.flaw >= least) continue;
    least = found.flaw;
    yield found;
  }
}

/** The best draft below `bound` that is fair as it is, and the few better ones that are most worth mending. */
function sift(drafts: readonly Draft[], bound: number, budget: Budget): { fair?: Candidate; unfair: Unfair[] } {
  const unfair: Unfair[] = [];
  let fair: Candidate | undefined;
  for (const draft of distinct(drafts)) {
    if (fair || draft.flaw >= bound) break;
    const candidate = { draft, canvas: new Canvas(draft.picture, undefined, budget), flaw: draft.flaw };
    const { openCells } = candidate.canvas.judge("fair");
    if (openCells === 0) fair = candidate;
    else unfair.push({ ...candidate, guess: draft.flaw + FLAW_PER_CHANGE * (1 + openCells / OPEN_CELLS_PER_CHANGE) });
  }
  return {
    fair,
    unfair: unfair.sort(byGuess).filter(({ canvas }, rank) => rank * canvas.cells.length < CELLS_TO_MEND),
  };
}

function byGuess(one: Unfair, other: Unfair): number {
  return one.guess - other.guess;
}

/** The best-looking draft that has the grade, as it is or after a few changes that hardly show. Else the nearest. */
export function graded(fair: Candidate, batches: readonly Batch[], grade: Grade, budget: Budget): Candidate {
  const bound = fair.flaw + WORTH_OF_A_GRADE;
  const drafts = batches.flatMap(({ leastFlaw, drafts }) => (leastFlaw < bound ? drafts(BREADTH_FOR_A_GRADE) : []));
  const rated: (Candidate & { rating: Rating })[] = [{ ...fair, rating: ratingOf(fair.canvas) }];
  for (const draft of distinct(drafts).filter(({ flaw }) => flaw < bound)) {
    const canvas = new Canvas(draft.picture, undefined, budget);
    if (canvas.judge(targetFor(grade)).openCells > 0) continue;
    const candidate = { draft, canvas, flaw: draft.flaw, rating: ratingOf(canvas) };
    if (candidate.rating.grade === grade) return candidate;
    rated.push(candidate);
  }
  const gapOf = ({ rating }: { rating: Rating }): number => Math.abs(gapTo(grade, rating));
  const nearest = rated.toSorted((one, other) => gapOf(one) - gapOf(other)).slice(0, DRAFTS_STEERED);
  for (const { draft, canvas: start, flaw } of nearest) {
    const canvas = new Canvas(start.picture, undefined, budget);
    const { length } = canvas.cells;
    const limits = {
      tries: Math.min(STEERING_CELLS / length, 4 * length),
      edits: Math.ceil(MOST_STEERED * length),
      cost: MOST_STEERING_COST,
    };
    if (steer(canvas, grade, limits, rulesOf(draft), new Random(budget.seed)).grade === grade)
      return { draft, canvas, flaw };
  }
  return rated.find(({ rating }) => rating.grade === nearest[0].rating.grade) as Candidate;
}

function mended(draft: Draft, budget: Budget): Candidate {
  const canvas = new Canvas(draft.picture, undefined, budget);
  const rules = {
    ...rulesOf(draft),
    target: "fair",
    beamWork: draft.style ? USUAL_BEAM_WORK / 8 : USUAL_BEAM_WORK,
  } as const;
  new Mender(canvas, rules, new Random(budget.seed)).mend();
  const even = draft.isMirrored ? mirrorings(canvas).find((other) => other.judge("fair").openCells === 0) : canvas;
  const { picture } = even ?? canvas;
  const flaw = differences(draft.picture, picture).reduce(
    (sum, { row, column }) =>
      sum + FLAW_PER_CHANGE + (draft.shadeCost?.(row * canvas.width + column, picture[row][column]) ?? 0) / 4,
    draft.flaw + (even ? 0 : 2 * FLAW_PER_CHANGE),
  );
  return { draft, canvas: even ?? canvas, flaw };
}

/** Each half of the picture, with its mirror image. */
function mirrorings({ picture, width, budget }: Canvas): Canvas[] {
  return [Math.min, Math.max].map((side) => {
    const rows = picture.map((row) => Array.from(row, (_, column) => row[side(column, width - 1 - column)]).join(""));
    return new Canvas(rows, undefined, budget);
  });
}

function rulesOf({ shadeCost }: Draft): EditRules {
  return { shadeCost, addsNoSpecks: true, cutsNoLines: true };
}

/** The best first. */
function distinct(drafts: readonly Draft[]): Draft[] {
  const seen = new Set<string>();
  const isNew = ({ picture }: Draft): boolean => seen.size < seen.add(String(picture)).size;
  return drafts
    .filter(hasInk)
    .sort((one, other) => one.flaw - other.flaw)
    .filter(isNew);
}
