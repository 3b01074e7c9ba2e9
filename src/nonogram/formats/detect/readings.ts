// Typed clues can often be read in several ways. This picks the one that makes a puzzle, or says why none can be picked.
import { PuzzleError } from "../../../core/errors.js";
import { listed } from "../../../core/words.js";
import { ambiguous } from "../parts/refusals.js";
import { type Clues, isPlausible, mayHaveSolution, mostlyFits, noPuzzle } from "./plausibility.js";

/** One way to read a file. */
export interface Reading<Read extends Clues = Clues> {
  /** The name for `--from` that asks for this way. */
  readonly format: string;
  /** Throws if the file cannot be read in this way. */
  read(): Read;
  /** True if the file itself says which list is which, and each line is taken as it stands. */
  readonly isDeclared?: boolean;
  /** Set if the reading leaves something out or makes something up. It is thrown unless the clues may have a solution. */
  readonly liberty?: PuzzleError;
  /** Thrown if another reading of the same format is just as good. */
  readonly doubt?: PuzzleError;
  /** True if it gives way to any other that is just as good. */
  readonly isFallback?: boolean;
}

type Attempt<Read extends Clues> = Reading<Read> & { readonly clues: Read };

/** `readings` has the most literal first. `asked` is the format that the user has named, which needs no proof. */
export function bestOf<Read extends Clues>(readings: readonly Reading<Read>[], line: number, asked?: string): Read {
  const errors: PuzzleError[] = [];
  const attempts = new Map<string, Attempt<Read>>();
  for (const reading of readings) {
    try {
      const clues = reading.read();
      if (reading.liberty && !mayHaveSolution(clues)) throw reading.liberty;
      const key = JSON.stringify([clues.rows, clues.columns]);
      if (!attempts.has(key)) attempts.set(key, { ...reading, clues });
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      errors.push(error);
    }
  }
  const all = [...attempts.values()];
  const best = mostBelievable(all);
  const preferred = best.filter(({ format }) => format === asked);
  const chosen = preferred.length > 0 ? preferred : best;
  const rivals = chosen.filter(({ isFallback }) => !isFallback);
  if (rivals.length > 1) throw doubtAbout(rivals, line);
  if (chosen.length > 0) return (rivals[0] ?? chosen[0]).clues;
  if (all.length === 0) throw errors[0];
  const { clues, isDeclared, format } = all.find((attempt) => attempt.format === asked) ?? all[0];
  if (asked || (isDeclared && readings.length === 1 && mostlyFits(clues))) return clues;
  // A fault in the likeliest reading is of more use than the arithmetic of one that was less likely.
  throw all[0].read === readings[0].read ? noPuzzle(clues, format, line) : errors[0];
}

/** Those that may have a solution, or failing that, those that a slip would explain. */
function mostBelievable<Read extends Clues>(attempts: readonly Attempt<Read>[]): Attempt<Read>[] {
  const plausible = attempts.filter(({ clues }) => isPlausible(clues));
  if (plausible.length < 2) return plausible;
  const solvable = plausible.filter(({ clues }) => mayHaveSolution(clues));
  return solvable.length > 0 ? solvable : plausible;
}

function doubtAbout(tied: readonly Attempt<Clues>[], line: number): PuzzleError {
  const formats = [...new Set(tied.map(({ format }) => format))];
  if (formats.length > 1) return ambiguous(formats);
  const sizes = listed(tied, ({ clues }) => `${clues.columns.length} × ${clues.rows.length}`, tied.length, "or");
  const message =
    `This can be read as different puzzles, of ${sizes} cells. Head the lists "Rows" and "Columns". ` +
    "If the first numbers are sizes, --from nin and --from cwd read them so.";
  return tied.find(({ doubt }) => doubt)?.doubt ?? new PuzzleError("ambiguous-format", message, { line });
}
