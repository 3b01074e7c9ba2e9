// From the shapes and placements of a BurrTools assembly to layers. Its x, y and z become columns, rows and layers.
import { type Place, PuzzleError, quote } from "../../core/errors.js";
import { counted } from "../../core/words.js";
import { layersFrom, NO_PIECE, symbolFor } from "../assembly.js";
import type { Group, Quota } from "../groups.js";
import { checkCellCount, checkPieceCount, MAX_CELLS, type Puzzle, toPuzzle } from "../puzzle.js";
import { boxAround, byAxis, pointAt, pointsAt, stridesOf, type Vector, volumeOf } from "../space.js";

export interface Shape {
  readonly size: Vector;
  readonly anchor: Vector;
  /** One token a cell. */
  readonly text: string;
  readonly place: Place;
}

/** Slots that follow each other and hold the same shape. */
export interface Supply {
  readonly shape: Shape;
  readonly slots: number;
  /** How many of the copies may stay with each group. */
  readonly memberships: readonly { readonly group: number; readonly count: number }[];
}

export interface Problem {
  readonly title?: string;
  readonly supplies: readonly Supply[];
}

interface Placement {
  readonly name: string;
  readonly supply: Supply;
  /** From a cell of the shape's box to the assembly. */
  readonly transform: (point: Vector) => Vector;
}

interface Solid {
  readonly cells: readonly number[];
  /** Two opposite corners of the least box around the cells. */
  readonly corners: readonly Vector[];
}

/** A rotation's number is 4 times its index here, plus the quarter turns about x that come first. */
const TURNS: readonly ((point: Vector) => Vector)[] = [
  ([x, y, z]) => [x, y, z],
  ([x, y, z]) => [-z, y, x],
  ([x, y, z]) => [-x, y, -z],
  ([x, y, z]) => [z, y, -x],
  ([x, y, z]) => [-y, x, z],
  ([x, y, z]) => [y, -x, z],
];

/** The pieces are named by their slot, from 1. */
export function placePieces({ title, supplies }: Problem, text: string): Puzzle {
  const placements = readPlacements(supplies, text);
  if (placements.length === 0) fail("The assembly has no piece.");
  const solidOf = new Map<Shape, Solid>();
  let cellCount = 0;
  const solids = placements.map(({ supply: { shape } }) => {
    const solid = solidOf.get(shape) ?? readSolid(shape);
    solidOf.set(shape, solid);
    cellCount += solid.cells.length;
    checkCellCount(cellCount);
    return solid;
  });
  const { corner, size } = boxAround(
    placements.flatMap(({ transform }, piece) => solids[piece].corners.map(transform)),
  );
  checkCellCount(volumeOf(size));
  const cells = new Int16Array(volumeOf(size)).fill(NO_PIECE);
  const [, rowStride, layerStride] = stridesOf(size);
  placements.forEach(({ name, supply, transform }, piece) => {
    for (const cell of solids[piece].cells) {
      const [x, y, z] = transform(pointAt(cell, supply.shape.size));
      const index = x - corner[0] + (y - corner[1]) * rowStride + (z - corner[2]) * layerStride;
      if (cells[index] !== NO_PIECE) {
        fail(`Pieces ${placements[cells[index]].name} and ${name} overlap, at x = ${x}, y = ${y}, z = ${z}.`);
      }
      cells[index] = piece;
    }
  });
  const names = Object.fromEntries(placements.map(({ name }, piece) => [symbolFor(piece), name]));
  const groups = groupsOf(placements).flatMap((group) => shortOfWhole(group, placements.length));
  // BurrTools has no table: the pieces of a single layer may be lifted.
  return toPuzzle({ title, layers: layersFrom(cells, size), solid: true, names, groups });
}

function readPlacements(supplies: readonly Supply[], text: string): Placement[] {
  const tokens = text.matchAll(/\S+/g);
  const placements: Placement[] = [];
  let slot = 0;
  const nextToken = (): string => tokens.next().value?.[0] ?? fail(`The assembly ends before slot ${slot} is placed.`);
  for (const supply of supplies) {
    for (let copy = 0; copy < supply.slots; copy++) {
      slot++;
      const first = nextToken();
      if (first === "x") continue;
      const numbers = [first, nextToken(), nextToken(), nextToken()].map((token) =>
        /^-?\d{1,9}$/.test(token)
          ? Number(token)
          : fail(`Slot ${slot} has ${quote(token)} in place of a whole number.`),
      );
      const rotation = numbers[3];
      if (rotation < 0 || rotation >= 4 * TURNS.length)
        fail(`Slot ${slot} has rotation ${rotation}; they run from 0 to 23.`);
      const transform = (point: Vector): Vector => {
        let turned = byAxis((axis) => point[axis] - supply.shape.anchor[axis]);
        for (let turn = 0; turn < rotation % 4; turn++) turned = [turned[0], -turned[2], turned[1]];
        turned = TURNS[rotation >> 2](turned);
        return byAxis((axis) => numbers[axis] + turned[axis]);
      };
      checkPieceCount(placements.push({ name: String(slot), supply, transform }));
    }
  }
  if (!tokens.next().done) fail(`The assembly has more entries than the problem's ${counted(slot, "slot")}.`);
  return placements;
}

function readSolid({ size, text, place }: Shape): Solid {
  // Digits give a cell's colour, which has no bearing on what can move.
  const stray = /[^#+_\d\s]/u.exec(text);
  if (stray) fail(`A shape has ${quote(stray[0])} among its cells, which are "#", "+" or "_".`, place);
  const cells: number[] = [];
  let count = 0;
  for (let at = 0; at < text.length && cells.length <= MAX_CELLS; at++) {
    const token = text[at];
    if (token === "#") cells.push(count);
    if (token === "#" || token === "_" || token === "+") count++;
  }
  checkCellCount(cells.length);
  if (count !== volumeOf(size)) fail(`A shape of size ${size.join("×")} has ${counted(count, "cell")}.`, place);
  if (cells.length === 0) fail("A piece's shape has no solid cell.", place);
  const box = boxAround(pointsAt(cells, size));
  return { cells, corners: [box.corner, byAxis((axis) => box.corner[axis] + box.size[axis] - 1)] };
}

function groupsOf(placements: readonly Placement[]): Group[] {
  const groups = new Map<number, (string | Quota)[]>();
  for (const supply of new Set(placements.map((placement) => placement.supply))) {
    const pieces = placements.filter((placement) => placement.supply === supply).map(({ name }) => name);
    const countOf = new Map<number, number>();
    for (const { group, count } of supply.memberships) countOf.set(group, (countOf.get(group) ?? 0) + count);
    for (const [group, count] of countOf) {
      groups.set(group, [...(groups.get(group) ?? []), ...(count >= pieces.length ? pieces : [{ pieces, count }])]);
    }
  }
  return [...groups.values()];
}

/**
 * In BurrTools the whole must split once, even if it is all one group, whereas one of our groups may be the whole.
 * Such a group becomes those that each leave out one piece, which between them admit every smaller set.
 */
function shortOfWhole(group: Group, pieceCount: number): Group[] {
  if (group.length < pieceCount || group.some((member) => typeof member !== "string")) return [group];
  return group.map((_, left) => group.toSpliced(left, 1)).filter(({ length }) => length > 1);
}

function fail(message: string, place?: Place): never {
  throw new PuzzleError("invalid-puzzle", message, place);
}
