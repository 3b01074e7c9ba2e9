import { type Path, PuzzleError, quote } from "../core/errors.js";
import { cellCountOf } from "../core/grid/lines.js";
import { badPuzzle, isAbsent, isRecord, pastLimit, titleOf } from "../core/values.js";
import { checkVersion, PUZZLE_VERSION } from "../core/version.js";
import { capitalized, counted, withCommas } from "../core/words.js";
import { type Group, toGroups } from "./groups.js";

/** One string a row, and one code point a cell: `.` if it is empty, or else the symbol of its piece. */
export type Grid = readonly string[];

/** An assembly, as plain data in the shape of its JSON file. It has either `grid` or `layers`. */
export interface Puzzle {
  readonly version?: number;
  readonly title?: string;
  /** Which problem of a BurrTools file it belongs to, from 1, if the file has several. */
  readonly problem?: number;
  readonly grid?: Grid;
  /** From front to back. */
  readonly layers?: readonly Grid[];
  /** Lets the pieces of a single layer leave its plane. */
  readonly solid?: boolean;
  /** By symbol, for pieces that go by another name than their symbol. */
  readonly names?: Readonly<Record<string, string>>;
  /** By a piece's name, what its designer calls it. Copies share a label, and no answer uses one. */
  readonly labels?: Readonly<Record<string, string>>;
  /** Pieces that need not be parted. */
  readonly groups?: readonly Group[];
}

/** A puzzle, or just its rows, or just its layers. */
export type PuzzleInput = Puzzle | Grid | readonly Grid[];

/** An option of every verb. */
export interface SolidOption {
  /** Lets the pieces of a single layer leave its plane. */
  readonly solid?: boolean;
}

export const EMPTY = ".";
export const MAX_CELLS = 4_000_000;
export const MAX_PIECES = 256;
export const LONGEST_NAME = 40;

const NO_SYMBOL = /[\p{Cc}\p{Cs}\p{Z}\ufffd]/u;

export function layersOf({ grid = [], layers = [grid] }: Puzzle): readonly Grid[] {
  return layers;
}

/** A piece's name, and its label if it has one. */
export function labelled(name: string, { labels = {} }: Puzzle): string {
  return Object.hasOwn(labels, name) ? `${name} (${labels[name]})` : name;
}

export function isSolid(puzzle: Puzzle): boolean {
  return layersOf(puzzle).length > 1 || puzzle.solid === true;
}

/** The field that holds the cells. */
export function gridOrLayers(layers: readonly Grid[]): Pick<Puzzle, "grid" | "layers"> {
  return layers.length === 1 ? { grid: layers[0] } : { layers };
}

/** Checks a value, and returns it in canonical form. Errors carry the `path` of the fault. */
export function toPuzzle(input: unknown, options?: SolidOption): Puzzle {
  if (!Array.isArray(input) && !isRecord(input)) {
    badPuzzle(`An assembly is a list of rows, such as ["AAB", "ABB"], not ${quote(input)}.`, []);
  }
  const fields = Array.isArray(input) ? { [Array.isArray(input[0]) ? "layers" : "grid"]: input } : input;
  checkVersion(fields.version ?? undefined);
  if (isAbsent(fields.grid) === isAbsent(fields.layers)) {
    badPuzzle('The puzzle needs either a "grid", such as ["AAB", "ABB"], or "layers", a list of grids.', []);
  }
  const field = isAbsent(fields.grid) ? "layers" : "grid";
  const path = Array.isArray(input) ? [] : [field];
  const layers = field === "grid" ? [fields.grid] : fields.layers;
  if (!Array.isArray(layers)) badPuzzle(`"layers" must be a list of grids, not ${quote(layers)}.`, path);
  const symbols = symbolsIn(layers, (layer) => (field === "grid" ? path : [...path, layer]));
  if (symbols.length === 0) badPuzzle("The puzzle has no piece.", path);
  const names = toNames(fields.names, symbols);
  const pieces = new Set(symbols.map((symbol) => names?.[symbol] ?? symbol));
  const groups = toGroups(fields.groups, pieces);
  const labels = labelsIn(fields.labels, pieces);
  const isLifted = [isSet(fields.solid, "invalid-puzzle"), isSet(options?.solid, "invalid-option")].includes(true);
  return {
    version: PUZZLE_VERSION,
    ...titleOf(fields),
    ...(Number.isSafeInteger(fields.problem) && { problem: fields.problem as number }),
    ...gridOrLayers(layers),
    ...(isLifted && layers.length === 1 && { solid: true }),
    ...(names && { names }),
    ...(labels.length > 0 && { labels: Object.fromEntries(labels) }),
    ...(groups.length > 0 && { groups }),
  };
}

