// An assembly in the making. It always has `layers`, each symbol takes one place in a string, and it may be empty.

import { filledGrid, resized, rotated, shiftedGrid } from "../../../board/grid/grids.js";
import type { Grid, Group, Puzzle } from "../../../interlock/index.js";
import { EMPTY, gridOrLayers, layersOf, MAX_PIECES, symbolFor } from "../../../interlock/internal.js";

export type Model = Omit<Puzzle, "grid" | "layers"> & { readonly layers: readonly Grid[] };

export function blankModel(width: number, height: number, depth: number): Model {
  return { layers: Array<Grid>(depth).fill(filledGrid(width, height, EMPTY)) };
}

/** In the order of the pieces. */
export function symbolsOf({ layers }: Model): string[] {
  const symbols = new Set(layers.flat().join(""));
  symbols.delete(EMPTY);
  return [...symbols].sort();
}

export function nameOf({ names }: Model, symbol: string): string {
  return names?.[symbol] ?? symbol;
}

export function unusedSymbol(model: Model, taken: readonly string[]): string | undefined {
  const used = new Set([...taken, ...taken.map((symbol) => nameOf(model, symbol))]);
  if (taken.length >= MAX_PIECES) return undefined;
  return Array.from({ length: 3 * MAX_PIECES }, (_, piece) => symbolFor(piece)).find(
    (symbol) => !used.has(symbol) && !used.has(nameOf(model, symbol)),
  );
}

/** A symbol that takes two places, such as an emoji, becomes the name of one that takes one. */
export function modelOf(puzzle: Puzzle): Model {
  const { grid, ...rest } = puzzle;
  let model: Model = { ...rest, layers: layersOf(puzzle) };
  for (const wide of symbolsOf(model).filter(({ length }) => length > 1)) {
    const narrow = unusedSymbol(
      model,
      symbolsOf(model).filter((symbol) => symbol !== wide),
    ) as string;
    const layers = model.layers.map((rows) => rows.map((row) => row.replaceAll(wide, narrow)));
    model = { ...model, layers, names: { ...model.names, [narrow]: nameOf(model, wide) } };
  }
  return model;
}

/** Groups lose the pieces that are gone. */
export function puzzleOf(model: Model): Puzzle {
  const { layers, groups, ...rest } = model;
  const names = new Set(symbolsOf(model).map((symbol) => nameOf(model, symbol)));
  const remaining = (group: Group): Group =>
    group.flatMap((member): Group => {
      if (typeof member === "string") return names.has(member) ? [member] : [];
      const pieces = member.pieces.filter((name) => names.has(name));
      return pieces.length > 0 ? [{ pieces, count: Math.min(member.count, pieces.length) }] : [];
    });
  return { ...rest, ...gridOrLayers(layers), groups: groups?.map(remaining).filter(({ length }) => length > 0) };
}

export function withSize(model: Model, width: number, height: number, depth: number): Model {
  return {
    ...model,
    layers: Array.from({ length: depth }, (_, layer) => resized(model.layers[layer] ?? [], width, height, EMPTY)),
  };
}

/** Whether all the pieces can move by one cell, and stay in the box. */
export function canShift({ layers }: Model, across: number, down: number, back: number): boolean {
  const leading = <Item>(items: readonly Item[], by: number): readonly Item[] =>
    by === 0 ? items : by < 0 ? items.slice(0, 1) : items.slice(-1);
  const rows = leading(layers, back).flatMap((layer) => leading(layer, down));
  return rows.every((row) => leading([...row], across).every((symbol) => symbol === EMPTY));
}

export function shifted(model: Model, across: number, down: number, back: number): Model {
  return { ...model, layers: rotated(model.layers, back).map((layer) => shiftedGrid(layer, across, down)) };
}
