import { pastLimit } from "../../../core/values.js";
import { BLACK_RGB, WHITE_RGB } from "../../colors.js";
import {
  BACKGROUND,
  BLACK,
  type Block,
  type Clue,
  type Color,
  MAX_COLORS,
  makeBlock,
  type Puzzle,
} from "../../puzzle.js";
import { isColorSymbol } from "../../validate.js";

/** A colour as a file has it. Two inks are the same colour only if they are the same object. */
export interface Ink extends Color {
  /** The file's own marks for it, best first. One that can be a symbol is kept. */
  readonly marks?: string;
  /** True for the colour of blocks that name none. */
  readonly isDefault?: boolean;
}

/** A bare length is black. */
export type InkedBlock = number | readonly [length: number, ink: Ink];
export type InkedClue = readonly InkedBlock[];

export interface InkedPuzzle {
  readonly rows?: readonly InkedClue[];
  readonly columns?: readonly InkedClue[];
  /** Undefined for a cell of the background. */
  readonly goal?: readonly (readonly (Ink | undefined)[])[];
  readonly background?: Color;
}

/** The ink of bare lengths. */
export const PLAIN_BLACK: Ink = {};

const SPARE_SYMBOLS = "abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWYZ";

/** The fields `colors`, `rows`, `columns` and `goal`, still to be validated. `line` is where a fault is reported. */
export function withSymbols({ rows, columns, goal, background }: InkedPuzzle, line: number): Partial<Puzzle> {
  const inks = inksIn((rows ?? []).concat(columns ?? []));
  for (const row of goal ?? []) for (const ink of row) if (ink) inks.add(ink);
  if (inks.size > MAX_COLORS) throw pastLimit("The puzzle has", MAX_COLORS, "colours", { line });
  const symbols = assignSymbols([...inks]);
  const symbolOf = (ink: Ink | undefined): string => (ink && symbols.get(ink)) ?? BACKGROUND;
  return {
    colors: looksOf(symbols, background),
    rows: rows && withSymbolsInClues(rows, symbols),
    columns: columns && withSymbolsInClues(columns, symbols),
    goal: goal?.map((row) => row.map(symbolOf).join("")),
  };
}

/** Without `map`, whose arrays change their kind once V8 optimises it, so that all code that reads clues is compiled anew. */
function withSymbolsInClues(clues: readonly InkedClue[], symbols: ReadonlyMap<Ink, string>): Clue[] {
  const converted: Clue[] = [];
  for (const clue of clues) {
    const blocks: Block[] = [];
    for (let at = 0; at < clue.length; at++) {
      const block = clue[at];
      blocks.push(typeof block === "number" ? block : makeBlock(block[0], symbols.get(block[1]) as string));
    }
    converted.push(blocks);
  }
  return converted;
}

export function inksIn(clues: readonly InkedClue[]): Set<Ink> {
  const inks = new Set<Ink>();
  let last: Ink | undefined;
  for (const clue of clues) {
    for (let at = 0; at < clue.length; at++) {
      const block = clue[at];
      const ink = typeof block === "number" ? PLAIN_BLACK : block[1];
      if (ink !== last) inks.add(ink);
      last = ink;
    }
  }
  return inks;
}

/** Three or six hexadecimal digits, with or without "#", as `#rrggbb`. */
export function rgbIn(text: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text)?.[1].toLowerCase();
  return digits && `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

function assignSymbols(inks: readonly Ink[]): Map<Ink, string> {
  const black =
    inks.find((ink) => ink === PLAIN_BLACK) ??
    inks.find(({ name }) => name?.toLowerCase() === "black") ??
    inks.find(({ rgb }) => rgb === BLACK_RGB) ??
    inks.find(({ isDefault }) => isDefault);
  const symbols = new Map<Ink, string>(black && [[black, BLACK]]);
  const isFree = (mark: string): boolean => mark !== BLACK && ![...symbols.values()].includes(mark);
  const assignFrom = (choicesOf: (ink: Ink) => string): void => {
    for (const ink of inks) {
      const symbol = symbols.get(ink) ?? [...choicesOf(ink)].find((mark) => isColorSymbol(mark) && isFree(mark));
      if (symbol) symbols.set(ink, symbol);
    }
  };
  assignFrom(({ marks = "" }) => marks);
  assignFrom(({ name = "" }) => name.charAt(0).toLowerCase() + SPARE_SYMBOLS);
  return symbols;
}

function looksOf(symbols: ReadonlyMap<Ink, string>, background: Color | undefined): Puzzle["colors"] {
  const looks = background ? lookOf(BACKGROUND, background, { rgb: WHITE_RGB, name: "white" }) : [];
  for (const [ink, symbol] of symbols)
    looks.push(...lookOf(symbol, ink, symbol === BLACK ? { rgb: BLACK_RGB, name: "black" } : {}));
  return looks.length > 0 ? Object.fromEntries(looks) : undefined;
}

/** The entry for `colors`, if the look is not the usual one. */
function lookOf(symbol: string, { rgb, name }: Color, usual: Color): [string, Color][] {
  if (rgb !== undefined && rgb === usual.rgb) return [];
  const look = { ...(rgb && { rgb }), ...(name && name.toLowerCase() !== usual.name && { name }) };
  return look.rgb || look.name ? [[symbol, look]] : [];
}
