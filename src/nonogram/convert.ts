// Writing never changes a puzzle. What a format has no place for is either a note, which is dropped with a warning,
// or part of the puzzle, and then nothing is written.
import type { SearchOptions } from "../core/budget.js";
import { PuzzleError, quote } from "../core/errors.js";
import { formatNamed } from "../core/input/format.js";
import { isRecord } from "../core/values.js";
import { listed } from "../core/words.js";
import { BLACK_RGB, paletteOf, symbolsOf, WHITE_RGB } from "./colors.js";
import { WRITERS } from "./formats/detect/table.js";
import { cannotHold, type Feature, type Writer } from "./formats/parts/writer.js";
import { BACKGROUND, BLACK, clueSymbols, type Grid, NOTE_FIELDS, type Puzzle, type PuzzleInput } from "./puzzle.js";
import { solutions } from "./solve/verbs.js";
import { toPuzzle } from "./validate.js";
import { fittingGoal } from "./verify.js";

/** The budget is for picture formats, which have to solve a puzzle that has no goal. */
export interface ConvertOptions extends SearchOptions {
  /** Told of the notes that the format has no place for, such as the title. */
  readonly onWarning?: (message: string) => void;
}

const LOSSES: Partial<Record<Feature, string>> = {
  license: "licence",
  rgb: "look of the colours",
  "color-names": "names of the colours",
  background: "background's colour",
};

/**
 * The text of a file that holds the puzzle, or the puzzles, in a format such as "non", "xml" or "pattern".
 * Throws with the code `unsupported` if the format cannot hold the puzzle itself: its colours, givens or shape.
 */
export function convert(
  puzzles: PuzzleInput | readonly PuzzleInput[],
  format: string,
  options: ConvertOptions = {},
): string {
  const writer = formatNamed(WRITERS, format);
  if (!isRecord(options) || !["undefined", "function"].includes(typeof options.onWarning)) {
    throw new PuzzleError(
      "invalid-option",
      `The options must be an object, and "onWarning" a function, not ${quote(options)}.`,
    );
  }
  const all: readonly unknown[] = Array.isArray(puzzles) ? puzzles : [puzzles];
  if (all.length === 0) throw new PuzzleError("invalid-puzzle", "There is no puzzle to write.", { path: [] });
  const { frame } = writer;
  if (all.length > 1 && !frame) throw cannotHold(format, "more than one puzzle");
  const texts = Array.from(all, (input) => writePuzzle(writer, toPuzzle(input), options));
  if (!frame || texts.length === 1) return asFile(writer, texts[0]);
  return (
    frame.opening +
    texts.map((text, index) => (index > 0 ? frame.separator(index + 1) : "") + text).join("") +
    frame.closing
  );
}

/** The whole file for the text of one puzzle. */
export function asFile({ frame }: Writer, text: string): string {
  return !frame || frame.isOnlyForSeveral ? text : frame.opening + text + frame.closing;
}

/** The text of one canonical puzzle, without what the format puts around it. */
export function writePuzzle(writer: Writer, puzzle: Puzzle, { onWarning, ...budget }: ConvertOptions): string {
  const features = featuresOf(puzzle);
  const lacking = features.filter((feature) => !writer.holds.includes(feature));
  const needed = features.filter(isPartOfPuzzle);
  if (needed.some((feature) => lacking.includes(feature))) {
    const able = WRITERS.filter(({ holds }) => needed.every((feature) => holds.includes(feature)));
    const what = lacking.includes("colors") ? "several colours" : "given cells";
    throw cannotHold(writer.name, what, `Use ${listed(able, ({ name }) => name, able.length, "or")}.`);
  }
  const goal = "write" in writer ? undefined : pictureOf(puzzle, writer.name, budget);
  if (goal && puzzle.goal && goal !== puzzle.goal) lacking.push("goal");
  const text = "write" in writer ? writer.write(puzzle) : writer.writePicture(goal as Grid);
  const lost = listed(lacking, (feature) => LOSSES[feature] ?? feature);
  if (lost) onWarning?.(`The format ${writer.name} has no place for the ${lost}.`);
  return text;
}

/** For a caller who names no format: typed clues, or JSON for a puzzle that they cannot hold. */
export function plainestWriterFor(puzzle: Puzzle): Writer {
  return formatNamed(WRITERS, featuresOf(puzzle).some(isPartOfPuzzle) ? "json" : "clues");
}

function isPartOfPuzzle(feature: Feature): boolean {
  return feature === "colors" || feature === "givens";
}

function featuresOf(puzzle: Puzzle): Feature[] {
  const [symbols, palette] = [symbolsOf(puzzle), paletteOf(puzzle)];
  const hasColors =
    clueSymbols(puzzle).length > 1 ||
    puzzle.givens?.some((row) => [...row].some((given) => !`.?${symbols[0]}`.includes(given)));
  const isStyled = (symbol: string): boolean =>
    symbol === BLACK ? palette[BLACK] !== BLACK_RGB : !hasColors || Boolean(puzzle.colors?.[symbol]?.rgb);
  const present: [Feature, unknown][] = [
    ...NOTE_FIELDS.map((field): [Feature, unknown] => [field, puzzle[field]]),
    ["goal", puzzle.goal],
    ["givens", puzzle.givens?.some((row) => /[^?]/.test(row))],
    ["colors", hasColors],
    ["rgb", symbols.some(isStyled)],
    ["color-names", symbols.some((symbol) => puzzle.colors?.[symbol]?.name)],
    ["background", palette[BACKGROUND] !== WHITE_RGB],
  ];
  return present.filter(([, value]) => value).map(([feature]) => feature);
}

/** A goal that breaks the clues would make another puzzle of them. */
function pictureOf(puzzle: Puzzle, format: string, budget: SearchOptions): Grid {
  const fitting = fittingGoal(puzzle);
  if (fitting) return fitting;
  const [solution, another] = solutions(puzzle, budget);
  if (solution && !another) return solution;
  const goal = puzzle.goal ? "a goal that breaks its clues" : "no goal";
  const message = `The format ${format} holds a picture, but this puzzle has ${goal} and ${solution ? "several solutions" : "no solution"}.`;
  throw new PuzzleError("unsupported", message);
}
