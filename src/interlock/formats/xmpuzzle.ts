// BurrTools' files: XML, usually in gzip. Each assembly stored under a problem is one puzzle. A file that
// stores none gives one for each problem, which is assembled as it is read.
import type { SearchOptions } from "../../core/budget.js";
import { type Place, placing, quote } from "../../core/errors.js";
import type { Entry } from "../../core/input/entries.js";
import type { Format, Piece } from "../../core/input/format.js";
import { decoding, wholeBytes } from "../../core/input/splitters.js";
import { isRecord } from "../../core/values.js";
import { elementsAt, errorAt, readXml, type XmlElement } from "../../core/xml/read.js";
import { oneAssemblyOf } from "../assemble/one.js";
import type { Problem } from "../problem.js";
import type { Puzzle } from "../puzzle.js";
import { byAxis } from "../space.js";
import { placePieces, type StoredProblem, type StoredShape, type Supply } from "./xmpuzzle-placement.js";
import { readProblem } from "./xmpuzzle-problem.js";
import { readSolvedProblem } from "./xmpuzzle-stored.js";

const NEWEST_VERSION = 2;
const CUBES = 0;
const GRID_NAMES = ["cubes", "triangular prisms", "spheres", "rhombic cells", "tetrahedra and octahedra"];

/** Some seconds' worth, where a problem is assembled with no budget at hand. */
const DEFAULT_WORK = 500_000_000;

/** `problem` is the number, in a file that has several. */
type Context = { readonly problem?: number } & (
  | Pick<StoredProblem, "title" | "supplies">
  | { readonly unassembled: StoredProblem }
  | { readonly solved: StoredProblem; readonly assemblies: readonly string[] }
);

export const XMPUZZLE: Format<Puzzle, Context> = {
  name: "xmpuzzle",
  extensions: [".xmpuzzle"],
  recognizes: ({ text }) => /^\s*<(\?xml\s|!--\s|!DOCTYPE\s|puzzle[\s>])/.test(text),
  splitter: () => wholeBytes((bytes) => decoding((text) => assembliesIn(text))(bytes, true)),
  read: (piece) => asAssembly(readAsStored(piece), piece, { maxWork: DEFAULT_WORK }),
};

/** From 1. In the other formats, each puzzle of a file is a problem of its own. */
export function problemNumberOf({ context, number }: Entry): number {
  return isRecord(context) && "problem" in context ? ((context as Context).problem ?? 1) : number;
}

/** Reads a piece that `XMPUZZLE` has cut, and leaves a problem as it is. */
export function readAsStored(piece: Piece): Puzzle | Problem {
  const { problem, ...context } = piece.context as Context;
  return within(piece, () => {
    if ("unassembled" in context) return readProblem(context.unassembled);
    if ("solved" in context) return readSolvedProblem(context.solved, context.assemblies);
    return numbered(placePieces(context, piece.text), problem);
  });
}

/** For a file that holds one set of pieces: a problem stands for its stored assemblies, if it has several. */
export const XMPUZZLE_SETS: Format<Puzzle | Problem, Context> = {
  ...XMPUZZLE,
  splitter: () => wholeBytes((bytes) => decoding((text) => assembliesIn(text, (count) => count > 1))(bytes, true)),
  read: readAsStored,
};

/** For picking a problem: one that stores no assembly is there too, whatever the others store. */
export const XMPUZZLE_EVERY: Format<Puzzle | Problem, Context> = {
  ...XMPUZZLE,
  splitter: () => wholeBytes((bytes) => decoding((text) => assembliesIn(text, (count) => count === 0))(bytes, true)),
  read: readAsStored,
};

/** For a file that is written again: each problem as a whole, with the assemblies that it stores. */
export const XMPUZZLE_SOLVED: Format<Puzzle | Problem, Context> = {
  ...XMPUZZLE,
  splitter: () => wholeBytes((bytes) => decoding(solvedProblemsIn)(bytes, true)),
  read: readAsStored,
};

/** What was read from a piece of any format, assembled if it is a problem. */
export function asAssembly(stored: Puzzle | Problem, piece: Piece, budget: SearchOptions): Puzzle {
  if (!("target" in stored)) return stored;
  return within(piece, () => numbered(oneAssemblyOf(stored, budget), (piece.context as Context | undefined)?.problem));
}

function numbered(puzzle: Puzzle, problem: number | undefined): Puzzle {
  return problem ? { ...puzzle, problem } : puzzle;
}

export const XMPUZZLE_PROBLEMS: Format<Problem, StoredProblem> = {
  ...XMPUZZLE,
  splitter: () => wholeBytes((bytes) => decoding(problemsIn)(bytes, true)),
  read: (piece) => within(piece, () => readProblem(piece.context as StoredProblem)),
};

function within<Value>({ line, column }: Piece, read: () => Value): Value {
  return placing(read, (error: Place): Place => (error.line === undefined ? { line, column } : error));
}

