import { PuzzleError } from "../../../core/errors.js";
import type { Format, Piece, Sample } from "../../../core/input/format.js";
import { type FileContent, type ParseOptions, parseWith } from "../../../core/input/parse.js";
import type { Puzzle } from "../../puzzle.js";
import { writeCnf } from "../cnf.js";
import { CWD } from "../cwd.js";
import { G } from "../g.js";
import { GRID } from "../grid.js";
import { JSON_FILE, JSONL } from "../json.js";
import { LETTERS } from "../letters.js";
import { MK } from "../mk.js";
import { NIN } from "../nin.js";
import { NON } from "../non.js";
import type { Writer } from "../parts/writer.js";
import { PATTERN } from "../pattern.js";
import { PBM } from "../pbm.js";
import { PUZZLINK } from "../puzzlink.js";
import { LONE_QUESTION, TOURNAMENT } from "../tournament.js";
import { TOURNAMENT_SOLUTION } from "../tournament-solution.js";
import { KINDS_OF_CLUES, TYPED_CLUES } from "../typed/clues.js";
import { XML } from "../xml.js";
import { attempt, contest } from "./best-reading.js";
import { addsUp } from "./plausibility.js";

/** A file goes to the first of these that recognizes it, so the surest signs come first. */
const SIGNED = [XML, PBM, JSONL, JSON_FILE, PATTERN, PUZZLINK, TOURNAMENT_SOLUTION, TOURNAMENT, G, orTyped(NON), MK];
/** These have no sign of their own, and contend for what is left. */
const UNSIGNED = [LONE_QUESTION, CWD, NIN, LETTERS, GRID, TYPED_CLUES] as const;

const CNF: Writer = {
  name: "cnf",
  extensions: [".cnf"],
  holds: ["givens", "colors"],
  write: (puzzle) => writeCnf(puzzle),
};

const winners = new WeakMap<Sample, string | undefined>();

/** Typed clues may have a line such as "width: 5" too. Without the colon it is surely the format's own. */
function orTyped(format: Format<Puzzle>): Format<Puzzle> {
  const read = (piece: Piece): Puzzle => {
    const outcome = attempt(format, piece);
    if (!(outcome instanceof PuzzleError)) return outcome;
    const mayBeTyped = piece.isGuessed && outcome.code !== "too-large" && !/^(?:width|height) +\d/m.test(piece.text);
    const typed = mayBeTyped ? attempt(TYPED_CLUES, piece) : outcome;
    if (typed instanceof PuzzleError || !addsUp(typed)) throw outcome;
    return typed;
  };
  return { ...format, read };
}

function contending(format: Format<Puzzle>): Format<Puzzle> {
  const recognizes = (sample: Sample): boolean => {
    if (sample.isFinal && !winners.has(sample)) winners.set(sample, contest(UNSIGNED, sample));
    return winners.get(sample) === format.name;
  };
  return { ...format, recognizes, lacksSign: true };
}

/** Every format that can be read. */
export const FORMATS: readonly Format<Puzzle>[] = [...SIGNED, ...UNSIGNED.map(contending), ...KINDS_OF_CLUES];

/** Every format that can be written. */
export const WRITERS: readonly Writer[] = [
  ...[JSON_FILE, JSONL, NON, XML, G, NIN, TYPED_CLUES, TOURNAMENT, TOURNAMENT_SOLUTION, PATTERN, PUZZLINK],
  ...[GRID, PBM, CNF],
];

/**
 * Reads the content of a puzzle file, or a Pattern ID or puzz.link URL, and returns its puzzles in order: at least one.
 * The first that is bad throws a `PuzzleError` with the line, and where it can be told the column, of the fault.
 */
export function parse(content: FileContent, options?: ParseOptions): Puzzle[] {
  return parseWith(FORMATS, content, options);
}
