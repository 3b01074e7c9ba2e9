// A problem and some assemblies of it, as a file that BurrTools opens.
import { gzipSync } from "fflate";
import { PuzzleError } from "../../core/errors.js";
import { escapeXml } from "../../core/text/xml-escape.js";
import { pastLimit } from "../../core/values.js";
import { listed } from "../../core/words.js";
import { accent } from "../../drawing/scene.js";
import { type Problem, type ProblemPiece, rangeOf } from "../problem.js";
import type { Grid } from "../puzzle.js";
import { turnedPoint } from "../rotations.js";
import { NEUTRAL, shapeOf, turnsOnto, voxelsIn } from "../shapes.js";
import { boxAround, byAxis, sum, type Vector } from "../space.js";
import { type Slot, separationLines } from "./xmpuzzle-separation.js";
import { plainShapeOf, type Solution } from "./xmpuzzle-solution.js";

type Attributes = Record<string, string | number | undefined>;
type Drawn = Pick<ProblemPiece, "layers" | "colors">;

const MOST_COLORS = 63;
const MOST_SLOTS = 10_000;
/** Of a problem. "Finished" would claim that the stored solution is the only one. */
const STATES = { unsearched: 0, unknown: 3 };

/** Throws for a problem that the format cannot hold. */
export function checkWritable(problem: Problem): void {
  if (paletteOf(problem).length > MOST_COLORS) throw pastLimit("An .xmpuzzle would have", MOST_COLORS, "colours");
  const slots = problem.pieces.reduce((total, piece) => total + rangeOf(piece).max, 0);
  if (slots > MOST_SLOTS) throw pastLimit("An .xmpuzzle would have", MOST_SLOTS, "pieces");
}

export function writeXmpuzzle(
  problem: Problem,
  solutions: readonly Solution[],
  warn: (message: string) => void,
): Uint8Array {
  const { title, target, colors, pieces, colorPairs = [], maxHoles } = problem;
  const palette = paletteOf(problem);
  const memberships = membershipsOf(problem, warn);
  // Names that suit one assembly might clash with the numbers of the copies that only another uses.
  const named = solutions.length === 1 ? solutions[0].pieces : [];
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<puzzle version="2">',
    '<gridType type="0"/>',
    element("colors", {}, palette.map((_, at) => colorElement(accent(at))).join("")),
    "<shapes>",
    // The target comes last, since BurrTools finds a piece's groups only if its id is its place in the problem.
    ...pieces.map((piece, kind) => voxelElement(piece, solutions[0]?.shapeNames?.[kind] ?? piece.name, palette)),
    voxelElement({ layers: target, colors }, "Target", palette),
    "</shapes>",
    "<problems>",
    `<problem${attributesOf({ name: title, ...stateOf(solutions), maxHoles })}>`,
    "<shapes>",
    ...pieces.map(({ count, min, max }, id) => {
      // Our own addition, which BurrTools passes over. It has no names for copies.
      const names = Object.fromEntries(
        named.filter(({ kind }) => kind === id).map(({ name }, copy) => [`name${copy + 1}`, name]),
      );
      return element("shape", { id, count, min, max, ...names }, memberships[id].join(""));
    }),
    "</shapes>",
    element("result", { id: pieces.length }),
    "<bitmap>",
    ...colorPairs.map(([piece, result]) =>
      element("pair", { piece: palette.indexOf(piece), result: palette.indexOf(result) }),
    ),
    "</bitmap>",
    ...(solutions.length > 0
      ? ["<solutions>", ...solutions.flatMap((solution) => solutionLines(problem, solution)), "</solutions>"]
      : []),
    "</problem>",
    "</problems>",
    "<comment/>",
    "</puzzle>\n",
  ];
  return gzipSync(new TextEncoder().encode(lines.join("\n")), { mtime: 0 });
}

/** The counts are of what is stored, since BurrTools lists no more than they say. */
function stateOf(solutions: readonly Solution[]): Attributes {
  if (solutions.length === 0) return { state: STATES.unsearched };
  const separable = solutions.filter(({ moves }) => moves);
  return { state: STATES.unknown, assemblies: solutions.length, solutions: separable.length, time: 0 };
}

