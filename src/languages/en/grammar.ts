// English does without `Intl`, whose data would take longer to load than a hint takes to find.
import { listed, withCommas } from "../../core/words.js";
import { isOneCell, MOST_STRETCHES_NAMED, stretchNames } from "../grammar.js";
import type { Block, Cause, Cell, CellFact, Fact, Limit, Line, Places, SomeCells, Value } from "../why.js";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

export function lineName({ kind, index }: Line): string {
  return `${kind} ${index + 1}`;
}

export function cellName({ row, column }: Cell): string {
  return `row ${row + 1}, column ${column + 1}`;
}

export function cellNames({ cells, count }: SomeCells): string {
  const more = count > cells.length ? [`${withCommas(count - cells.length)} more`] : [];
  return listed([...cells.map((cell) => `(${cellName(cell)})`), ...more]);
}

/** "blank", "filled", "red" or "colour r". */
export function valueName(value: Value): string {
  return typeof value === "string" ? value : (value.name ?? `colour ${value.symbol}`);
}

/** "columns 1, 2 and 5 to 9". */
export function cells(places: Places): string {
  const numbers = listed(stretchNames(places, " to "), String, MOST_STRETCHES_NAMED);
  return `${places.by}${isOneCell(places) ? "" : "s"} ${numbers}`;
}

export function state({ value, isNot }: Fact | CellFact): string {
  return `${isNot ? "not " : ""}${valueName(value)}`;
}

/** "columns 4 and 5 are filled, and column 6 is blank". */
export function stated(facts: readonly Fact[]): string {
  return facts
    .map((fact) => `${cells(fact.places)} ${isOneCell(fact.places) ? "is" : "are"} ${state(fact)}`)
    .join(", and ");
}

export function cellIs(fact: CellFact): string {
  return `${cellName(fact)} is ${state(fact)}`;
}

/** "the 7", "the second 2", "the red 3". */
export function the({ length, place, color }: Block): string {
  const ordinal = place ? `${ORDINALS[place - 1] ?? numbered(place)} ` : "";
  if (!color) return `the ${ordinal}${length}`;
  const name = valueName(color);
  return name.startsWith("colour ") ? `the ${ordinal}${length} in ${name}` : `the ${ordinal}${name} ${length}`;
}

export function anyOf(blocks: readonly Block[]): string {
  return listed(blocks, the, Infinity, "or");
}

/** "cannot start before column 3 (it holds column 5)". */
export function cannot({ side, at, cause }: Limit): string {
  const limit = `cannot ${side === "start" ? "start before" : "end after"} ${cells(at)}`;
  return cause ? `${limit} (${because(cause, side === "start" ? "earlier" : "later")})` : limit;
}

function because(cause: Cause, further: string): string {
  switch (cause.kind) {
    case "neighbor":
      return `to leave room for ${the(cause.block)}`;
    case "no-room":
      return `the marks leave it no ${further} place`;
    case "neighbor-and-no-room":
      return `no ${further} place leaves room for ${the(cause.block)}`;
    case "holds":
      return `it holds ${cells(cause.run)}`;
    case "needed":
      return `or no block would be left for ${cells(cause.run)}`;
  }
}

function numbered(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`;
}
