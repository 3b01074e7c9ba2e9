import { hasOwnLimit } from "../../core/default-limit.js";
import type { Entry } from "../../core/input/entries.js";
import type { Puzzle } from "../../nonogram/index.js";
import { bookOf, type Chapter, chaptersOf, flawsOf } from "../../nonogram/internal.js";
import { ExitCode } from "../exit-code.js";
import { faultOf, sourceName, usageError } from "../faults.js";
import type { Input, Task, Verb } from "../verb.js";
import { BOOK_OPTIONS, type BookFlags, bookOptionsOf } from "./book-options.js";
import { NONOGRAM_FILES } from "./input.js";

interface Collection {
  readonly puzzles: readonly Puzzle[];
  /** For each puzzle its file, with its number there if the file has several. */
  readonly origins: readonly string[];
  /** How many could not be read. */
  readonly skipped: number;
}

interface Printed extends Pick<Collection, "skipped"> {
  readonly contents: readonly Chapter[];
  readonly warnings: readonly string[];
  readonly hasRunOut: boolean;
}

/** One task for all the puzzles. A bad one is reported and left out. */
const ALL_PUZZLES: Input<Collection, readonly Task<Entry>[]> = {
  operands: NONOGRAM_FILES.operands,
  options: NONOGRAM_FILES.options,
  layouts: NONOGRAM_FILES.layouts,
  sources: NONOGRAM_FILES.sources,
  async *tasks(operands, options, cut) {
    if (!String(options.output).toLowerCase().endsWith(".pdf") && options.to !== "pdf")
      throw usageError("Name the book's file, such as -o book.pdf");
    const data: Task<Entry>[] = [];
    for await (const task of NONOGRAM_FILES.tasks(operands, options, cut)) data.push(task);
    const spentMs = data.reduce((sum, task) => sum + (task.spentMs ?? 0), 0);
    yield { source: String(options.output ?? "book"), number: 1, data, spentMs, puzzles: data.length };
  },
  read(tasks, { onFault, onGuess } = {}) {
    const puzzles: Puzzle[] = [];
    const origins: string[] = [];
    const sets = new Set(tasks.filter(({ number }) => number > 1).map(({ source }) => source));
    for (const { source, number, data } of tasks) {
      try {
        puzzles.push(NONOGRAM_FILES.read(data, { onGuess: (text) => onGuess?.(text, source) }));
        origins.push(sets.has(source) ? `number ${number} in ${sourceName(source)}` : sourceName(source));
      } catch (error) {
        onFault?.({ ...faultOf(error), file: source });
      }
    }
    if (puzzles.length === 0) throw usageError("There is no puzzle to put in the book.");
    return { puzzles, origins, skipped: tasks.length - puzzles.length };
  },
  title: () => undefined,
};

export const verb: Verb<Collection, Printed, BookFlags> = {
  input: ALL_PUZZLES,
  options: BOOK_OPTIONS,
  searches: true,
  examples: [
    ['puzzles/ --title "Rainy Days" -o book.pdf', "A book of a folder's puzzles"],
    ["puzzles/ --paper 8.5x11 --large-print --language de -o buch.pdf", "A German book in large print"],
  ],
  async check(flags) {
    await bookOptionsOf(flags);
  },
  run({ puzzles, origins, skipped }, { font, language, ...options }) {
    const contents = chaptersOf(puzzles, options);
    const warnings = flawsOf(puzzles, contents, origins).map(({ message }) => message);
    const hasRunOut = hasOwnLimit(options) && contents.some(({ verdict }) => verdict === "unknown");
    return { contents, skipped, warnings, hasRunOut };
  },
  warning: ({ warnings }) => warnings,
  record: ({ contents, skipped }) => ({ contents: contents.map(({ solution, ...chapter }) => chapter), skipped }),
  exitCode: ({ skipped, hasRunOut }) =>
    skipped > 0 ? ExitCode.badInput : hasRunOut ? ExitCode.budgetEnded : ExitCode.yes,
  text: ({ result }) => result.contents.map(({ grade }, place) => `${place + 1}. ${grade ?? "no grade"}`).join("\n"),
  outputs: {
    ".pdf": {
      isBinary: true,
      render: async ({ subject, result, options, warn }) =>
        bookOf(subject.puzzles, result.contents, await bookOptionsOf({ ...options, onWarning: warn })),
    },
  },
};