function solutionLines(problem: Problem, { pieces, moves = [] }: Solution): string[] {
  const entries: string[] = [];
  const slots: Slot[] = [];
  for (const [kind, piece] of problem.pieces.entries()) {
    const copies = pieces.filter((copy) => copy.kind === kind);
    for (const { name, cells } of copies) {
      const { turn, position } = poseOf(piece, cells, problem);
      slots.push({ number: entries.length, name, position });
      entries.push([...position, turn].join(" "));
    }
    entries.push(...Array(rangeOf(piece).max - copies.length).fill("x"));
  }
  const assembly = element("assembly", {}, entries.join(" "));
  return ["<solution>", assembly, ...separationLines(slots, moves), "</solution>"];
}

/** The turn and the shift that lay a piece on some cells, with each colour where it is allowed. */
function poseOf(piece: Drawn, cells: readonly Vector[], problem: Problem): { turn: number; position: Vector } {
  const voxels = voxelsIn(piece.layers, piece.colors);
  const goal = plainShapeOf(cells);
  const { corner } = boxAround(cells);
  const isAllowed = (color: string, [x, y, z]: Vector): boolean => {
    const ground = color === NEUTRAL || !problem.colors ? NEUTRAL : [...problem.colors[z][y]][x];
    return ground === NEUTRAL || (problem.colorPairs ?? []).some((pair) => pair[0] === color && pair[1] === ground);
  };
  for (const turn of turnsOnto(shapeOf(voxelsIn(piece.layers)), goal)) {
    const turned = voxels.map(({ x, y, z }) => turnedPoint([x, y, z], turn));
    const start = boxAround(turned).corner;
    const position = byAxis((axis) => corner[axis] - start[axis]);
    if (voxels.every(({ color }, at) => isAllowed(color, sum(turned[at], position)))) return { turn, position };
  }
  throw new PuzzleError("internal", "A piece of the assembly is not one of the problem.");
}

/** For each kind of piece, its <group> elements. */
function membershipsOf({ pieces, groups = [] }: Problem, warn: (message: string) => void): string[][] {
  const copiesOf = new Map(pieces.map((piece) => [piece.name, rangeOf(piece).max]));
  const memberships = new Map(pieces.map(({ name }): [typeof name, string[]] => [name, []]));
  for (const [at, group] of groups.entries()) {
    for (const member of group) {
      const { pieces: names, count } = typeof member === "string" ? { pieces: [member], count: Infinity } : member;
      const counts = names.map((name) => Math.min(count, copiesOf.get(name) ?? 0));
      if (counts.reduce((total, own) => total + own, 0) > count) {
        warn(`BurrTools counts each shape of a group apart, so group ${at + 1} admits more of ${listed(names)}.`);
      }
      for (const [index, name] of names.entries()) {
        if (counts[index] > 0) memberships.get(name)?.push(element("group", { group: at + 1, count: counts[index] }));
      }
    }
  }
  return [...memberships.values()];
}

function paletteOf({ colors = [], pieces, colorPairs = [] }: Problem): string[] {
  const drawings: (readonly Grid[])[] = [colors, ...pieces.map((piece) => piece.colors ?? []), colorPairs];
  return [...new Set(drawings.flat(2).join(""))].filter((color) => color !== NEUTRAL).sort();
}

function colorElement(rgb: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(rgb.slice(at, at + 2), 16));
  return element("color", { red, green, blue });
}

function voxelElement({ layers, colors }: Drawn, name: string | undefined, palette: readonly string[]): string {
  const tints = [...(colors ?? []).flat().join("")];
  const cells = layers
    .flat()
    .join("")
    .replace(/[#+]/g, (cell, at) => cell + (palette.indexOf(tints[at]) + 1 || ""));
  const size = { x: layers[0][0].length, y: layers[0].length, z: layers.length };
  return element("voxel", { ...size, name, type: 0 }, cells.replaceAll(".", "_"));
}

function element(name: string, attributes: Attributes, content = ""): string {
  return content === ""
    ? `<${name}${attributesOf(attributes)}/>`
    : `<${name}${attributesOf(attributes)}>${content}</${name}>`;
}

/** A tab or a line end in an attribute would be read as a space. */
function attributesOf(attributes: Attributes): string {
  const escaped = (text: string): string =>
    escapeXml(text).replace(/[\t\n\r]/g, (space) => `&#${space.charCodeAt(0)};`);
  return Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escaped(String(value))}"`))
    .join("");
}
