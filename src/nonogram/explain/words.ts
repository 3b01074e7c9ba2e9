// The phrases from which reasons are put together.
import { listed } from "../../core/words.js";
import { BACKGROUND, BLACK, type Line, type Puzzle } from "../puzzle.js";
import type { Limits, LineView, Run } from "./line-view.js";
import type { Deduction, Mark } from "./step.js";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
const MOST_STRETCHES_NAMED = 20;

/** "blank", "filled", or in a puzzle with colours, "black", "red" or "colour r". */
export function valueName(puzzle: Puzzle, symbols: readonly string[], symbol: string): string {
  if (symbol === BACKGROUND) return "blank";
  if (symbols.length <= 2) return "filled";
  return puzzle.colors?.[symbol]?.name || (symbol === BLACK ? "black" : `colour ${symbol}`);
}

export function cellName({ row, column }: Pick<Mark, "row" | "column">): string {
  return `row ${row + 1}, column ${column + 1}`;
}

/** "columns 1, 2 and 5 to 9", for positions along a row that are in order. */
function placesIn(line: Line, positions: readonly number[]): string {
  const stretches: string[] = [];
  for (let first = 0, end = 1; first < positions.length; first = end++) {
    while (positions[end] === positions[end - 1] + 1) end++;
    const numbers = positions.slice(first, end).map((position) => String(position + 1));
    stretches.push(...(numbers.length > 2 ? [`${numbers[0]} to ${numbers.at(-1)}`] : numbers));
  }
  const noun = line.kind === "row" ? "column" : "row";
  return `${noun}${positions.length > 1 ? "s" : ""} ${listed(stretches, String, MOST_STRETCHES_NAMED)}`;
}

/** "columns 4 and 5 are filled, and column 6 is blank", for what is learnt along one line. */
export function outcomeIn(line: Line, { cells, ruledOut = [] }: Deduction, nameOf: (symbol: string) => string): string {
  const clauses = (marks: readonly Mark[], negation: string): string[] =>
    [...new Set(marks.map(({ value }) => value))].map((symbol) => {
      const positions = marks
        .filter(({ value }) => value === symbol)
        .map(({ row, column }) => (line.kind === "row" ? column : row));
      positions.sort((a, b) => a - b);
      return `${placesIn(line, positions)} ${positions.length > 1 ? "are" : "is"} ${negation}${nameOf(symbol)}`;
    });
  return [...clauses(cells, ""), ...clauses(ruledOut, "not ")].join(", and ");
}

export function range(from: number, to: number): number[] {
  const positions: number[] = [];
  for (let position = from; position < to; position++) positions.push(position);
  return positions;
}

/** Speaks of one line. */
export class LineWords {
  readonly line: Line;
  /** By colour. */
  readonly colorNames: readonly string[];
  private readonly view: LineView;

  constructor(line: Line, view: LineView, colorNames: readonly string[]) {
    this.line = line;
    this.view = view;
    this.colorNames = colorNames;
  }

  at(...positions: number[]): string {
    return placesIn(this.line, positions);
  }

  span(from: number, to: number): string {
    return placesIn(this.line, range(from, to));
  }

  run({ start, end }: Run): string {
    return this.span(start, end);
  }

  /** "column 4 is blank". */
  are(positions: readonly number[], what: string): string {
    return `${placesIn(this.line, positions)} ${positions.length > 1 ? "are" : "is"} ${what}`;
  }

  /** "the 7", "the second 2", "the red 3". */
  block(index: number): string {
    const { blocks } = this.view;
    const { length, color } = blocks[index];
    const twins = range(0, blocks.length).filter(
      (other) => blocks[other].length === length && blocks[other].color === color,
    );
    const place = twins.indexOf(index);
    const ordinal = twins.length === 1 ? "" : `${ORDINALS[place] ?? numbered(place + 1)} `;
    const name = this.colorNames[color];
    if (this.colorNames.length <= 2) return `the ${ordinal}${length}`;
    return name.startsWith("colour ") ? `the ${ordinal}${length} in ${name}` : `the ${ordinal}${name} ${length}`;
  }

  /** "the 3 or the 4". */
  anyOf(blocks: readonly number[]): string {
    return listed(blocks, (block) => this.block(block), Infinity, "or");
  }

  /** "cannot start before column 3 (it must hold column 5)". */
  startLimit({ earliest, stopsEarliest }: Limits, block: number): string {
    return `cannot start before ${this.at(earliest[block])}${this.cause(stopsEarliest[block], block, -1)}`;
  }

  endLimit({ latest, stopsLatest }: Limits, block: number): string {
    const last = latest[block] + this.view.blocks[block].length - 1;
    return `cannot end after ${this.at(last)}${this.cause(stopsLatest[block], block, 1)}`;
  }

  private cause(stop: Limits["stopsLatest"][number], block: number, direction: 1 | -1): string {
    if (stop === "edge") return "";
    if (stop === "neighbor") return ` (to leave room for ${this.block(block + direction)})`;
    const further = direction > 0 ? "later" : "earlier";
    if (stop === "no-room") return ` (the marks leave it no ${further} place)`;
    if (stop === "neighbor-and-no-room")
      return ` (no ${further} place leaves room for ${this.block(block + direction)})`;
    if (stop.owners.length <= 1) return ` (it holds ${this.run(stop)})`;
    return ` (or no block would be left for ${this.run(stop)})`;
  }
}

function numbered(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`;
}