function open(text: string): { shapes: StoredShape[]; problems: XmlElement[] } {
  const root = readXml({ text, line: 1 });
  if (root.name !== "puzzle") {
    throw errorAt(root, "unknown-format", `This is not a BurrTools file: its root is ${quote(root.name)}.`);
  }
  const version = integerIn(root, "version", { absent: 1 });
  if (version > NEWEST_VERSION) {
    const message = `This file has BurrTools' format ${version}, but this release reads up to ${NEWEST_VERSION}.`;
    throw errorAt(root, "newer-version", message);
  }
  for (const grid of elementsAt(root, "gridType")) {
    const type = integerIn(grid, "type", { absent: CUBES });
    if (type === CUBES) continue;
    const message = `This puzzle has grid type ${type} (${GRID_NAMES[type] ?? "unknown"}). Only cubes can be read.`;
    throw errorAt(grid, "unsupported", message);
  }
  const shapes = elementsAt(root, "shapes", "voxel").map((voxel) => shapeOf(voxel));
  const problems = elementsAt(root, "problems", "problem");
  if (problems.length === 0) throw errorAt(root, "unsupported", "The file has no problem: no pieces with a target.");
  return { shapes, problems };
}

function* problemsIn(text: string): Generator<Piece<StoredProblem>> {
  const { shapes, problems } = open(text);
  for (const problem of problems) yield { text: "", context: problemOf(problem, shapes), ...problem.place };
}

function* solvedProblemsIn(text: string): Generator<Piece<Context>> {
  const { shapes, problems } = open(text);
  for (const element of problems) {
    const assemblies = elementsAt(element, "solutions", "solution", "assembly").map((assembly) => assembly.text);
    const problem = problemOf(element, shapes);
    const context = assemblies.length > 0 ? { solved: problem, assemblies } : { unassembled: problem };
    yield { text: "", context, ...element.place };
  }
}

function problemOf(problem: XmlElement, shapes: readonly StoredShape[]): StoredProblem {
  const [result] = elementsAt(problem, "result");
  return {
    ...piecesOf(problem, shapes),
    // An id past the list, of any length, means that none is set.
    target: result && shapes[Number(result.attributes.id)],
    colorPairs: elementsAt(problem, "bitmap", "pair").map((pair) => [
      integerIn(pair, "piece"),
      integerIn(pair, "result"),
    ]),
    maxHoles: "maxHoles" in problem.attributes ? integerIn(problem, "maxHoles") : undefined,
  };
}

/** `staysWhole` is told how many assemblies a problem stores. */
function* assembliesIn(text: string, staysWhole?: (count: number) => boolean): Generator<Piece<Context>> {
  const { shapes, problems } = open(text);
  const stored = problems.map((element) => elementsAt(element, "solutions", "solution", "assembly"));
  const storesNone = stored.every(({ length }) => length === 0);
  for (const [index, element] of problems.entries()) {
    const problem = problems.length > 1 ? index + 1 : undefined;
    const isWhole = storesNone || staysWhole?.(stored[index].length);
    if (isWhole) yield { text: "", context: { problem, unassembled: problemOf(element, shapes) }, ...element.place };
    if (isWhole || stored[index].length === 0) continue;
    const context = { problem, ...piecesOf(element, shapes) };
    for (const assembly of stored[index]) yield { text: assembly.text, context, ...assembly.place };
  }
}

function piecesOf(problem: XmlElement, shapes: readonly StoredShape[]): Pick<StoredProblem, "title" | "supplies"> {
  const supplies = elementsAt(problem, "shapes", "shape").map((supply) => supplyOf(supply, shapes));
  return { title: problem.attributes.name || undefined, supplies };
}

function shapeOf(voxel: XmlElement): StoredShape {
  return {
    name: voxel.attributes.name?.trim() || undefined,
    size: byAxis((axis) => integerIn(voxel, "xyz"[axis])),
    anchor: byAxis((axis) => integerIn(voxel, `h${"xyz"[axis]}`, { absent: 0, isSigned: true })),
    text: voxel.text,
    place: voxel.place,
  };
}

function supplyOf(element: XmlElement, shapes: readonly StoredShape[]): Supply {
  const id = integerIn(element, "id");
  if (id >= shapes.length) throw errorAt(element, "invalid-puzzle", `The file has no shape with id ${id}.`);
  const slots = integerIn(element, "count" in element.attributes ? "count" : "max", { absent: 1 });
  const least = "count" in element.attributes ? slots : integerIn(element, "min", { absent: slots });
  const memberships = [
    { group: integerIn(element, "group", { absent: 0 }), count: slots },
    ...elementsAt(element, "group").map((child) => ({
      group: integerIn(child, "group"),
      count: integerIn(child, "count"),
    })),
  ];
  return {
    shape: shapes[id],
    slots,
    least,
    copyNames: element.attributes,
    memberships: memberships.filter(({ group, count }) => group > 0 && count > 0),
  };
}

function integerIn(
  element: XmlElement,
  name: string,
  { absent, isSigned = false }: { absent?: number; isSigned?: boolean } = {},
): number {
  const text: string | undefined = element.attributes[name];
  if (text === undefined && absent !== undefined) return absent;
  if (/^\s*-?\d{1,9}\s*$/.test(text ?? "") && (isSigned || Number(text) >= 0)) return Number(text);
  const found = text === undefined ? "but it is missing" : `not ${quote(text)}`;
  const message = `"${name}" of <${element.name}> must be a whole number${isSigned ? "" : " from 0"}, ${found}.`;
  throw errorAt(element, "invalid-puzzle", message);
}
