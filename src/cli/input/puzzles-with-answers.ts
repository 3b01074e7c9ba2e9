import { basename } from "node:path";
import type { Entry } from "../../core/input/entries.js";
import type { Layout } from "../../core/input/format.js";
import { counted } from "../../core/words.js";
import { FileError, inFile } from "../faults.js";
import { printable } from "../terminal.js";
import type { Input, Task } from "../verb.js";
import { type Heading, PRINTED } from "./printed-results.js";
import { checkStandardInputIsReadOnce } from "./puzzle-files.js";
import { isFolder } from "./sources.js";

/** The kinds of file that hold answers, and how to read one for its puzzle. */
export interface AnswerReader<Puzzle, Answer> {
  readonly description: string;
  readonly layouts: readonly Layout[];
  read(puzzle: Puzzle, entry: Entry): Answer;
}

export interface Pair {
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
    sources: ([puzzleFile, path], options) => [...(puzzles.sources?.([puzzleFile], options) ?? []), { path }],
    async *tasks([puzzleFile, answerFile], options, cut) {
      checkStandardInputIsReadOnce([puzzleFile, answerFile]);
      const entries = cut({ path: answerFile }, answers.layouts);
      const isInFolder = isFolder(puzzleFile);
      let count = 0;
      let next: (Entry & Pick<Task, "spentMs">) | undefined;
      try {
        for await (const task of puzzles.tasks([puzzleFile], options, cut)) {
          count++;
          next ??= (await entries.next()).value;
          const answer: typeof next = next && !isForLaterPuzzle(next, task, isInFolder) ? next : missingAnswer(count);
          if (answer === next) next = undefined;
          const spentMs = (task.spentMs ?? 0) + (answer.spentMs ?? 0);
          yield { ...task, data: { puzzle: task.data, answerFile, answer }, spentMs };
        }
        const extra: Entry | undefined = next ?? (await entries.next()).value;
        if (extra)
          yield {
            source: puzzleFile,
            number: count + 1,
            data: { answerFile, answer: { ...extra, number: count + 1 } },
          };
      } finally {
        await entries.return(undefined);
      }
    },
    read({ puzzle: entry, answerFile, answer }, listeners) {
      if (!entry) {
        const message = `There are more answers than the ${counted(answer.number - 1, "puzzle")}.`;
        throw new FileError(answerFile, answer.fault ?? { code: "invalid-answer", message, line: answer.line });
      }
      const puzzle = puzzles.read(entry, listeners);
      return { puzzle, answer: inFile(answerFile, () => answers.read(puzzle, answer)) };
    },
    title: ({ puzzle }) => puzzles.title(puzzle),
  };
}

/** Text has no result for a puzzle that could not be read, but its headings tell where the gaps are. */
function isForLaterPuzzle({ format, context }: Entry, task: Task, isInFolder: boolean): boolean {
  if (format !== PRINTED || !context) return false;
  const { source, number } = context as Heading;
  return number > task.number || (isInFolder && basename(source) !== printable(basename(task.source)));
}

function missingAnswer(number: number): Entry {
  const message = `There is no answer for puzzle ${number}.`;
  return { text: "", line: 1, number, fault: { code: "invalid-answer", message } };
}
