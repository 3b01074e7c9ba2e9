// What is at a cell, in words: for a screen reader, and for a clue that is too long to be in view.
import type { BoardWords } from "../../languages/catalogue.js";
import type { Puzzle } from "../../nonogram/index.js";
import { BACKGROUND, BLACK, blockText, OPEN } from "../../nonogram/internal.js";
import type { Cell } from "../grid/camera.js";
import type { Scene } from "./scene.js";

export interface Readout {
  readonly state: string;
  /** Those of the cell's lines. */
  readonly clues: readonly {
    readonly heading: string;
    readonly numbers: readonly { readonly text: string; readonly isDone?: boolean }[];
  }[];
}

export function readoutOf(scene: Scene, cell: Cell, words: BoardWords): Readout {
  const { puzzle, finished } = scene;
  const state = [stateAt(scene, cell, words), scene.remark?.(cell)].filter(Boolean).join(words.comma);
  const clues = (["row", "column"] as const).map((kind) => {
    const index = cell[kind];
    const ticks = finished?.[`${kind}s`][index];
    const numbers = puzzle[`${kind}s`][index].map((block, at) => ({ text: blockText(block), isDone: ticks?.[at] }));
    return { heading: words.beforeClue({ kind, index }), numbers: numbers.length > 0 ? numbers : [{ text: "0" }] };
  });
  return { state, clues };
}

export function colorName({ colors }: Partial<Puzzle>, symbol: string, words: BoardWords): string {
  const { name, rgb } = colors?.[symbol] ?? {};
  if (name || symbol !== BLACK) return words.colorOf({ symbol, name: name || undefined });
  return rgb ? words.mainColor : words.colorOf({ symbol, name: "black" });
}

function stateAt({ puzzle, look, cells, isPicture }: Scene, { row, column }: Cell, words: BoardWords): string {
  const symbol = cells[row][column];
  if (symbol === OPEN) return isPicture ? words.blank : words.open;
  if (symbol === BACKGROUND) return isPicture ? words.blank : words.crossed;
  return look.symbols.length > 1 ? colorName(puzzle, symbol, words) : words.filled;
}
