// A problem: some pieces, and a target to build from them.
import { Budget } from "../core/budget.js";
import { type Path, quote } from "../core/errors.js";
import { cellCountOf } from "../core/grid/lines.js";
import { badPuzzle, isAbsent, isRecord, pastLimit, titleOf } from "../core/values.js";
import { checkVersion, PUZZLE_VERSION } from "../core/version.js";
import { counted, withCommas } from "../core/words.js";
import { assemblyOf, NO_PIECE } from "./assembly.js";
import { type Group, type Quota, toGroups } from "./groups.js";
import { filledCount, type Grid, LONGEST_NAME, MAX_CELLS, type Puzzle, type PuzzleInput, toPuzzle } from "./puzzle.js";
import { layersOfShape, NEUTRAL, type Shape, shapeOf, turnsOnto, type Voxel } from "./shapes.js";
import { pointAt } from "./space.js";

/** One kind of piece, whose copies are interchangeable. */
export interface ProblemPiece {
  /** By default its place in the list, from 1. */
  readonly name?: string;
  /** `#` is solid, and `.` is empty. */
  readonly layers: readonly Grid[];
  /** Layers of the same size, with a symbol for each cell's colour, or `.` for none. */
  readonly colors?: readonly Grid[];
  /** How many copies must be used. 1 by default. */
  readonly count?: number;
  /** With `max`, in place of `count`. */
  readonly min?: number;
  readonly max?: number;
}

/** Pieces and a target, as plain data in the shape of their JSON file. */
export interface Problem {
  readonly version?: number;
  readonly title?: string;
  /** Layers, in which `#` must be filled, `+` may be, and `.` may not. */
  readonly target: readonly Grid[];
  /** The target's colours, written as a piece's are. */
  readonly colors?: readonly Grid[];
  readonly pieces: readonly ProblemPiece[];
  /** Where both cells have a colour, a piece may lie on the target only as a pair allows: the piece's comes first. */
  readonly colorPairs?: readonly (readonly [piece: string, target: string])[];
  /** The most `+` cells that may stay empty. It counts only if some piece has a range. */
  readonly maxHoles?: number;
  /** Pieces that need not be parted. A name stands for all copies. */
  readonly groups?: readonly Group[];
}

/** A problem, or an assembly, which stands for its pieces with its own shape as the target. */
export type ProblemInput = Problem | PuzzleInput;

const MAX_KINDS = 2000;
/** Of the target, and also of one copy of each piece together. */
const MAX_SHAPE_CELLS = 50_000;

