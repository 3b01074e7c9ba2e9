// The formats once more, for a verb that takes both assemblies and problems, and leaves each as it is.
import type { Format } from "../../core/input/format.js";
import { type FileContent, parseWith } from "../../core/input/parse.js";
import { jsonFormatsBesideGrid } from "../../core/json/formats.js";
import { isProblemLike, type Problem, toProblem } from "../problem.js";
import { MAX_CELLS, type Puzzle, type SolidOption, toPuzzle } from "../puzzle.js";
import { FORMATS } from "./table.js";
import { readAsStored, XMPUZZLE, XMPUZZLE_EVERY, XMPUZZLE_SETS, XMPUZZLE_SOLVED } from "./xmpuzzle.js";

export type Subject = Puzzle | Problem;

export function toSubject(input: unknown, options?: SolidOption): Subject {
  return isProblemLike(input) ? toProblem(input) : toPuzzle(input, options);
}

const EITHER: readonly Format<Subject>[] = [
  { ...XMPUZZLE, read: readAsStored },
  ...jsonFormatsBesideGrid({ convert: (json: unknown) => toSubject(json), maxListLength: MAX_CELLS }),
];

export const SUBJECT_FORMATS: readonly Format<Subject>[] = FORMATS.map(
  (format) => EITHER.find(({ name }) => name === format.name) ?? format,
);

export function parseSubjects(content: FileContent): Subject[] {
  return parseWith(SUBJECT_FORMATS, content);
}

export const EVERY_PROBLEM_FORMATS = readingXmpuzzleAs(XMPUZZLE_EVERY);
export const SET_FORMATS = readingXmpuzzleAs(XMPUZZLE_SETS);
export const SOLVED_FORMATS = readingXmpuzzleAs(XMPUZZLE_SOLVED);

function readingXmpuzzleAs(reader: Format<Subject>): readonly Format<Subject>[] {
  return SUBJECT_FORMATS.map((format) => (format.name === reader.name ? reader : format));
}
