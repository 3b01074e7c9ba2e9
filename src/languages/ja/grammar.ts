import { labelOf, type ValueWords, wordFor } from "../colors.js";
import { intlFor } from "../intl.js";
import type { Block, Cause, Cell, CellFact, Fact, Limit, Line, Places, SomeCells, Value } from "../why.js";

export const { number, and, or, positions } = intlFor("ja", { other: "ほか#か所" });

export const LINES = { row: "行", column: "列" };

export const VALUES: ValueWords<string> = {
  blank: "空白",
  filled: "黒",
  black: "黒",
  white: "白",
  grey: "灰色",
  red: "赤",
  green: "緑",
  blue: "青",
  yellow: "黄色",
  orange: "オレンジ",
  purple: "紫",
  violet: "すみれ色",
  pink: "ピンク",
  brown: "茶色",
  cyan: "シアン",
  magenta: "マゼンタ",
  turquoise: "ターコイズ",
  beige: "ベージュ",
  gold: "金色",
  silver: "銀色",
  olive: "オリーブ色",
  maroon: "えび茶色",
  navy: "紺",
  teal: "青緑",
  lime: "黄緑",
  lightblue: "水色",
  darkblue: "濃い青",
  lightgreen: "薄緑",
  darkgreen: "深緑",
  lightgrey: "薄い灰色",
  darkgrey: "濃い灰色",
  lightbrown: "薄茶色",
  darkbrown: "こげ茶色",
  darkred: "濃い赤",
};

export function lineName({ kind, index }: Line): string {
  return `${index + 1}${LINES[kind]}目`;
}

export function cellName({ row, column }: Cell): string {
  return `${row + 1}行${column + 1}列`;
}

export function cellNames({ cells, count }: SomeCells): string {
  return and(cells.map(cellName), count);
}

/** "1・2・5〜9マス目". */
export function cells(places: Places): string {
  return positions(places, "〜")
    .replace(/、(?=ほか)|$/, "マス目")
    .replaceAll("、", "・");
}

export function valueName(value: Value): string {
  return wordFor(VALUES, value) ?? `色「${labelOf(value)}」`;
}

/** Ends a sentence: "4・5マス目は黒、6マス目は空白になります". */
export function stated(facts: readonly (Fact | CellFact)[]): string {
  const pairs = (isNot: boolean): string[] =>
    facts
      .filter((fact) => Boolean(fact.isNot) === isNot)
      .map((fact) => `${"places" in fact ? cells(fact.places) : `${cellName(fact)}のマス`}は${valueName(fact.value)}`);
  const [settled, ruledOut] = [pairs(false).join("、"), pairs(true).join("ではなく、")];
  if (!ruledOut) return `${settled}になります`;
  return `${settled && `${settled}になり、`}${ruledOut}ではありません`;
}

/** "赤の2つ目の「3」". */
export function block({ length, place, color }: Block): string {
  const ordinal = place ? `${place}${place < 10 ? "つ" : "個"}目の` : "";
  return `${color ? `${valueName(color)}の` : ""}${ordinal}「${length}」`;
}

/** Goes before "届きません" or "届かず": "5マス目を含むため、3マス目より前には". */
export function limited({ side, at, cause }: Limit): string {
  const further = side === "start" ? "前" : "後ろ";
  return `${cause ? `${because(cause, further)}ため、` : ""}${cells(at)}より${further}には`;
}

function because(cause: Cause, further: string): string {
  switch (cause.kind) {
    case "neighbor":
      return `${block(cause.block)}の場所を残す`;
    case "no-room":
      return "確定済みのマスに阻まれる";
    case "neighbor-and-no-room":
      return `それ以上${further}では${block(cause.block)}が入らなくなる`;
    case "holds":
      return `${cells(cause.run)}を含む`;
    case "needed":
      return `${cells(cause.run)}に当たるブロックを残す`;
  }
}