/** Checks a value, and returns it in canonical form, with every piece named. Errors carry the `path` of the fault. */
export function toProblem(input: unknown): Problem {
  if (!isProblemLike(input)) return problemOf(toPuzzle(input));
  checkVersion(input.version ?? undefined);
  const target = toLayers(input.target, ["target"], /[^#+.]/u, '"#" (must be filled), "+" (may be) or "."');
  checkShapeCells("The target has", filledCount(target), ["target"]);
  if (filledCount(target) === 0) badPuzzle('The target has no "#" or "+".', ["target"]);
  const pieces = toPieces(input.pieces);
  const groups = toGroups(input.groups, new Set(pieces.map(({ name }) => name as string)));
  return {
    version: PUZZLE_VERSION,
    ...titleOf(input),
    target,
    ...colorsOf(input.colors, target, ["colors"]),
    pieces,
    ...(!isAbsent(input.colorPairs) && { colorPairs: toColorPairs(input.colorPairs) }),
    ...(!isAbsent(input.maxHoles) && { maxHoles: toCount(input.maxHoles, ["maxHoles"]) }),
    ...(groups.length > 0 && { groups }),
  };
}

/** Whether a value is meant as a problem, and not as an assembly. */
export function isProblemLike(value: unknown): value is Record<string, unknown> {
  if (!isRecord(value) || !isAbsent(value.grid) || !isAbsent(value.layers)) return false;
  return "target" in value || "pieces" in value;
}

/** The fewest and the most copies. */
export function rangeOf({ count = 1, min = count, max = count }: ProblemPiece): { min: number; max: number } {
  return { min, max };
}

export function checkShapeCells(opening: string, count: number, path: Path = []): void {
  if (count > MAX_SHAPE_CELLS) throw pastLimit(opening, MAX_SHAPE_CELLS, "cells to assemble", { path });
}

export function checkKindCount(count: number, path: Path = []): void {
  if (count > MAX_KINDS) throw pastLimit("The problem has", MAX_KINDS, "kinds of piece", { path });
}

/** Pieces of one shape become copies, under the name of the first. The puzzle must be valid. */
export function problemOf(puzzle: Puzzle): Problem {
  const { cells, size, names, groups } = assemblyOf(puzzle, new Budget());
  const voxels = names.map((): Voxel[] => []);
  let filled = 0;
  cells.forEach((piece, index) => {
    if (piece === NO_PIECE) return;
    checkShapeCells("The target has", ++filled);
    const [x, y, z] = pointAt(index, size);
    voxels[piece].push({ x, y, z, color: NEUTRAL, isOptional: false });
  });
  const quotas = groups.flat().filter((member) => typeof member !== "string");
  const kinds: { shape: Shape; copies: string[] }[] = [];
  for (const [piece, name] of names.entries()) {
    const shape = shapeOf(voxels[piece]);
    const kind = kinds.find(
      ({ shape: other, copies: [first] }) =>
        quotas.every(({ pieces }) => pieces.includes(name) === pieces.includes(first)) &&
        !turnsOnto(shape, other).next().done,
    );
    if (kind) kind.copies.push(name);
    else kinds.push({ shape, copies: [name] });
  }
  const byKind = (group: Group): Group => [
    ...kinds.flatMap(({ copies }): (string | Quota)[] => {
      const count = copies.filter((name) => group.includes(name)).length;
      return count === 0 ? [] : count === copies.length ? [copies[0]] : [{ pieces: [copies[0]], count }];
    }),
    ...group
      .filter((member) => typeof member !== "string")
      .map(({ pieces, count }) => ({
        pieces: pieces.filter((name) => kinds.some(({ copies }) => copies[0] === name)),
        count,
      })),
  ];
  return {
    version: PUZZLE_VERSION,
    ...(puzzle.title !== undefined && { title: puzzle.title }),
    target: layersOfShape(shapeOf(voxels.flat())).layers,
    pieces: kinds.map(({ shape, copies }) => ({ name: copies[0], ...layersOfShape(shape), count: copies.length })),
    ...(groups.length > 0 && { groups: groups.map(byKind) }),
  };
}

function toPieces(value: unknown): ProblemPiece[] {
  const example = '{"layers": [["##"]], "count": 4}';
  if (!Array.isArray(value))
    badPuzzle(`"pieces" must be a list, such as [${example}], not ${quote(value)}.`, ["pieces"]);
  checkKindCount(value.length, ["pieces"]);
  const names = new Set<string>();
  let cellCount = 0;
  return Array.from(value, (piece: unknown, index) => {
    const path = ["pieces", index];
    if (!isRecord(piece)) badPuzzle(`A piece is an object, such as ${example}, not ${quote(piece)}.`, path);
    const name = piece.name ?? String(index + 1);
    if (typeof name !== "string" || name === "" || name.length > LONGEST_NAME) {
      badPuzzle(`A name is a string of 1 to ${LONGEST_NAME} characters, not ${quote(name)}.`, [...path, "name"]);
    }
    if (names.has(name)) badPuzzle(`Two pieces are named ${quote(name)}.`, [...path, "name"]);
    names.add(name);
    const layers = toLayers(piece.layers, [...path, "layers"], /[^#.]/u, '"#" (solid) or "."');
    const filled = filledCount(layers);
    if (filled === 0) badPuzzle(`Piece ${quote(name)} has no "#".`, [...path, "layers"]);
    cellCount += filled;
    checkShapeCells("The pieces have", cellCount, path);
    return { name, layers, ...colorsOf(piece.colors, layers, [...path, "colors"]), ...copiesOf(piece, path) };
  });
}

function copiesOf(piece: Record<string, unknown>, path: Path): Pick<ProblemPiece, "count" | "min" | "max"> {
  if (isAbsent(piece.min) && isAbsent(piece.max)) return { count: toCount(piece.count ?? 1, [...path, "count"]) };
  if (!isAbsent(piece.count) || isAbsent(piece.min) || isAbsent(piece.max)) {
    badPuzzle('A piece has either "count", or both "min" and "max".', path);
  }
  const [min, max] = ["min", "max"].map((name) => toCount(piece[name], [...path, name]));
  if (min > max) badPuzzle(`"min" is ${min}, which is more than "max", ${max}.`, [...path, "min"]);
  return { min, max };
}

function toCount(value: unknown, path: Path): number {
  if (Number.isSafeInteger(value) && (value as number) >= 0) return value as number;
  return badPuzzle(`"${path.at(-1)}" must be a whole number from 0, not ${quote(value)}.`, path);
}

function toLayers(value: unknown, path: Path, stray: RegExp, symbols: string): Grid[] {
  const expected = `"${path.at(-1)}" must be a list of layers, each a list of rows, such as [["##", "#."]]`;
  if (!Array.isArray(value))
    badPuzzle(`${expected}, ${isAbsent(value) ? "but it is missing" : `not ${quote(value)}`}.`, path);
  for (const [layer, rows] of value.entries()) {
    if (!Array.isArray(rows)) badPuzzle(`${expected}, but layer ${layer + 1} is ${quote(rows)}.`, [...path, layer]);
    if (rows.length !== value[0].length) {
      const found = `Layer ${layer + 1} has ${counted(rows.length, "row")}`;
      badPuzzle(`${found}, but layer 1 has ${withCommas(value[0].length)}.`, [...path, layer]);
    }
  }
  const width = typeof value[0]?.[0] === "string" ? cellCountOf(value[0][0]) : 0;
  if (width * value[0]?.length * value.length > MAX_CELLS)
    throw pastLimit("A shape spans", MAX_CELLS, "cells", { path });
  for (const [layer, rows] of (value as unknown[][]).entries()) {
    for (const [row, text] of rows.entries()) {
      const fail = (fault: string, ...column: number[]): never =>
        badPuzzle(`Layer ${layer + 1}, row ${row + 1} ${fault}.`, [...path, layer, row, ...column]);
      if (typeof text !== "string") return fail(`must be a string, not ${quote(text)}`);
      const found = stray.exec(text);
      if (found) fail(`has ${quote(found[0])}, but a cell is ${symbols}`, found.index);
      const cells = cellCountOf(text);
      if (cells !== width) fail(`has ${counted(cells, "cell")}, but layer 1, row 1 has ${withCommas(width)}`);
    }
  }
  return value;
}

function colorsOf(value: unknown, layers: readonly Grid[], path: Path): { colors?: Grid[] } {
  if (isAbsent(value)) return {};
  const colors = toLayers(value, path, /[\p{Cc}\p{Cs}\p{Z}]/u, 'a colour\'s symbol, or "." for none');
  const sizeOf = (grids: readonly Grid[]): string =>
    [cellCountOf(grids[0]?.[0] ?? ""), grids[0]?.length ?? 0, grids.length].join("×");
  if (sizeOf(colors) === sizeOf(layers)) return { colors };
  return badPuzzle(`The colours have the size ${sizeOf(colors)}, but their shape has ${sizeOf(layers)}.`, path);
}

function toColorPairs(value: unknown): [string, string][] {
  const message = '"colorPairs" must be a list of pairs of colours, each one symbol, such as [["r", "r"]].';
  if (!Array.isArray(value)) badPuzzle(message, ["colorPairs"]);
  const isColor = (color: unknown): boolean => typeof color === "string" && cellCountOf(color) === 1;
  return Array.from(value, (pair, index) =>
    Array.isArray(pair) && pair.length === 2 && isColor(pair[0]) && isColor(pair[1])
      ? [pair[0], pair[1]]
      : badPuzzle(message, ["colorPairs", index]),
  );
}
