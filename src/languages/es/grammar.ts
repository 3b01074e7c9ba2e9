import { labelOf, type ValueWords, wordFor } from "../colors.js";
import { isOneCell } from "../grammar.js";
import { intlFor } from "../intl.js";
import type { Block, Cause, Cell, CellFact, Fact, Limit, Line, Places, SomeCells, Value } from "../why.js";

export const { number, plural, and, or, positions } = intlFor("es", { one: "una más", other: "# más" });

export const LINES = { row: "la fila", column: "la columna" };
const ORDINALS = ["primer", "segundo", "tercer", "cuarto", "quinto", "sexto", "séptimo", "octavo", "noveno", "décimo"];

/** A colour is masculine, as after "bloque" and "de color". The two states are said of a "casilla". */
export const VALUES: ValueWords<string> = {
  blank: "vacía",
  filled: "pintada",
  black: "negro",
  white: "blanco",
  grey: "gris",
  red: "rojo",
  green: "verde",
  blue: "azul",
  yellow: "amarillo",
  orange: "naranja",
  purple: "morado",
  violet: "violeta",
  pink: "rosa",
  brown: "marrón",
  cyan: "cian",
  magenta: "magenta",
  turquoise: "turquesa",
  beige: "beis",
  gold: "dorado",
  silver: "plateado",
  olive: "verde oliva",
  maroon: "granate",
  navy: "azul marino",
  teal: "verde azulado",
  lime: "verde lima",
  lightblue: "azul claro",
  darkblue: "azul oscuro",
  lightgreen: "verde claro",
  darkgreen: "verde oscuro",
  lightgrey: "gris claro",
  darkgrey: "gris oscuro",
  lightbrown: "marrón claro",
  darkbrown: "marrón oscuro",
  darkred: "rojo oscuro",
};

export function lineName({ kind, index }: Line): string {
  return `${LINES[kind]} ${index + 1}`;
}

/** "Fila 3", as a heading. */
export function lineLabel({ kind, index }: Line): string {
  return `${kind === "row" ? "Fila" : "Columna"} ${index + 1}`;
}

export function cellName({ row, column }: Cell): string {
  return `la casilla de la fila ${row + 1}, columna ${column + 1}`;
}

export function cellNames({ cells, count }: SomeCells): string {
  return and(
    cells.map(({ row, column }) => `(fila ${row + 1}, columna ${column + 1})`),
    count,
  );
}

/** "la casilla 3", "las casillas 3 a 5". */
export function cells(places: Places): string {
  return `${isOneCell(places) ? "la casilla" : "las casillas"} ${positions(places, " a ")}`;
}

/** "de color rojo", "del color «r»". */
export function ofColor(color: Value): string {
  const word = wordFor(VALUES, color);
  return word ? `de color ${word}` : `del color «${labelOf(color)}»`;
}

/** "queda vacía", "van pintadas", "no es de color rojo". */
export function predicate({ value, isNot }: Pick<Fact, "value" | "isNot">, isOne = true): string {
  const not = isNot ? "no " : "";
  if (typeof value !== "string") return `${not}${isOne ? "es" : "son"} ${ofColor(value)}`;
  const verb = value === "blank" ? "queda" : "va";
  return not + (isOne ? `${verb} ${VALUES[value]}` : `${verb}n ${VALUES[value]}s`);
}

export function stated(facts: readonly Fact[]): string {
  const clauses = facts.map((fact) => `${cells(fact.places)} ${predicate(fact, isOneCell(fact.places))}`);
  return clauses.length > 1 ? `${clauses.slice(0, -1).join(", ")}, y ${clauses.at(-1)}` : clauses[0];
}

export function cellIs(fact: CellFact): string {
  return `${cellName(fact)} ${predicate(fact)}`;
}

/** "el segundo bloque rojo de 3". */
export function el({ length, place, color }: Block): string {
  const noun = `el ${place ? `${ORDINALS[place - 1] ?? `${place}.º`} ` : ""}bloque`;
  if (!color) return `${noun} de ${length}`;
  const word = wordFor(VALUES, color);
  return word ? `${noun} ${word} de ${length}` : `${noun} de ${length} ${ofColor(color)}`;
}

export const del = (block: Block): string => `d${el(block)}`;
export const al = (block: Block): string => `a${el(block).slice(1)}`;

/** After "no puede": "empezar antes de la casilla 3 (contiene la casilla 5)". */
export function limited({ side, at, cause }: Limit): string {
  const limit = `${side === "start" ? "empezar antes" : "terminar después"} de ${cells(at)}`;
  return cause ? `${limit} (${because(cause, side === "start" ? "antes" : "más allá")})` : limit;
}

function because(cause: Cause, further: string): string {
  switch (cause.kind) {
    case "neighbor":
      return `para dejar sitio ${al(cause.block)}`;
    case "no-room":
      return `las marcas no le dejan sitio ${further}`;
    case "neighbor-and-no-room":
      return `${further} no quedaría sitio para ${el(cause.block)}`;
    case "holds":
      return `contiene ${cells(cause.run)}`;
    case "needed":
      return `si no, no quedaría ningún bloque para ${cells(cause.run)}`;
  }
}