export function checkCellCount(count: number, path: Path = []): void {
  if (count > MAX_CELLS) throw pastLimit("The assembly spans", MAX_CELLS, "cells", { path });
}

export function checkPieceCount(count: number, path: Path = []): void {
  if (count > MAX_PIECES) throw pastLimit("The assembly has", MAX_PIECES, "pieces", { path });
}

export function filledCount(layers: readonly Grid[]): number {
  return layers.flat().reduce((total, row) => total + cellCountOf(row.replaceAll(EMPTY, "")), 0);
}

/** Checks the layers on its way through them. */
function symbolsIn(layers: readonly unknown[], pathOf: (layer: number) => Path): string[] {
  const codes = new Set([EMPTY.charCodeAt(0)]);
  const height = Array.isArray(layers[0]) ? layers[0].length : 0;
  const firstRow: unknown = Array.isArray(layers[0]) && layers[0][0];
  const width = typeof firstRow === "string" ? cellCountOf(firstRow) : 0;
  checkCellCount(width * height * layers.length, pathOf(0));
  const rowName = (layer: number, row: number): string =>
    `${layers.length > 1 ? `layer ${layer + 1}, ` : ""}row ${row + 1}`;
  for (let layer = 0; layer < layers.length; layer++) {
    const rows = layers[layer];
    if (!Array.isArray(rows))
      badPuzzle(`A grid is a list of rows, such as ["AAB"], not ${quote(rows)}.`, pathOf(layer));
    if (rows.length !== height) {
      badPuzzle(
        `Layer ${layer + 1} has ${counted(rows.length, "row")}, but layer 1 has ${withCommas(height)}.`,
        pathOf(layer),
      );
    }
    for (let row = 0; row < height; row++) {
      const text: unknown = rows[row];
      if (typeof text !== "string") {
        badPuzzle(`${capitalized(rowName(layer, row))} must be a string, not ${quote(text)}.`, [...pathOf(layer), row]);
      }
      let cells = 0;
      for (let at = 0, previous = -1; at < text.length && cells <= width; at += previous > 0xffff ? 2 : 1, cells++) {
        const code = text.codePointAt(at) as number;
        if (code !== previous && !codes.has(code)) {
          const [symbol, path] = [String.fromCodePoint(code), [...pathOf(layer), row, at]];
          const cell = `${capitalized(rowName(layer, row))}, column ${cells + 1}`;
          if (NO_SYMBOL.test(symbol)) badPuzzle(`${cell} is ${quote(symbol)}; write an empty cell as ".".`, path);
          checkPieceCount(codes.size, path);
          codes.add(code);
        }
        previous = code;
      }
      if (cells === width) continue;
      const found = `${capitalized(rowName(layer, row))} has ${counted(cellCountOf(text), "cell")}`;
      const path = [...pathOf(layer), row, Math.min(text.length, (firstRow as string).length)];
      badPuzzle(`${found}, but ${rowName(0, 0)} has ${withCommas(width)}.`, path);
    }
  }
  return Array.from(codes, (code) => String.fromCodePoint(code)).slice(1);
}

function toNames(value: unknown, symbols: readonly string[]): Record<string, string> | undefined {
  if (isAbsent(value)) return undefined;
  if (!isRecord(value)) badPuzzle(`"names" must be an object, such as {"A": "key"}, not ${quote(value)}.`, ["names"]);
  const taken = new Set<string>();
  return Object.fromEntries(
    symbols.map((symbol) => {
      const name = value[symbol] ?? symbol;
      if (typeof name !== "string" || name === "" || name.length > LONGEST_NAME) {
        badPuzzle(`A name is a string of 1 to ${LONGEST_NAME} characters, not ${quote(name)}.`, ["names", symbol]);
      }
      if (taken.has(name)) badPuzzle(`Two pieces are named ${quote(name)}.`, ["names", symbol]);
      taken.add(name);
      return [symbol, name];
    }),
  );
}

/** What is no label is passed over, since a file may have had a field of this name for ends of its own. */
function labelsIn(value: unknown, pieces: ReadonlySet<string>): [string, string][] {
  return Object.entries(isRecord(value) ? value : {}).flatMap(([name, label]) =>
    pieces.has(name) && typeof label === "string" ? [[name, label.slice(0, LONGEST_NAME)]] : [],
  );
}

function isSet(solid: unknown, code: "invalid-puzzle" | "invalid-option"): boolean {
  if (isAbsent(solid) || typeof solid === "boolean") return solid === true;
  throw new PuzzleError(code, `"solid" must be true or false, not ${quote(solid)}.`, { path: ["solid"] });
}
