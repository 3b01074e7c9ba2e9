// A picture in the making, and the edits to it.

import { filledGrid, resized, shiftedGrid } from "../../../board/grid/grids.js";
import type { Grid, Puzzle } from "../../../nonogram/index.js";
import { BACKGROUND, BLACK, NEW_SYMBOLS, OPEN, paletteOf, symbolsOf } from "../../../nonogram/internal.js";

/** A puzzle without its clues, which follow from the picture. */
export type Drawing = Omit<Puzzle, "rows" | "columns"> & { readonly goal: Grid };

export function blankDrawing(width: number, height: number): Drawing {
  return { goal: filledGrid(width, height, BACKGROUND) };
}

export function drawingOf({ rows, columns, ...notes }: Puzzle, goal: Grid): Drawing {
  return { ...notes, goal };
}

/** Black, the colours in the picture, and those that were added but are not used yet. */
export function paletteSymbols({ goal, colors = {} }: Drawing): string[] {
  const symbols = new Set([BLACK, ...Object.keys(colors), ...symbolsOf({ rows: [], columns: [], goal })]);
  symbols.delete(BACKGROUND);
  return [...symbols];
}

/** A given stays a given, and says what the picture now says. */
export function withGoal(drawing: Drawing, goal: Grid): Drawing {
  if (!drawing.givens) return { ...drawing, goal };
  const givens = resized(drawing.givens, goal[0].length, goal.length, OPEN);
  return {
    ...drawing,
    goal,
    givens: givens.map((text, row) => text.replace(/[^?]/g, (_, column) => goal[row][column])),
  };
}

export function withSize(drawing: Drawing, width: number, height: number): Drawing {
  return withGoal(drawing, resized(drawing.goal, width, height, BACKGROUND));
}

export function shifted({ goal, givens, ...rest }: Drawing, across: number, down: number): Drawing {
  return { ...rest, goal: shiftedGrid(goal, across, down), givens: givens && shiftedGrid(givens, across, down) };
}

export function unusedSymbol(used: readonly string[]): string | undefined {
  return used.length < NEW_SYMBOLS.length ? [...NEW_SYMBOLS].find((symbol) => !used.includes(symbol)) : undefined;
}

/** Without `rgb`, the colour gets a default. A name would no longer fit, so it goes. */
export function withColor(drawing: Drawing, symbol: string, rgb?: string): Drawing {
  const usual = paletteOf({ rows: [], columns: [], colors: drawing.colors, goal: [...drawing.goal, symbol] })[symbol];
  return { ...drawing, colors: { ...drawing.colors, [symbol]: { rgb: rgb ?? usual } } };
}

/** Its cells become background. */
export function withoutColor(drawing: Drawing, symbol: string): Drawing {
  const { [symbol]: _, ...colors } = drawing.colors ?? {};
  return withGoal(
    { ...drawing, colors },
    drawing.goal.map((row) => row.replaceAll(symbol, BACKGROUND)),
  );
}
