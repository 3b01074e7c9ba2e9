import { labelOf, type ValueWords, wordFor } from "../colors.js";
import { isOneCell } from "../grammar.js";
import { intlFor } from "../intl.js";
import type { Block, Cause, Cell, CellFact, Fact, Limit, Line, Places, SomeCells, Value } from "../why.js";

export const { number, plural, and, or, positions } = intlFor("de", { one: "ein weiteres", other: "# weitere" });

export const LINES = { row: "Zeile", column: "Spalte" };
const ORDINAL_STEMS = ["erst", "zweit", "dritt", "viert", "fünft", "sechst", "siebt", "acht", "neunt", "zehnt"];

/** Each of these also takes an adjective's ending. */
export const VALUES: ValueWords<string> = {
  blank: "leer",
  filled: "ausgemalt",
  black: "schwarz",
  white: "weiß",
  grey: "grau",
  red: "rot",
  green: "grün",
  blue: "blau",
  yellow: "gelb",
  orange: "orangefarben",
  purple: "lilafarben",
  violet: "violett",
  pink: "rosafarben",
  brown: "braun",
  cyan: "cyanfarben",
  magenta: "magentafarben",
  turquoise: "türkis",
  beige: "beigefarben",
  gold: "golden",
  silver: "silbern",
  olive: "olivgrün",
  maroon: "weinrot",
  navy: "marineblau",
  teal: "blaugrün",
  lime: "limettengrün",
  lightblue: "hellblau",
  darkblue: "dunkelblau",
  lightgreen: "hellgrün",
  darkgreen: "dunkelgrün",
  lightgrey: "hellgrau",
  darkgrey: "dunkelgrau",
  lightbrown: "hellbraun",
  darkbrown: "dunkelbraun",
  darkred: "dunkelrot",
};

export function lineName({ kind, index }: Line): string {
  return `${LINES[kind]} ${index + 1}`;
}

export function cellName({ row, column }: Cell): string {
  return `Zeile ${row + 1}, Spalte ${column + 1}`;
}

export function cellNames({ cells, count }: SomeCells): string {
  return and(
    cells.map((cell) => `(${cellName(cell)})`),
    count,
  );
}

/** Nominative and accusative: "Feld 3", "die Felder 3 bis 5". */
export function cells(places: Places): string {
  return `${isOneCell(places) ? "Feld" : "die Felder"} ${positions(places, " bis ")}`;
}

/** "auf Feld 3", "auf den Feldern 3 bis 5". */
export function onCells(places: Places): string {
  return `auf ${isOneCell(places) ? "Feld" : "den Feldern"} ${positions(places, " bis ")}`;
}

/** "roter Block", or "Block der Farbe „r“". */
export function colored(noun: string, color: Value | undefined, ending: string): string {
  if (!color) return noun;
  const adjective = wordFor(VALUES, color);
  return adjective ? `${adjective}${ending} ${noun}` : `${noun} der Farbe „${labelOf(color)}“`;
}

/** The verb and what completes it, since the subject goes before the one or between the two. */
export function predicate({ value, isNot }: Pick<Fact, "value" | "isNot">, isOne = true): [verb: string, rest: string] {
  const [adjective, not] = [wordFor(VALUES, value), isNot ? "nicht " : ""];
  if (adjective) return [isOne ? "ist" : "sind", not + adjective];
  return [isOne ? "hat" : "haben", `${not}die Farbe „${labelOf(value)}“`];
}

/** After an adverb: "sind die Felder 4 und 5 ausgemalt, und Feld 6 ist leer". */
export function inverted(facts: readonly Fact[]): string {
  const clauses = facts.map((fact, index) => {
    const [verb, rest] = predicate(fact, isOneCell(fact.places));
    return index === 0 ? `${verb} ${cells(fact.places)} ${rest}` : `${cells(fact.places)} ${verb} ${rest}`;
  });
  return clauses.length > 1 ? `${clauses.slice(0, -1).join(", ")}, und ${clauses.at(-1)}` : clauses[0];
}

export function cellIs(fact: CellFact): string {
  return `das Feld in ${cellName(fact)} ${predicate(fact).join(" ")}`;
}

export function isCell(fact: CellFact): string {
  return predicate(fact).join(` das Feld in ${cellName(fact)} `);
}

function blockName({ length, place, color }: Block, article: string, ending: string): string {
  const ordinal = !place ? "" : place > ORDINAL_STEMS.length ? `${place}. ` : `${ORDINAL_STEMS[place - 1]}${ending} `;
  return `${article} ${ordinal}${colored(`${length}er-Block`, color, ending)}`;
}

/** "der zweite rote 3er-Block", and its accusative. */
export const der = (block: Block): string => blockName(block, "der", "e");
export const den = (block: Block): string => blockName(block, "den", "en");

/** "beginnt frühestens bei Feld 3 (er enthält Feld 5)". */
export function limited({ side, at, cause }: Limit): string {
  const limit = `${side === "start" ? "beginnt frühestens" : "endet spätestens"} ${onCells(at)}`;
  return cause ? `${limit} (${because(cause, side === "start" ? "weiter vorn" : "weiter hinten")})` : limit;
}

function because(cause: Cause, further: string): string {
  switch (cause.kind) {
    case "neighbor":
      return `damit Platz für ${den(cause.block)} bleibt`;
    case "no-room":
      return `${further} lassen ihm die Markierungen keinen Platz`;
    case "neighbor-and-no-room":
      return `${further} bliebe kein Platz für ${den(cause.block)}`;
    case "holds":
      return `er enthält ${cells(cause.run)}`;
    case "needed":
      return `sonst bliebe kein Block für ${cells(cause.run)} übrig`;
  }
}
