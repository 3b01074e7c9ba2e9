// Files of bare numbers carry no sign of their format. Each format that such a file resembles reads it, and the
// reading whose clues add up best wins. A tie between different puzzles is for the user to settle.
import { PuzzleError } from "../../../core/errors.js";
import type { Format, Sample } from "../../../core/input/format.js";
import type { Puzzle } from "../../puzzle.js";
import { ambiguous } from "../parts/refusals.js";
import { type Clues, flawsOf } from "./plausibility.js";

/** One mistyped clue makes a flaw or two. A file with more is likelier a broken one of a stricter format. */
const FLAWS_OF_AN_ERROR = 1.5;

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
  const best = readings.filter(({ flaws }) => flaws === fewest);
  const [{ name, outcome }] = best;
  if (outcome instanceof PuzzleError) {
    const other = readings.find((reading) => !(reading.outcome instanceof PuzzleError));
    if (!other) return name;
    const advice = `That is so if the format is ${name}; if it is ${other.name}, add --from ${other.name}.`;
    throw new PuzzleError(outcome.code, `${outcome.message} ${advice}`, outcome);
  }
  const cluesOf = ({ outcome }: Reading): string => JSON.stringify(outcome, ["rows", "columns"]);
  if (best.length > 1 && new Set(best.map(cluesOf)).size > 1) throw ambiguous(best.map((reading) => reading.name));
  return name;
}

function readingOf({ name, read }: Format<Puzzle>, { text }: Sample, isLenient: boolean): Reading {
  try {
    const outcome = read({ text, line: 1 });
    // A picture's clues always add up, and only a picture has colours here.
    const flaws = outcome.goal ? 0 : flawsOf(outcome as Clues);
    return { name, flaws, outcome };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return { name, flaws: isLenient ? Infinity : FLAWS_OF_AN_ERROR, outcome: error };
  }
}
