import { capitalized } from "../core/words.js";

/** A run of cells: its length if it is black, else its length and the symbol of its colour. */
export type Block = number | readonly [length: number, symbol: string];

/** The blocks of one row or column, in order. */
export type Clue = readonly Block[];

/** One string a row: `.` for background, `#` for black, a colour's symbol, or `?` for an open cell. */
export type Grid = readonly string[];

/** A player's grid. Each row is a string, or a list with one symbol for each cell. */
export type Marks = readonly (string | readonly string[])[];

/** How a colour is shown. */
export interface Color {
  /** As `#rrggbb`. */
  readonly rgb?: string;
  readonly name?: string;
}

/** A nonogram, as plain data in the shape of its JSON file. */
export interface Puzzle {
  readonly version?: number;
  readonly title?: string;
  readonly author?: string;
  readonly copyright?: string;
  readonly license?: string;
  readonly description?: string;
  /** By symbol. A colour that is not declared gets a default. */
  readonly colors?: Readonly<Record<string, Color>>;
  readonly rows: readonly Clue[];
  readonly columns: readonly Clue[];
  /** Cells that are settled from the start, with `?` for the others. */
  readonly givens?: Grid;
  /** The intended picture. No verdict rests on it. */
  readonly goal?: Grid;
}

/** A puzzle, or a picture alone, from which the clues are read. */
export type PuzzleInput = Puzzle | (Partial<Puzzle> & { readonly goal: Grid });

/** A row or a column, counted from 0. */
export interface Line {
  readonly kind: "row" | "column";
  readonly index: number;
}

export const BACKGROUND = ".";
export const BLACK = "#";
export const OPEN = "?";

export const MAX_SIDE = 1000;
export const MAX_COLORS = 30;

export const NOTE_FIELDS = ["title", "author", "copyright", "license", "description"] as const;

export function blockLength(block: Block): number {
  return typeof block === "number" ? block : block[0];
}

export function blockSymbol(block: Block): string {
  return typeof block === "number" ? BLACK : block[1];
}

export function makeBlock(length: number, symbol: string): Block {
  return symbol === BLACK ? length : [length, symbol];
}

/** The symbols that the clues use, black first and the others in order of appearance. */
export function clueSymbols({ rows, columns }: Puzzle): string[] {
  const others = new Set<string>();
  let hasBlack = false;
  for (const clue of rows.concat(columns)) {
    for (let at = 0; at < clue.length; at++) {
      const block = clue[at];
      if (typeof block === "number") hasBlack = true;
      else others.add(block[1]);
    }
  }
  return hasBlack ? [BLACK, ...others] : [...others];
}

/** "Row 4", as a message begins. */
export function lineName({ kind, index }: Line): string {
  return `${capitalized(kind)} ${index + 1}`;
}

export function blockText(block: Block): string {
  return typeof block === "number" ? String(block) : `${block[0]}${/\d/.test(block[1]) ? ":" : ""}${block[1]}`;
}

/** "2 1r", or "0" for an empty line. */
export function clueText(clue: Clue): string {
  return clue.length === 0 ? "0" : clue.map(blockText).join(" ");
}
