// Files of bare numbers carry no sign of their format. Each format that such a file resembles reads it, and the
// reading whose clues add up best wins. A tie between different puzzles is for the user to settle.
import { PuzzleError } from "../../../core/errors.js";
import type { Format, Piece, Sample } from "../../../core/input/format.js";
import type { Puzzle } from "../../puzzle.js";
import { ambiguous } from "../parts/refusals.js";
import { flawsOf } from "./plausibility.js";

/** One mistyped clue makes a flaw or two. A file with more is likelier a broken one of a stricter format. */
const FLAWS_OF_AN_ERROR = 1.5;
/** More than any plausible clues have. */
const [FLAWS_OF_AN_ODD_PICTURE, FLAWS_OF_A_LENIENT_ERROR] = [1e4, 1e5];

interface Reading {
  readonly name: string;
  readonly flaws: number;
  readonly outcome: Puzzle | PuzzleError;
}

/** Returns the name of the format that a sample is in. The last of the formats is the most lenient. */
export function contest(formats: readonly Format<Puzzle>[], sample: Sample): string | undefined {
  const rivals = formats.filter((format) => format.recognizes(sample));
  if (rivals.length < 2) return rivals[0]?.name;
  const readings = rivals.map((format) => readingOf(format, sample, format === formats.at(-1)));
  const fewest = Math.min(...readings.map(({ flaws }) => flaws));
  const tied = readings.filter(({ flaws }) => flaws === fewest);
  // The numbers of a square picture's rows and columns add up as clues too.
  const hasPicture = tied.some(({ outcome }) => "goal" in outcome && outcome.goal && !isNumbering(outcome));
  const best = tied.filter(({ outcome }) => !hasPicture || outcome instanceof PuzzleError || !isNumbering(outcome));
  const [{ name, outcome }] = best;
  if (outcome instanceof PuzzleError) {
    const other = readings.find((reading) => !(reading.outcome instanceof PuzzleError));
    if (!other) return name;
    const advice = `That is so if the format is ${name}; if it is ${other.name}, add --from ${other.name}.`;
    throw new PuzzleError(outcome.code, `${outcome.message} ${advice}`, outcome);
  }
  const cluesOf = ({ outcome }: Reading): string => JSON.stringify(outcome, ["rows", "columns"]);
  const distinct = best.filter((reading, at) => best.findIndex((other) => cluesOf(other) === cluesOf(reading)) === at);
  // A format that is in doubt itself is a rival to any reading with a flaw.
  const inDoubt = readings.filter(
    ({ outcome }) => fewest > 0 && "code" in outcome && outcome.code === "ambiguous-format",
  );
  if (distinct.length + inDoubt.length > 1) throw ambiguous([...distinct, ...inDoubt].map((reading) => reading.name));
  return name;
}

function isNumbering({ rows, columns }: Puzzle): boolean {
  return [rows, columns].every(
    (clues) =>
      clues.length > 2 && clues.every((clue, at) => clue.length < 2 && (clue[0] ?? 0) === at + clues[0].length),
  );
}

function readingOf(format: Format<Puzzle>, { text }: Sample, isLenient: boolean): Reading {
  const { name } = format;
  const outcome = attempt(format, { text, line: 1, isGuessed: true });
  const isError = outcome instanceof PuzzleError;
  const isUnlikely = "writePicture" in format && (isError ? /[2-9]/.test(text) : looksLikeClues(outcome, text));
  if (isUnlikely) return { name, flaws: isError ? Infinity : FLAWS_OF_AN_ODD_PICTURE, outcome };
  if (isError) return { name, flaws: isLenient ? FLAWS_OF_A_LENIENT_ERROR : FLAWS_OF_AN_ERROR, outcome };
  return { name, flaws: outcome.goal ? 0 : flawsOf(outcome), outcome };
}

/**
 * A picture's clues always add up, so that says nothing for it. It gives way to a reading as clues if it has digits for
 * colours, is one column under a line of numbers, or stands under the names of both sides.
 */
function looksLikeClues({ goal = [] }: Puzzle, text: string): boolean {
  const namesBothSides = /\brows?\b/i.test(text) && /\bcol(?:umn)?s?\b/i.test(text);
  return namesBothSides || /[2-9]/.test(goal[0]?.length === 1 ? text : goal.join(""));
}

export function attempt({ read }: Format<Puzzle>, piece: Piece): Puzzle | PuzzleError {
  try {
    return read(piece);
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}
