// BurrTools' files: XML, usually in gzip. Each assembly stored under a problem is one puzzle.
import { type Place, placing, quote } from "../../core/errors.js";
import type { Format, Piece } from "../../core/input/format.js";
import { decoding, wholeBytes } from "../../core/input/splitters.js";
import { elementsAt, errorAt, readXml, type XmlElement } from "../../core/xml/read.js";
import type { Puzzle } from "../puzzle.js";
import { byAxis } from "../space.js";
import { type Problem, placePieces, type Shape, type Supply } from "./xmpuzzle-placement.js";

const NEWEST_VERSION = 2;
const CUBES = 0;
const GRID_NAMES = ["cubes", "triangular prisms", "spheres", "rhombic cells", "tetrahedra and octahedra"];

export const XMPUZZLE: Format<Puzzle, Problem> = {
  name: "xmpuzzle",
  extensions: [".xmpuzzle"],
  recognizes: ({ text }) => /^\s*<(\?xml\s|!--\s|!DOCTYPE\s|puzzle[\s>])/.test(text),
  splitter: () => wholeBytes((bytes) => decoding(assembliesIn)(bytes, true)),
  read({ text, context, line, column }) {
    const placeOf = (error: Place): Place => (error.line === undefined ? { line, column } : error);
    return placing(() => placePieces(context as Problem, text), placeOf);
  },
};

function* assembliesIn(text: string): Generator<Piece<Problem>> {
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
  let isEmpty = true;
  for (const problem of elementsAt(root, "problems", "problem")) {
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

function shapeOf(voxel: XmlElement): Shape {
  return {
    size: byAxis((axis) => integerIn(voxel, "xyz"[axis])),
    anchor: byAxis((axis) => integerIn(voxel, `h${"xyz"[axis]}`, { absent: 0, isSigned: true })),
    text: voxel.text,
    place: voxel.place,
  };
}

function supplyOf(element: XmlElement, shapes: readonly Shape[]): Supply {
  const id = integerIn(element, "id");
  if (id >= shapes.length) throw errorAt(element, "invalid-puzzle", `The file has no shape with id ${id}.`);
  const slots = integerIn(element, "count" in element.attributes ? "count" : "max", { absent: 1 });
  const memberships = [
    { group: integerIn(element, "group", { absent: 0 }), count: slots },
    ...elementsAt(element, "group").map((child) => ({
      group: integerIn(child, "group"),
      count: integerIn(child, "count"),
    })),
  ];
  return { shape: shapes[id], slots, memberships: memberships.filter(({ group, count }) => group > 0 && count > 0) };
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
