import { labelOf, type ValueWords, wordFor } from "../colors.js";
import { isOneCell } from "../grammar.js";
import { intlFor } from "../intl.js";
import type { Block, Cause, Cell, CellFact, Fact, Limit, Line, Places, SomeCells, Value } from "../why.js";

export const { number, plural, and, or, positions } = intlFor("fr", { one: "une autre", other: "# autres" });

export const LINES = { row: "ligne", column: "colonne" };
const ORDINALS = [
  "premier",
  "deuxième",
  "troisième",
  "quatrième",
  "cinquième",
  "sixième",
  "septième",
  "huitième",
  "neuvième",
  "dixième",
];

/** One word is invariable. Two are the masculine and the feminine, which takes an s in the plural. */
export const VALUES: ValueWords<readonly [masculine: string, feminine?: string]> = {
  blank: ["vide", "vide"],
  filled: ["noirci", "noircie"],
  black: ["noir", "noire"],
  white: ["blanc", "blanche"],
  grey: ["gris", "grise"],
  red: ["rouge", "rouge"],
  green: ["vert", "verte"],
  blue: ["bleu", "bleue"],
  yellow: ["jaune", "jaune"],
  orange: ["orange"],
  purple: ["violet", "violette"],
  violet: ["mauve", "mauve"],
  pink: ["rose", "rose"],
  brown: ["marron"],
  cyan: ["cyan"],
  magenta: ["magenta"],
  turquoise: ["turquoise"],
  beige: ["beige", "beige"],
  gold: ["doré", "dorée"],
  silver: ["argenté", "argentée"],
  olive: ["vert olive"],
  maroon: ["bordeaux"],
  navy: ["bleu marine"],
  teal: ["bleu canard"],
  lime: ["vert citron"],
  lightblue: ["bleu clair"],
  darkblue: ["bleu foncé"],
  lightgreen: ["vert clair"],
  darkgreen: ["vert foncé"],
  lightgrey: ["gris clair"],
  darkgrey: ["gris foncé"],
  lightbrown: ["marron clair"],
  darkbrown: ["marron foncé"],
  darkred: ["rouge foncé"],
};

export function lineName({ kind, index }: Line): string {
  return `${LINES[kind]} ${index + 1}`;
}

export function cellName({ row, column }: Cell): string {
  return `la case en ligne ${row + 1}, colonne ${column + 1}`;
}

export function cellNames({ cells, count }: SomeCells): string {
  return and(
    cells.map(({ row, column }) => `(ligne ${row + 1}, colonne ${column + 1})`),
    count,
  );
}

/** "la case 3", "les cases 3 à 5". */
export function cells(places: Places): string {
  return `${isOneCell(places) ? "la case" : "les cases"} ${positions(places, " à ")}`;
}

const ofColor = (color: Value): string => `de couleur «\u00a0${labelOf(color)}\u00a0»`;

/** As it agrees with "bloc". */
export function masculine(color: Value): string {
  return wordFor(VALUES, color)?.[0] ?? ofColor(color);
}

/** As it agrees with "case" or "cases". */
export function feminine(value: Value, isOne: boolean): string {
  const word = wordFor(VALUES, value)?.[1];
  return word ? word + (isOne ? "" : "s") : masculine(value);
}

/** "est vide", "ne sont pas rouges". With "donc", "est donc vide". */
export function predicate({ value, isNot }: Pick<Fact, "value" | "isNot">, isOne = true, adverb = ""): string {
  const verb = isNot ? (isOne ? "n’est" : "ne sont") : isOne ? "est" : "sont";
  return [verb, adverb, isNot && "pas", feminine(value, isOne)].filter(Boolean).join(" ");
}

export function stated(facts: readonly Fact[]): string {
  const clauses = facts.map((fact) => `${cells(fact.places)} ${predicate(fact, isOneCell(fact.places))}`);
  return clauses.length > 1 ? `${clauses.slice(0, -1).join(", ")}, et ${clauses.at(-1)}` : clauses[0];
}

export function cellIs(fact: CellFact): string {
  return `${cellName(fact)} ${predicate(fact)}`;
}

function blockName({ length, place, color }: Block): string {
  const noun = `${place ? `${ORDINALS[place - 1] ?? `${place}e`} ` : ""}bloc`;
  if (!color) return `${noun} de ${length}`;
  return wordFor(VALUES, color) ? `${noun} ${masculine(color)} de ${length}` : `${noun} de ${length} ${ofColor(color)}`;
}

/** "le deuxième bloc rouge de 3", and the same after "de" and "à". */
export const le = (block: Block): string => `le ${blockName(block)}`;
export const du = (block: Block): string => `du ${blockName(block)}`;
export const au = (block: Block): string => `au ${blockName(block)}`;

/** "commence au plus tôt à la case 3 (il contient la case 5)". */
export function limited({ side, at, cause }: Limit): string {
  const limit = `${side === "start" ? "commence au plus tôt" : "finit au plus tard"} à ${cells(at)}`;
  return cause ? `${limit} (${because(cause, side === "start" ? "avant" : "au-delà")})` : limit;
}

function because(cause: Cause, further: string): string {
  switch (cause.kind) {
    case "neighbor":
      return `pour laisser la place ${au(cause.block)}`;
    case "no-room":
      return `les marques ne lui laissent pas de place ${further}`;
    case "neighbor-and-no-room":
      return `${further}, il ne resterait pas de place pour ${le(cause.block)}`;
    case "holds":
      return `il contient ${cells(cause.run)}`;
    case "needed":
      return `sinon, il ne resterait aucun bloc pour ${cells(cause.run)}`;
  }
}
