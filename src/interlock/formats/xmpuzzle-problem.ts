// From a problem of a BurrTools file to one of ours.
import { symbolFor } from "../assembly.js";
import type { Group } from "../groups.js";
import { checkKindCount, checkShapeCells, type Problem, toProblem } from "../problem.js";
import { checkCellCount, LONGEST_NAME } from "../puzzle.js";
import { layersOfShape, NEUTRAL, shapeOf, type Voxel } from "../shapes.js";
import { pointAt, volumeOf } from "../space.js";
import { checkTokens, fail, type StoredProblem, type StoredShape, type Supply } from "./xmpuzzle-placement.js";

const LAST_COLOR = 63;

export function readProblem({ title, supplies, target, colorPairs, maxHoles }: StoredProblem): Problem {
  if (!target) fail("The problem has no target. Give it a result shape in BurrTools.");
  checkKindCount(supplies.length);
  const names = namesOf(supplies);
  const { layers, colors } = drawn(voxelsOf(target, "The target has"));
  let cellCount = 0;
  const pieces = supplies.map(({ shape, least, slots }, at) => {
    const cells = solidVoxelsOf(shape);
    if (cells.length === 0) fail("A piece's shape has no solid cell.", shape.place);
    cellCount += cells.length;
    checkShapeCells("The pieces have", cellCount);
    return { name: names[at], ...drawn(cells), ...(least === slots ? { count: slots } : { min: least, max: slots }) };
  });
  const pairs = colorPairs.map((pair) => pair.map((color) => symbolFor(color)));
  const groups = groupsOf(supplies, names);
  return toProblem({ title, target: layers, colors, pieces, colorPairs: pairs[0] && pairs, maxHoles, groups });
}

function drawn(cells: readonly Voxel[]): ReturnType<typeof layersOfShape> {
  const shape = shapeOf(cells);
  checkCellCount(volumeOf(shape.size));
  return layersOfShape(shape);
}

export function solidVoxelsOf(piece: StoredShape): Voxel[] {
  return voxelsOf(piece, "The pieces have").filter(({ isOptional }) => !isOptional);
}

/** Colour 1 becomes A, and so on. */
export function voxelsOf(shape: StoredShape, owner: string): Voxel[] {
  checkTokens(shape);
  const cells: Voxel[] = [];
  let index = 0;
  for (const [token, digits] of shape.text.matchAll(/_+|[#+](\d*)/g)) {
    if (token[0] === "_") {
      index += token.length;
      continue;
    }
    const color = Number(digits);
    if (color > LAST_COLOR) fail(`A shape has a colour past the last, ${LAST_COLOR}.`, shape.place);
    const [x, y, z] = pointAt(index++, shape.size);
    const voxel = { x, y, z, color: color > 0 ? symbolFor(color - 1) : NEUTRAL, isOptional: token[0] === "+" };
    checkShapeCells(owner, cells.push(voxel));
  }
  return cells;
}

/** A shape's own name where that tells it apart, and otherwise with its place in the list, as in "S2 bar". */
function namesOf(supplies: readonly Supply[]): string[] {
  const given = supplies.map(({ shape }) => shape.name?.slice(0, LONGEST_NAME) ?? "");
  return given.map((name, at) => {
    const isClear = name !== "" && !/^S\d/.test(name) && given.indexOf(name) === given.lastIndexOf(name);
    return isClear ? name : `S${at + 1} ${name}`.slice(0, LONGEST_NAME).trimEnd();
  });
}

/** Pieces that list just one group, and the same, may stay together in any number. Among others, their counts hold. */
function groupsOf(supplies: readonly Supply[], names: readonly string[]): Group[] {
  const counts = new Map<number, Map<number, number>>();
  for (const [at, { memberships }] of supplies.entries()) {
    for (const { group, count } of memberships) {
      const members = counts.get(group) ?? new Map<number, number>();
      counts.set(group, members.set(at, (members.get(at) ?? 0) + count));
    }
  }
  return [...counts].flatMap(([group, members]) => {
    const loyal = [...members.keys()].filter((at) => supplies[at].memberships.every((one) => one.group === group));
    const unlimited = loyal.map((at) => names[at]);
    if (loyal.length === members.size) return [unlimited];
    const limited = [...members].map(([at, count]) =>
      count >= supplies[at].slots ? names[at] : { pieces: [names[at]], count },
    );
    return unlimited.every((name) => limited.includes(name)) ? [limited] : [limited, unlimited];
  });
}
