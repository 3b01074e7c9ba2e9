import type { Entry } from "../../core/input/entries.js";
import type { Layout } from "../../core/input/format.js";
import { counted } from "../../core/words.js";
import type { Problem, Puzzle, SolidOption } from "../../interlock/index.js";
import {
  asAssembly,
  EMPTY,
  EVERY_PROBLEM_FORMATS,
  layersOf,
  PROBLEM_FORMATS,
  problemNumberOf,
  SUBJECT_FORMATS,
  toPuzzle,
} from "../../interlock/internal.js";
import { gridSize, puzzleFiles } from "../input/puzzle-files.js";
import { wholeNumberFrom } from "../options.js";
import type { Cut, Input, OptionSpec } from "../verb.js";

const PROBLEM: OptionSpec = {
  flags: "--problem <n>",
  description: "only this problem of each file, from 1",
  parse: wholeNumberFrom(1),
};

/** Assemblies and problems, each as it is stored. */
export const SUBJECT_FILES = choosingProblem(
  puzzleFiles(SUBJECT_FORMATS, {
    describeSize(subject) {
      const layers = "target" in subject ? subject.target : layersOf(subject);
      const symbols = new Set(layers.flat().join(""));
      symbols.delete(EMPTY);
      const depth = layers.length > 1 ? ` by ${layers.length} layers` : "";
      return `${gridSize([...layers[0][0]].length, layers[0].length)}${depth}, with ${counted(symbols.size, "piece")}`;
    },
  }),
  EVERY_PROBLEM_FORMATS,
);

export const ASSEMBLY_FILES: Input<Puzzle, Entry> = {
  ...SUBJECT_FILES,
  read: (entry, listeners) => asAssembly(SUBJECT_FILES.read(entry, listeners), entry, listeners?.budget ?? {}),
  title: ({ problem, title }) => (problem ? [`problem ${problem}`, title ?? []].flat().join(", ") : title),
};

const PROBLEMS = choosingProblem(puzzleFiles(PROBLEM_FORMATS), PROBLEM_FORMATS);

export const PROBLEM_FILES: Input<Problem, Entry> = {
  ...PROBLEMS,
  async *tasks(operands, options, cut) {
    for await (const task of PROBLEMS.tasks(operands, options, cut)) yield { ...task, isSlow: true };
  },
};

/** Adds `--problem`. With it, files are cut by `layouts`, which must leave no problem out. */
export function choosingProblem<Subject>(
  all: Input<Subject, Entry>,
  layouts: readonly Layout[],
): Input<Subject, Entry> {
  return {
    ...all,
    options: [PROBLEM, ...all.options],
    layouts: [...new Set([...(all.layouts ?? []), layouts])],
    tasks: (operands, options, cut) =>
      all.tasks(operands, options, options.problem === undefined ? cut : only(options.problem as number, layouts, cut)),
  };
}

/** Gives of each file just the entries of that problem, or the fault that keeps them from being reached. */
function only(number: number, layouts: readonly Layout[], cut: Cut): Cut {
  return async function* (source, _usualLayouts, from) {
    let count = 0;
    for await (const entry of cut(source, layouts, from)) {
      if (entry.format === undefined) return yield entry;
      count = problemNumberOf(entry);
      if (count > number) return;
      if (count === number) yield entry;
    }
    if (count === number) return;
    const message = `There is no problem ${number}: the file has ${counted(count, "problem")}.`;
    yield { text: "", line: 1, number, fault: { code: "invalid-option", message } };
  };
}

export const SOLID: OptionSpec = { flags: "--solid", description: "let the pieces of a single layer leave its plane" };

/** The puzzle as `--solid` has it. */
export function asOrdered(puzzle: Puzzle, options: SolidOption): Puzzle {
  return options.solid ? toPuzzle(puzzle, options) : puzzle;
}
