import { checkEntry, type Entry } from "../../core/input/entries.js";
import { counted } from "../../core/words.js";
import type { Problem, Puzzle, SolidOption } from "../../interlock/index.js";
import {
  EMPTY,
  FORMATS,
  isUnassembled,
  layersOf,
  PROBLEM_FORMATS,
  readAssembling,
  toPuzzle,
} from "../../interlock/internal.js";
import { gridSize, puzzleFiles } from "../input/puzzle-files.js";
import { wholeNumberFrom } from "../options.js";
import type { Cut, Input, OptionSpec } from "../verb.js";

const STORED_ASSEMBLIES = puzzleFiles(FORMATS, {
  describeSize(puzzle) {
    const layers = layersOf(puzzle);
    const symbols = new Set(layers.flat().join(""));
    symbols.delete(EMPTY);
    const depth = layers.length > 1 ? ` by ${layers.length} layers` : "";
    return `${gridSize([...layers[0][0]].length, layers[0].length)}${depth}, with ${counted(symbols.size, "piece")}`;
  },
});

export const ASSEMBLY_FILES: Input<Puzzle, Entry> = {
  ...STORED_ASSEMBLIES,
  read(entry, listeners) {
    checkEntry(entry);
    return isUnassembled(entry)
      ? readAssembling(entry, listeners?.budget ?? {})
      : STORED_ASSEMBLIES.read(entry, listeners);
  },
  title: ({ problem, title }) => (problem ? [`problem ${problem}`, title ?? []].flat().join(", ") : title),
};

const ALL_PROBLEMS = puzzleFiles(PROBLEM_FORMATS);

export const PROBLEM_FILES: Input<Problem, Entry> = {
  ...ALL_PROBLEMS,
  options: [
    { flags: "--problem <n>", description: "only this problem of each file, from 1", parse: wholeNumberFrom(1) },
    ...ALL_PROBLEMS.options,
  ],
  async *tasks(operands, options, cut) {
    const chosen = options.problem === undefined ? cut : only(options.problem as number, cut);
    for await (const task of ALL_PROBLEMS.tasks(operands, options, chosen)) yield { ...task, isSlow: true };
  },
};

/** Gives of each file just the entry of that number, or the fault that keeps it from being reached. */
function only(number: number, cut: Cut): Cut {
  return async function* (source, layouts, from) {
    let count = 0;
    for await (const entry of cut(source, layouts, from)) {
      if (++count === number || entry.format === undefined) return yield entry;
    }
    const message = `There is no problem ${number}: the file has ${counted(count, "problem")}.`;
    yield { text: "", line: 1, number, fault: { code: "invalid-option", message } };
  };
}

export const SOLID: OptionSpec = { flags: "--solid", description: "let the pieces of a single layer leave its plane" };

/** The puzzle as `--solid` has it. */
export function asOrdered(puzzle: Puzzle, options: SolidOption): Puzzle {
  return options.solid ? toPuzzle(puzzle, options) : puzzle;
}
