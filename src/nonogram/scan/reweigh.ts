// Weighs each reading again, by how well it agrees with the lines that cross it. This is line logic with costs in place
// of certainties (min-sum message passing): a line tells each of its cells how much more its cheapest reading and
// placement would cost with that cell filled than with it blank. It copes with many misread lines at once, where trying
// combinations would never end. Summing over placements, as the solver's beliefs do, settles on wrong pictures more often.
import type { Budget } from "../../core/budget.js";
import { clamp } from "../../core/numbers.js";
import type { Reading, Readings } from "./stages.js";

/** Of a clue that is not among a line's readings. */
export const COST_OF_UNSEEN = 16;
/** No line insists on a cell by more than this, so that one wrong line cannot silence the others. */
const FIRMEST_OPINION = 6;
/** How much of its last opinion a line keeps, against swinging to and fro. */
const DAMPING = 0.3;

interface Line {
  readonly readings: readonly Reading[];
  /** By position: this line's cost for the cell filled, less that for it blank. */
  readonly opinion: Float64Array;
  /** By reading: its cost with what the crossing lines have said. */
  costs: number[];
}

export class Reweighing {
  private readonly rows: readonly Line[];
  private readonly columns: readonly Line[];
  private readonly budget: Budget;

  constructor({ rows, columns }: Readings, budget: Budget) {
    this.rows = rows.map((readings) => ({ readings, opinion: new Float64Array(columns.length), costs: [] }));
    this.columns = columns.map((readings) => ({ readings, opinion: new Float64Array(rows.length), costs: [] }));
    this.budget = budget;
  }

  sweep(): void {
    for (const [index, row] of this.rows.entries()) this.update(row, heardBy(index, this.columns));
    for (const [index, column] of this.columns.entries()) this.update(column, heardBy(index, this.rows));
  }

  /** Rows and then columns, with new costs. A line that no reading suits gets the clue that its cells suggest too. */
  get readings(): Reading[][] {
    const of = (lines: readonly Line[], crossing: readonly Line[]): Reading[][] =>
      lines.map(({ readings, costs }, index) => {
        const heard = heardBy(index, crossing);
        const weighed = readings.map(({ clue }, at) => ({ clue, cost: costs[at] }));
        const cells = Array.from(heard, (cost) => (cost < 0 ? "#" : " ")).join("");
        const suggested = {
          clue: cells.split(" ").flatMap((run) => run.length || []),
          cost: costOfUnseen(readings, heard),
        };
        const isNew = readings.every(({ clue }) => clue.join() !== suggested.clue.join());
        return [...weighed, ...(isNew ? [suggested] : [])].sort((one, other) => one.cost - other.cost);
      });
    return [...of(this.rows, this.columns), ...of(this.columns, this.rows)];
  }

  private update(line: Line, heard: Float64Array): void {
    const { readings, opinion } = line;
    const unseen = costOfUnseen(readings, heard);
    const least: Least = {
      filled: heard.map((cost) => unseen + Math.max(cost, 0)),
      blank: heard.map((cost) => unseen + Math.max(-cost, 0)),
    };
    const costsBefore = new Float64Array(heard.length + 1);
    for (let at = 0; at < heard.length; at++) costsBefore[at + 1] = costsBefore[at] + heard[at];
    line.costs = readings.map((reading) => {
      this.budget.spend((reading.clue.length + 1) * heard.length);
      return tryPlacements(reading, costsBefore, least);
    });
    for (let at = 0; at < heard.length; at++) {
      // What the crossing line said of this very cell is taken out again.
      const fresh = least.filled[at] - least.blank[at] - heard[at];
      opinion[at] = DAMPING * opinion[at] + (1 - DAMPING) * clamp(fresh, -FIRMEST_OPINION, FIRMEST_OPINION);
    }
  }
}

/** By position: the least cost of the line with that cell filled, and with it blank. */
interface Least {
  readonly filled: Float64Array;
  readonly blank: Float64Array;
}

function heardBy(index: number, crossing: readonly Line[]): Float64Array {
  return new Float64Array(crossing.map(({ opinion }) => opinion[index]));
}

/** If none of the readings is right, each cell is free to be what its crossing line likes. */
function costOfUnseen(readings: readonly Reading[], heard: Float64Array): number {
  return heard.reduce((sum, cost) => sum + Math.min(cost, 0), readings[0].cost + COST_OF_UNSEEN);
}

/** Returns the cost of a reading's cheapest placement, and lowers `least` by all of them. `costsBefore` sums the cells' costs. */
function tryPlacements({ clue, cost }: Reading, costsBefore: Float64Array, { filled, blank }: Least): number {
  const offsets = clue.reduce((free, block) => free - block - 1, filled.length + 2);
  if (offsets < 1) return Infinity;
  // By block and offset: the least cost of the blocks before it, if they leave it free to start there.
  const reaching = new Float64Array((clue.length + 1) * offsets).fill(cost);
  let packed = 0;
  for (const [block, length] of clue.entries()) {
    for (let offset = 0, cheapest = Infinity; offset < offsets; offset++) {
      const start = packed + offset;
      cheapest = Math.min(
        cheapest,
        reaching[block * offsets + offset] + costsBefore[start + length] - costsBefore[start],
      );
      reaching[(block + 1) * offsets + offset] = cheapest;
    }
    packed += length + 1;
  }
  // By offset: the least cost of the blocks from the one in hand on, if it starts there or later.
  const finishing = new Float64Array(offsets);
  for (let block = clue.length; ; block--) {
    // The cell before that offset is blank, unless it is before the line or after it.
    for (let offset = 0; offset < offsets; offset++) {
      const at = packed + offset - 1;
      if (at >= 0 && at < blank.length)
        blank[at] = Math.min(blank[at], reaching[block * offsets + offset] + finishing[offset]);
    }
    if (block === 0) return reaching[reaching.length - 1];
    const length = clue[block - 1];
    packed -= length + 1;
    for (let offset = offsets - 1, cheapest = Infinity; offset >= 0; offset--) {
      const start = packed + offset;
      const fromHere = costsBefore[start + length] - costsBefore[start] + finishing[offset];
      const whole = reaching[(block - 1) * offsets + offset] + fromHere;
      for (let at = start; at < start + length; at++) if (whole < filled[at]) filled[at] = whole;
      cheapest = Math.min(cheapest, fromHere);
      finishing[offset] = cheapest;
    }
  }
}
