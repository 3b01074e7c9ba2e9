import type { Entry } from "../../core/input/entries.js";
import type { Layout } from "../../core/input/format.js";
import { counted } from "../../core/words.js";
import { FileError, inFile, usageError } from "../faults.js";
import type { Input } from "../verb.js";
import { checkStandardInputIsReadOnce } from "./puzzle-files.js";
import { STANDARD_INPUT } from "./sources.js";

/** The kinds of file that hold answers, and how to read one for its puzzle. */
interface AnswerReader<Puzzle, Answer> {
  readonly description: string;
  readonly layouts: readonly Layout[];
  read(puzzle: Puzzle, entry: Entry): Answer;
}

interface Pair {
  /** Absent for an answer that is left over. */
  readonly puzzle?: Entry;
  readonly answerFile: string;
  readonly answer: Entry;
}

/** Puzzles, and a second file whose first answer goes with the first puzzle, and so on. */
export function puzzlesWithAnswers<Puzzle, Answer>(
  puzzles: Input<Puzzle, Entry>,
  answers: AnswerReader<Puzzle, Answer>,
): Input<{ readonly puzzle: Puzzle; readonly answer: Answer }, Pair> {
  return {
    operands: [
      ["<puzzle>", "a puzzle file, or - for standard input"],
      ["<answer>", answers.description],
    ],
    options: puzzles.options,
    layouts: [...(puzzles.layouts ?? []), answers.layouts],
    async *tasks([puzzleFile, answerFile], options, cut) {
      checkStandardInputIsReadOnce([puzzleFile, answerFile]);
      const entries = cut({ path: answerFile }, answers.layouts);
      let count = 0;
      try {
        for await (const task of puzzles.tasks([puzzleFile], options, cut)) {
          const answer = (await entries.next()).value ?? missingAnswer(count + 1);
          count++;
          const spentMs = (task.spentMs ?? 0) + (answer.spentMs ?? 0);
          yield { ...task, data: { puzzle: task.data, answerFile, answer }, spentMs };
        }
        const extra: Entry | undefined = (await entries.next()).value;
        if (extra) yield { source: puzzleFile, number: count + 1, data: { answerFile, answer: extra } };
      } finally {
        await entries.return(undefined);
      }
    },
    read({ puzzle: entry, answerFile, answer }) {
      if (!entry) {
        const message = `There are more answers than the ${counted(answer.number - 1, "puzzle")}.`;
        throw new FileError(answerFile, answer.fault ?? { code: "invalid-answer", message, line: answer.line });
      }
      const puzzle = puzzles.read(entry);
      return { puzzle, answer: inFile(answerFile, () => answers.read(puzzle, answer)) };
    },
    title: ({ puzzle }) => puzzles.title(puzzle),
  };
}

/** The same, with the second file under an option that may be left out. */
export function puzzlesWithMarks<Puzzle, Marks>(
  puzzles: Input<Puzzle, Entry>,
  marks: AnswerReader<Puzzle, Marks>,
  option = "marks",
): Input<{ readonly puzzle: Puzzle; readonly answer?: Marks }, Pair | Entry> {
  const pairs = puzzlesWithAnswers(puzzles, marks);
  return {
    operands: puzzles.operands,
    options: [{ flags: `--${option} <file>`, description: marks.description }, ...puzzles.options],
    layouts: pairs.layouts,
    tasks(operands, options, cut) {
      const file = options[option];
      if (typeof file !== "string") return puzzles.tasks(operands, options, cut);
      if (operands.length > 1)
        throw usageError(`The file of --${option} belongs to one puzzle file, so name only one.`);
      return pairs.tasks([operands[0] ?? STANDARD_INPUT, file], options, cut);
    },
    read: (data) => ("answer" in data ? pairs.read(data) : { puzzle: puzzles.read(data) }),
    title: ({ puzzle }) => puzzles.title(puzzle),
  };
}

function missingAnswer(number: number): Entry {
  const message = `There is no answer for puzzle ${number}.`;
  return { text: "", line: 1, number, fault: { code: "invalid-answer", message } };
}
