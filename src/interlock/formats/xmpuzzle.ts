// BurrTools' files: XML, usually in gzip. Each assembly stored under a problem is one puzzle.
import { type Place, placing, quote } from "../../core/errors.js";
import type { Format, Piece } from "../../core/input/format.js";
import { decoding, wholeBytes } from "../../core/input/splitters.js";
import { elementsAt, errorAt, readXml, type XmlElement } from "../../core/xml/read.js";
import type { Problem } from "../problem.js";
import type { Puzzle } from "../puzzle.js";
import { byAxis } from "../space.js";
import { placePieces, type StoredProblem, type StoredShape, type Supply } from "./xmpuzzle-placement.js";
import { readProblem } from "./xmpuzzle-problem.js";

const NEWEST_VERSION = 2;
const CUBES = 0;
const GRID_NAMES = ["cubes", "triangular prisms", "spheres", "rhombic cells", "tetrahedra and octahedra"];

type Context = Pick<StoredProblem, "title" | "supplies">;

export const XMPUZZLE: Format<Puzzle, Context> = {
  name: "xmpuzzle",
  extensions: [".xmpuzzle"],
  recognizes: ({ text }) => /^\s*<(\?xml\s|!--\s|!DOCTYPE\s|puzzle[\s>])/.test(text),
  splitter: () => wholeBytes((bytes) => decoding(assembliesIn)(bytes, true)),
  read: (piece) => within(piece, () => placePieces(piece.context as Context, piece.text)),
};

export const XMPUZZLE_PROBLEMS: Format<Problem, StoredProblem> = {
  ...XMPUZZLE,
  splitter: () => wholeBytes((bytes) => decoding(problemsIn)(bytes, true)),
  read: (piece) => within(piece, () => readProblem(piece.context as StoredProblem)),
};

function within<Value>({ line, column }: Piece, read: () => Value): Value {
  return placing(read, (error: Place): Place => (error.line === undefined ? { line, column } : error));
}

function open(text: string): { root: XmlElement; shapes: StoredShape[]; problems: XmlElement[] } {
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
  return { root, shapes, problems: elementsAt(root, "problems", "problem") };
}

function* problemsIn(text: string): Generator<Piece<StoredProblem>> {
  const { root, shapes, problems } = open(text);
  if (problems.length === 0) throw errorAt(root, "invalid-puzzle", "The file has no problem: no pieces with a target.");
  for (const problem of problems) yield { text: "", context: problemOf(problem, shapes), ...problem.place };
}

function problemOf(problem: XmlElement, shapes: readonly StoredShape[]): StoredProblem {
  const [result] = elementsAt(problem, "result");
  return {
    title: problem.attributes.name || undefined,
    supplies: elementsAt(problem, "shapes", "shape").map((supply) => supplyOf(supply, shapes)),
    // An id past the list, of any length, means that none is set.
    target: result && shapes[Number(result.attributes.id)],
    colorPairs: elementsAt(problem, "bitmap", "pair").map((pair) => [
      integerIn(pair, "piece"),
      integerIn(pair, "result"),
    ]),
    maxHoles: "maxHoles" in problem.attributes ? integerIn(problem, "maxHoles") : undefined,
  };
}

function* assembliesIn(text: string): Generator<Piece<Context>> {
  const { root, shapes, problems } = open(text);
  let isEmpty = true;
  for (const problem of problems) {
    const assemblies = elementsAt(problem, "solutions", "solution", "assembly");
    if (assemblies.length === 0) continue;
    const supplies = elementsAt(problem, "shapes", "shape").map((supply) => supplyOf(supply, shapes));
    const context = { title: problem.attributes.name || undefined, supplies };
    for (const assembly of assemblies) yield { text: assembly.text, context, ...assembly.place };
    isEmpty = false;
  }
  if (isEmpty) {
    const message = "The file has no stored assembly. Solve the puzzle in BurrTools, and save it with its solutions.";
    throw errorAt(root, "unsupported", message);
  }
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
