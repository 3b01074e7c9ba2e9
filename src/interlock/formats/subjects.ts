// The formats once more, for a verb that takes both assemblies and problems, and leaves each as it is.
import { PuzzleError } from "../../core/errors.js";
import type { Format, Piece } from "../../core/input/format.js";
import { wholeBytes } from "../../core/input/splitters.js";
import { jsonFormatsBesideGrid } from "../../core/json/formats.js";
import { isProblemLike, type Problem, toProblem } from "../problem.js";
import { MAX_CELLS, type Puzzle, type SolidOption, toPuzzle } from "../puzzle.js";
import { FORMATS } from "./table.js";
import { XMPUZZLE, XMPUZZLE_PROBLEMS } from "./xmpuzzle.js";

export type Subject = Puzzle | Problem;

export function toSubject(input: unknown, options?: SolidOption): Subject {
  return isProblemLike(input) ? toProblem(input) : toPuzzle(input, options);
}

const EITHER: readonly Format<Subject>[] = [
  {
    ...XMPUZZLE,
    splitter: () => wholeBytes(assembliesOrProblems),
    read: (piece) => (isProblemPiece(piece) ? XMPUZZLE_PROBLEMS : XMPUZZLE).read(piece as never),
  },
  ...jsonFormatsBesideGrid({ convert: (json: unknown) => toSubject(json), maxListLength: MAX_CELLS }),
];

export const SUBJECT_FORMATS: readonly Format<Subject>[] = FORMATS.map(
  (format) => EITHER.find(({ name }) => name === format.name) ?? format,
);

function assembliesOrProblems(bytes: Uint8Array): Iterable<Piece> {
  try {
    return [...XMPUZZLE.splitter()(bytes, true)];
  } catch (error) {
    if (!(error instanceof PuzzleError && error.code === "unsupported")) throw error;
    return XMPUZZLE_PROBLEMS.splitter()(bytes, true);
  }
}

function isProblemPiece({ context }: Piece): boolean {
  return "target" in (context as object);
}
