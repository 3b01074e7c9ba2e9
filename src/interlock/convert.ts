// A puzzle or a problem as a file: for another program, or for a 3D printer.
import { Budget, type SearchOptions } from "../core/budget.js";
import { PuzzleError } from "../core/errors.js";
import { badOption, checkOptionsObject, choiceOption } from "../core/values.js";
import { listed } from "../core/words.js";
import { oneAssemblyOf } from "./assemble/one.js";
import { write3mf } from "./formats/3mf.js";
import { formatGrid } from "./formats/grid.js";
import { writeStl } from "./formats/stl.js";
import { type Subject, toSubject } from "./formats/subjects.js";
import { asSolvedProblem, planOf, type Solution, solutionOf } from "./formats/xmpuzzle-solution.js";
import type { SolvedProblem } from "./formats/xmpuzzle-stored.js";
import { checkWritable, writeXmpuzzle } from "./formats/xmpuzzle-writer.js";
import { weaknessOf } from "./mesh/joints.js";
import { loosePiecesOf } from "./mesh/loose-pieces.js";
import {
  checkLength,
  excessOf,
  laidOut,
  type Measures,
  type Model,
  modelOf,
  type PlacedModel,
  toMeasures,
} from "./mesh/plate.js";
import type { Problem, ProblemInput } from "./problem.js";
import { isSolid, type SolidOption } from "./puzzle.js";

/** The budget is for the formats that hold a solution. */
export interface ConvertOptions extends Measures, SolidOption, SearchOptions {
  /** Told of what the format has no place for, of a piece that would not hold together, and of a bed too small. */
  readonly onWarning?: (message: string) => void;
}

/** The model of one piece. */
export interface PieceFile {
  /** Made from the piece's name, with the extension. It is safe on any file system, and differs from the others. */
  readonly name: string;
  readonly content: Uint8Array;
}

type Warn = (message: string) => void;

const MODEL_WRITERS = { stl: writeStl, "3mf": write3mf };
/** In code points, of which a file's name has room for about sixty. */
const LONGEST_STEM = 36;

/** The text of a file. Throws if the budget ends. */
export function convert(input: ProblemInput, format: "json" | "txt", options?: ConvertOptions): string;
/** The bytes of a file. For "stl" and "3mf" it has all pieces side by side. Throws if the budget ends. */
export function convert(input: ProblemInput, format: "xmpuzzle" | "stl" | "3mf", options?: ConvertOptions): Uint8Array;
/** The text or the bytes of a file, for a format that is known only at run time. */
export function convert(input: ProblemInput, format: string, options?: ConvertOptions): string | Uint8Array;
export function convert(input: ProblemInput, format: string, options: ConvertOptions = {}): string | Uint8Array {
  const warn = warnerOf(options);
  const subject = toSubject(input, options);
  const name = choiceOption("format", format, ["xmpuzzle", "stl", "3mf", "json", "txt"] as const);
  if (name === "json") return `${JSON.stringify(subject, null, 2)}\n`;
  if (name === "txt") return textOf(subject, options, warn);
  if (name === "xmpuzzle") return xmpuzzleOf(subject, options, warn);
  return MODEL_WRITERS[name](plateOf(modelsOf(subject, options, warn), warn), subject.title);
}

/** A file to print for each piece. */
export function convertPieces(input: ProblemInput, format: "stl" | "3mf", options: ConvertOptions = {}): PieceFile[] {
  const warn = warnerOf(options);
  const subject = toSubject(input, options);
  const write = MODEL_WRITERS[choiceOption("format", format, ["stl", "3mf"] as const)];
  // In lower case, for file systems that ignore case.
  const taken = new Set<string>();
  return modelsOf(subject, options, warn).map((model) => {
    const words = model.name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    const wanted = [...["piece", ...words].join("-")].slice(0, LONGEST_STEM).join("");
    let stem = wanted;
    for (let copy = 2; taken.has(stem.normalize().toLowerCase()); copy++) stem = `${wanted}~${copy}`;
    taken.add(stem.normalize().toLowerCase());
    return { name: `${stem}.${format}`, content: write(plateOf([model], warn), subject.title) };
  });
}

function warnerOf(options: ConvertOptions): Warn {
  checkOptionsObject(options);
  const { onWarning = () => {} } = options;
  return typeof onWarning === "function" ? onWarning : badOption("onWarning", "a function", onWarning);
}

function modelsOf(subject: Subject, options: ConvertOptions, warn: Warn): Model[] {
  const budget = new Budget(options);
  const measures = toMeasures(options);
  const pieces = loosePiecesOf(subject);
  for (const piece of pieces) checkLength(piece, measures.cell);
  return pieces.map((piece) => {
    const weakness = weaknessOf(piece.name, piece.cells);
    if (weakness) warn(weakness);
    return modelOf(piece, measures, budget);
  });
}

function plateOf(models: readonly Model[], warn: Warn): PlacedModel[] {
  const plate = laidOut(models);
  const excess = excessOf(plate);
  if (excess) warn(excess);
  return plate;
}

function textOf(subject: Subject, options: ConvertOptions, warn: Warn): string {
  const puzzle = "target" in subject ? oneAssemblyOf(subject, options) : subject;
  const isRenamed = Object.entries(puzzle.names ?? {}).some(([symbol, name]) => name !== symbol);
  const lost = [
    ...(puzzle.title ? ["the title"] : []),
    ...(isRenamed || puzzle.labels ? ["the pieces' names"] : []),
    ...(puzzle.groups ? ["the groups"] : []),
    ...(puzzle.solid ? ['"solid"'] : []),
  ];
  if (lost.length > 0) warn(`A .txt file has no place for ${listed(lost, String, lost.length, "or")}.`);
  return `${formatGrid(puzzle)}\n`;
}

function xmpuzzleOf(subject: Subject, options: ConvertOptions, warn: Warn): Uint8Array {
  const { problem, solution } =
    "target" in subject
      ? { problem: subject, solution: solutionFor(subject, options, warn) }
      : asSolvedProblem(subject, new Budget(options));
  if (!("target" in subject || isSolid(subject))) {
    warn("BurrTools lets the pieces of a flat puzzle be lifted, so it may find a lower level.");
  }
  if (solution && !solution.moves)
    warn("The pieces do not all come apart, so the file has the assembly without moves.");
  return writeXmpuzzle(problem, solution ? [solution] : [], warn);
}

/** The problem of an .xmpuzzle as it was, with its stored assemblies, and the moves of those that come apart. */
export function rewriteXmpuzzle(
  { stored, shapeNames, ...problem }: SolvedProblem,
  options: ConvertOptions,
): Uint8Array {
  checkWritable(problem);
  const budget = new Budget(options);
  const solutions = stored.map(({ puzzle, pieces }) => ({
    pieces,
    moves: budget.borrow(() => planOf(puzzle, budget)),
    shapeNames,
  }));
  return writeXmpuzzle(problem, solutions, warnerOf(options));
}

/** A problem is worth a file without a solution too, since BurrTools can go on from there. */
function solutionFor(problem: Problem, options: SearchOptions, warn: Warn): Solution | undefined {
  checkWritable(problem);
  try {
    return solutionOf(problem, oneAssemblyOf(problem, options), new Budget(options));
  } catch (error) {
    if (!(error instanceof PuzzleError) || ["internal", "invalid-option", "stopped"].includes(error.code)) throw error;
    warn(`${error.message} The .xmpuzzle has the problem alone.`);
    return undefined;
  }
}
