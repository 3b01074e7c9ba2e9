// Turns what the logic knows into the plain data of which languages speak.
import type { Block, Cause, CellFact, CluedLine, Fact, Limit, Places, Value } from "../../languages/why.js";
import { BACKGROUND, BLACK, clueText, type Line, type Puzzle } from "../puzzle.js";
import type { Limits, LineView, Run, Stop } from "./line-view.js";
import type { Deduction, Mark } from "./step.js";

export type ValueFor = (symbol: string) => Value;

export function colorOf({ colors }: Puzzle, symbol: string): Value {
  const name = colors?.[symbol]?.name || (symbol === BLACK ? "black" : undefined);
  return name ? { symbol, name } : { symbol };
}

/** `symbols` are all that the puzzle uses, with the background. */
export function valueIn(puzzle: Puzzle, symbols: readonly string[], symbol: string): Value {
  if (symbol === BACKGROUND) return "blank";
  return symbols.length <= 2 ? "filled" : colorOf(puzzle, symbol);
}

export function withClue(puzzle: Puzzle, { kind, index }: Line): CluedLine {
  return { kind, index, clue: clueText(puzzle[`${kind}s`][index]) };
}

export function cellFact({ row, column, value }: Mark, valueFor: ValueFor): CellFact {
  return { row, column, value: valueFor(value) };
}

/** What is learnt along one line, value by value. */
export function factsIn(line: Line, { cells, ruledOut = [] }: Deduction, valueFor: ValueFor): Fact[] {
  const byValue = (marks: readonly Mark[]): Fact[] =>
    [...new Set(marks.map(({ value }) => value))].map((symbol) => {
      const positions = marks
        .filter(({ value }) => value === symbol)
        .map(({ row, column }) => (line.kind === "row" ? column : row));
      positions.sort((a, b) => a - b);
      return { places: placesIn(line, positions), value: valueFor(symbol) };
    });
  return [...byValue(cells), ...byValue(ruledOut).map((fact) => ({ ...fact, isNot: true }))];
}

/** Assumes that the positions are in order. */
function placesIn(line: Line, positions: readonly number[]): Places {
  const stretches: Places["stretches"] = [];
  for (let first = 0, end = 1; first < positions.length; first = end++) {
    while (positions[end] === positions[end - 1] + 1) end++;
    stretches.push([positions[first], positions[end - 1]]);
  }
  return { by: crossing(line), stretches };
}

function crossing({ kind }: Line): Line["kind"] {
  return kind === "row" ? "column" : "row";
}

/** Describes the parts of one line. */
export class LineFacts {
  readonly line: Line;
  /** By colour. */
  readonly values: readonly Value[];
  private readonly view: LineView;

  constructor(line: Line, view: LineView, values: readonly Value[]) {
    this.line = line;
    this.view = view;
    this.values = values;
  }

  at(positions: readonly number[]): Places {
    return placesIn(this.line, positions);
  }

  span(from: number, to = from + 1): Places {
    return { by: crossing(this.line), stretches: [[from, to - 1]] };
  }

  run({ start, end }: Run): Places {
    return this.span(start, end);
  }

  blank(positions: readonly number[]): Fact {
    return { places: this.at(positions), value: "blank" };
  }

  without(color: number, positions: readonly number[]): Fact {
    return { places: this.at(positions), value: this.values[color], isNot: true };
  }

  block(index: number): Block {
    const { blocks } = this.view;
    const { length, color } = blocks[index];
    const block: Block = { length };
    const twins = blocks.filter((other) => other.length === length && other.color === color);
    if (twins.length > 1) block.place = twins.indexOf(blocks[index]) + 1;
    if (this.values.length > 2) block.color = this.values[color];
    return block;
  }

  blocks(indices: readonly number[]): Block[] {
    return indices.map((index) => this.block(index));
  }

  startLimit({ earliest, stopsEarliest }: Limits, block: number): Limit {
    return this.limit("start", earliest[block], stopsEarliest[block], block - 1);
  }

  endLimit({ latest, stopsLatest }: Limits, block: number): Limit {
    return this.limit("end", latest[block] + this.view.blocks[block].length - 1, stopsLatest[block], block + 1);
  }

  private limit(side: Limit["side"], position: number, stop: Stop, neighbor: number): Limit {
    const at = this.span(position);
    return stop === "edge" ? { side, at } : { side, at, cause: this.cause(stop, neighbor) };
  }

  private cause(stop: Exclude<Stop, "edge">, neighbor: number): Cause {
    if (stop === "no-room") return { kind: stop };
    if (typeof stop === "string") return { kind: stop, block: this.block(neighbor) };
    return { kind: stop.owners.length <= 1 ? "holds" : "needed", run: this.run(stop) };
  }
}
