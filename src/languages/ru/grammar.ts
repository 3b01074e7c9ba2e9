import { labelOf, type ValueWords, wordFor } from "../colors.js";
import { isOneCell } from "../grammar.js";
import { intlFor } from "../intl.js";
import type { Block, Cause, Cell, CellFact, Fact, Limit, Line, Places, SomeCells, Value } from "../why.js";

export const { number, plural, and, or, positions } = intlFor("ru", { other: "ещё #" });

type Case = "nominative" | "accusative" | "genitive" | "prepositional";

const LINES = {
  row: { nominative: "строка", accusative: "строку", genitive: "строки", prepositional: "строке" },
  column: { nominative: "столбец", accusative: "столбец", genitive: "столбца", prepositional: "столбце" },
};
const ONE_CELL = { nominative: "клетка", accusative: "клетку", genitive: "клетки", prepositional: "клетке" };
const MANY_CELLS = { nominative: "клетки", accusative: "клетки", genitive: "клеток", prepositional: "клетках" };
const ORDINALS = [
  "первый",
  "второй",
  "третий",
  "четвёртый",
  "пятый",
  "шестой",
  "седьмой",
  "восьмой",
  "девятый",
  "десятый",
];

/** In the masculine nominative, from which `declined` makes the other forms. */
export const VALUES: ValueWords<string> = {
  blank: "пустой",
  filled: "закрашенный",
  black: "чёрный",
  white: "белый",
  grey: "серый",
  red: "красный",
  green: "зелёный",
  blue: "синий",
  yellow: "жёлтый",
  orange: "оранжевый",
  purple: "фиолетовый",
  violet: "лиловый",
  pink: "розовый",
  brown: "коричневый",
  cyan: "сине-голубой",
  magenta: "пурпурный",
  turquoise: "бирюзовый",
  beige: "бежевый",
  gold: "золотой",
  silver: "серебристый",
  olive: "оливковый",
  maroon: "бордовый",
  navy: "густо-синий",
  teal: "сине-зелёный",
  lime: "салатовый",
  lightblue: "голубой",
  darkblue: "тёмно-синий",
  lightgreen: "светло-зелёный",
  darkgreen: "тёмно-зелёный",
  lightgrey: "светло-серый",
  darkgrey: "тёмно-серый",
  lightbrown: "светло-коричневый",
  darkbrown: "тёмно-коричневый",
  darkred: "тёмно-красный",
};
const ENDINGS = { genitive: ["ого", "его"], feminine: ["ая", "яя"], plural: ["ые", "ие"] };

function declined(adjective: string, form: keyof typeof ENDINGS): string {
  if (adjective === "третий") return "третьего";
  return adjective.slice(0, -2) + ENDINGS[form][adjective.endsWith("ий") ? 1 : 0];
}

export function lineName({ kind, index }: Line, inCase: Case = "nominative"): string {
  return `${LINES[kind][inCase]} ${index + 1}`;
}

export function cellName({ row, column }: Cell, inCase: Case = "nominative"): string {
  return `${ONE_CELL[inCase]} на пересечении строки ${row + 1} и столбца ${column + 1}`;
}

export function cellNames({ cells, count }: SomeCells): string {
  return and(
    cells.map(({ row, column }) => `(строка ${row + 1}, столбец ${column + 1})`),
    count,
  );
}

/** "клетка 3", "клетки 3–5". */
export function cells(places: Places, inCase: Case): string {
  return `${(isOneCell(places) ? ONE_CELL : MANY_CELLS)[inCase]} ${positions(places, "–")}`;
}

/** "красного цвета", "цвета «r»". */
export function ofColor(color: Value): string {
  const adjective = wordFor(VALUES, color);
  return adjective ? `${declined(adjective, "genitive")} цвета` : `цвета «${labelOf(color)}»`;
}

/** "закрашена", "пустые", "не красная", "имеют цвет «r»". */
export function predicate({ value, isNot }: Pick<Fact, "value" | "isNot">, isOne = true): string {
  const [adjective, not] = [wordFor(VALUES, value), isNot ? "не " : ""];
  if (value === "filled") return not + (isOne ? "закрашена" : "закрашены");
  if (adjective) return not + declined(adjective, isOne ? "feminine" : "plural");
  return isNot ? `не ${ofColor(value)}` : `${isOne ? "имеет" : "имеют"} цвет «${labelOf(value)}»`;
}

export function stated(facts: readonly Fact[]): string {
  const clauses = facts.map((fact) => `${cells(fact.places, "nominative")} ${predicate(fact, isOneCell(fact.places))}`);
  return clauses.length > 1 ? `${clauses.slice(0, -1).join(", ")}, а ${clauses.at(-1)}` : clauses[0];
}

export function cellIs(fact: CellFact): string {
  return `${cellName(fact)} ${predicate(fact)}`;
}

function blockName({ length, place, color }: Block, isGenitive: boolean): string {
  const adjective = color && wordFor(VALUES, color);
  const adjectives = [place && ORDINALS[place - 1], adjective].flatMap((word) =>
    word ? [isGenitive ? declined(word, "genitive") : word] : [],
  );
  if (place && place > ORDINALS.length) adjectives.unshift(`${place}-${isGenitive ? "го" : "й"}`);
  const label = color && !adjective ? [ofColor(color)] : [];
  return [...adjectives, isGenitive ? "блока" : "блок", ...label, `длиной ${length}`].join(" ");
}

/** "второй красный блок длиной 3", and its genitive. */
export const block = (which: Block): string => blockName(which, false);
export const ofBlock = (which: Block): string => blockName(which, true);

/** "начинается не раньше клетки 3 (он содержит клетку 5)". */
export function limited({ side, at, cause }: Limit): string {
  const limit = `${side === "start" ? "начинается не раньше" : "заканчивается не дальше"} ${cells(at, "genitive")}`;
  return cause ? `${limit} (${because(cause, side === "start" ? "раньше" : "дальше")})` : limit;
}

function because(cause: Cause, further: string): string {
  switch (cause.kind) {
    case "neighbor":
      return `нужно оставить место для ${ofBlock(cause.block)}`;
    case "no-room":
      return `${further} ему мешают отметки`;
    case "neighbor-and-no-room":
      return `иначе не останется места для ${ofBlock(cause.block)}`;
    case "holds":
      return `он содержит ${cells(cause.run, "accusative")}`;
    case "needed":
      return `иначе для ${cells(cause.run, "genitive")} не останется блока`;
  }
}
