import type { Format, Sample } from "../../../core/input/format.js";
import { type FileContent, type ParseOptions, parseWith } from "../../../core/input/parse.js";
import type { Puzzle } from "../../puzzle.js";
import { writeCnf } from "../cnf.js";
import { CWD } from "../cwd.js";
import { G } from "../g.js";
import { GRID } from "../grid.js";
import { JSON_FILE, JSONL } from "../json.js";
import { MK } from "../mk.js";
import { NIN } from "../nin.js";
import { NON } from "../non.js";
import type { Writer } from "../parts/writer.js";
import { PATTERN } from "../pattern.js";
import { PBM } from "../pbm.js";
import { PUZZLINK } from "../puzzlink.js";
import { LONE_QUESTION, TOURNAMENT } from "../tournament.js";
import { TOURNAMENT_SOLUTION } from "../tournament-solution.js";
import { CSV, TYPED_CLUES } from "../typed/clues.js";
import { XML } from "../xml.js";
import { contest } from "./best-reading.js";

/** A file goes to the first of these that recognizes it, so the surest signs come first. */
const SIGNED = [XML, PBM, JSONL, JSON_FILE, PATTERN, PUZZLINK, TOURNAMENT_SOLUTION, TOURNAMENT, G, NON, MK] as const;
/** These have no sign of their own, and contend for what is left. */
const UNSIGNED = [LONE_QUESTION, CWD, NIN, GRID, TYPED_CLUES] as const;

const CNF: Writer = {
  name: "cnf",
  extensions: [".cnf"],
  holds: ["givens", "colors"],
  write: (puzzle) => writeCnf(puzzle),
};

const winners = new WeakMap<Sample, string | undefined>();

function contending(format: Format<Puzzle>): Format<Puzzle> {
  const recognizes = (sample: Sample): boolean => {
    if (sample.isFinal && !winners.has(sample)) winners.set(sample, contest(UNSIGNED, sample));
    return winners.get(sample) === format.name;
  };
  return { ...format, recognizes };
}

/** Every format that can be read. */
export const FORMATS: readonly Format<Puzzle>[] = [...SIGNED, ...UNSIGNED.map(contending), CSV];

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
