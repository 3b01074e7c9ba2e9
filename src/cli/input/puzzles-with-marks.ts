import type { Entry } from "../../core/input/entries.js";
import { describeWarning, usageError } from "../faults.js";
import { writeError } from "../output/standard-streams.js";
import type { Cut, Input } from "../verb.js";
import { type AnswerReader, type Pair, puzzlesWithAnswers } from "./puzzles-with-answers.js";
import { identityOf, STANDARD_INPUT, sizeOf } from "./sources.js";

/** Files up to this size are quick enough to be tried without a guard. */
const MOST_BYTES_TO_TRY = 2 ** 17;

/** Puzzles, with a second file under an option that may be left out. */
export function puzzlesWithMarks<Puzzle, Marks>(
  puzzles: Input<Puzzle, Entry>,
  marks: AnswerReader<Puzzle, Marks>,
  option = "marks",
): Input<{ readonly puzzle: Puzzle; readonly answer?: Marks }, Pair | Entry> {
  const pairs = puzzlesWithAnswers(puzzles, marks);

  /** Whether the second of two operands is typed marks for the first. What reads as a puzzle stays one. */
  async function endsInMarks(
    operands: readonly string[],
    options: Record<string, unknown>,
    cut: Cut,
  ): Promise<boolean> {
    const sources = (option === "marks" && operands.length === 2 && puzzles.sources?.(operands, options)) || [];
    const canBeReadTwice = sources.every(
      (source, at) =>
        source.path === operands[at] &&
        source.path !== STANDARD_INPUT &&
        (source.isInline || identityOf(source)) &&
        sizeOf(source) <= MOST_BYTES_TO_TRY,
    );
    if (sources.length !== 2 || !canBeReadTwice) return false;
    const isTyped = ({ answer }: Pair): boolean => answer.format === marks.layouts.at(-1)?.name;
    if (!(await readsAsOne(pairs, pairs.tasks(operands, options, cut), isTyped))) return false;
    if (!(await readsAsOne(puzzles, puzzles.tasks(operands.slice(1), options, cut)))) return true;
    const advice = "This is taken for a second puzzle. If it is your grid so far, put --marks before it.";
    writeError(`${describeWarning(advice, operands[1])}\n`);
    return false;
  }

  return {
    operands: puzzles.operands,
    options: [{ flags: `--${option} <file>`, description: marks.description }, ...puzzles.options],
    layouts: pairs.layouts,
    sources(operands, options) {
      const path = options[option];
      return [...(puzzles.sources?.(operands, options) ?? []), ...(typeof path === "string" ? [{ path }] : [])];
    },
    async *tasks(operands, options, cut) {
      const file = options[option];
      if (typeof file !== "string") {
        return yield* ((await endsInMarks(operands, options, cut)) ? pairs : puzzles).tasks(operands, options, cut);
      }
      if (operands.length > 1)
        throw usageError(`The file of --${option} belongs to one puzzle file, so name only one.`);
      yield* pairs.tasks([operands[0] ?? STANDARD_INPUT, file], options, cut);
    },
    read: (data, listeners) =>
      "answer" in data ? pairs.read(data, listeners) : { puzzle: puzzles.read(data, listeners) },
    title: ({ puzzle }) => puzzles.title(puzzle),
  };
}

async function readsAsOne<Data>(
  input: Input<unknown, Data>,
  tasks: AsyncIterable<{ readonly data: Data }>,
  isFit: (data: Data) => boolean = () => true,
): Promise<boolean> {
  let count = 0;
  for await (const { data } of tasks) {
    if (++count > 1 || !isFit(data)) return false;
    try {
      input.read(data);
    } catch {
      return false;
    }
  }
  return true;
}
