// From the shapes and placements of a BurrTools assembly to layers. Its x, y and z become columns, rows and layers.
import { type Place, PuzzleError, quote } from "../../core/errors.js";
import { counted } from "../../core/words.js";
import { layersFrom, NO_PIECE, symbolFor } from "../assembly.js";
import { type Group, type Quota, shortOfWhole } from "../groups.js";
import { checkCellCount, checkPieceCount, MAX_CELLS, type Puzzle, toPuzzle } from "../puzzle.js";
import { ROTATIONS, turnedPoint } from "../rotations.js";
import { boxAround, byAxis, pointAt, pointsAt, stridesOf, type Vector, volumeOf } from "../space.js";

export interface StoredShape {
  readonly name?: string;
  readonly size: Vector;
  readonly anchor: Vector;
  /** One token a cell. */
  readonly text: string;
  readonly place: Place;
}

/** Slots that follow each other and hold the same shape. */
export interface Supply {
  readonly shape: StoredShape;
  readonly slots: number;
  /** How many of the slots must be used. */
  readonly least: number;
  /** In a file of our own, `name1`, `name2` and so on name the copies. */
  readonly copyNames: Readonly<Record<string, string>>;
  /** How many of the copies may stay with each group. */
  readonly memberships: readonly { readonly group: number; readonly count: number }[];
}

export interface StoredProblem {
  readonly title?: string;
  readonly supplies: readonly Supply[];
  readonly target?: StoredShape;
  /** Each colour is one less than in a shape's text. */
  readonly colorPairs: readonly (readonly number[])[];
  readonly maxHoles?: number;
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

/** The pieces are named by their slot, from 1. */
export function placePieces({ title, supplies }: Pick<StoredProblem, "title" | "supplies">, text: string): Puzzle {
  const placements = readPlacements(supplies, text);
  if (placements.length === 0) fail("The assembly has no piece.");
  const solidOf = new Map<StoredShape, Solid>();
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
  // In a file of ours, a shape's name may only list its copies.
  const labels = Object.fromEntries(
    placements.map(({ name, supply: { shape } }) => [name, shape.name?.split(", ").includes(name) ? null : shape.name]),
  );
  // BurrTools has no table: the pieces of a single layer may be lifted.
  return toPuzzle({ title, layers: layersFrom(cells, size), solid: true, names, labels, groups });
}

export function readPlacements(supplies: readonly Supply[], text: string): Placement[] {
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
      if (rotation < 0 || rotation >= ROTATIONS) fail(`Slot ${slot} has rotation ${rotation}; they run from 0 to 23.`);
      const transform = (point: Vector): Vector => {
        const fromAnchor = byAxis((axis) => point[axis] - supply.shape.anchor[axis]);
        const turned = turnedPoint(fromAnchor, rotation);
        return byAxis((axis) => numbers[axis] + turned[axis]);
      };
      checkPieceCount(
        placements.push({ name: supply.copyNames[`name${copy + 1}`] ?? String(slot), supply, transform }),
      );
    }
  }
  if (!tokens.next().done) fail(`The assembly has more entries than the problem's ${counted(slot, "slot")}.`);
  return placements;
}

export function checkTokens({ size, text, place }: StoredShape): void {
  const stray = /[^#+_\d\s]/u.exec(text);
  if (stray) fail(`A shape has ${quote(stray[0])} among its cells, which are "#", "+" or "_".`, place);
  let count = 0;
  for (let at = 0; at < text.length; at++) if (isToken(text[at])) count++;
  if (count !== volumeOf(size)) fail(`A shape of size ${size.join("×")} has ${counted(count, "cell")}.`, place);
}

/** Digits give a cell's colour. */
function isToken(character: string): boolean {
  return character === "#" || character === "_" || character === "+";
}

function readSolid(shape: StoredShape): Solid {
  const { size, text, place } = shape;
  checkTokens(shape);
  const cells: number[] = [];
  for (let at = 0, count = 0; at < text.length && cells.length <= MAX_CELLS; at++) {
    if (text[at] === "#") cells.push(count);
    if (isToken(text[at])) count++;
  }
  checkCellCount(cells.length);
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

export function fail(message: string, place?: Place): never {
  throw new PuzzleError("invalid-puzzle", message, place);
}
