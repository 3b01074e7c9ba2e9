import type { DrawOptions, Puzzle } from "../../interlock/index.js";
import { framesOf, pagesOf, type Story, sceneOf, storyOf } from "../../interlock/internal.js";
import { ExitCode } from "../exit-code.js";
import { drawingOutputs } from "../output/drawings.js";
import type { Verb } from "../verb.js";
import { ASSEMBLY_FILES, asOrdered, SOLID } from "./input.js";
import { framesText, summaryOf } from "./plan-text.js";

export const verb: Verb<Puzzle, Puzzle & { readonly solution?: Story }, DrawOptions> = {
  input: ASSEMBLY_FILES,
  options: [
    { flags: "--solution", description: "show the plan, and what is stuck (the default)" },
    { flags: "--no-solution", description: "show the puzzle alone" },
    SOLID,
  ],
  searches: true,
  examples: [
    ["pieces.txt -o steps.svg", "A picture of each move"],
    ["burr.xmpuzzle -o steps.pdf", "The same on A4 pages, in isometric view"],
  ],
  run(subject, options) {
    const puzzle = asOrdered(subject, options);
    return { ...puzzle, solution: storyOf(puzzle, options) };
  },
  record: () => ({}),
  exitCode: () => ExitCode.yes,
  text: ({ result: { solution, ...puzzle }, style }) =>
    [...(solution ? [summaryOf(solution, style)] : []), ...framesText(framesOf(puzzle, solution), style)].join("\n\n"),
  outputs: drawingOutputs(
    ({ result }, budget) => sceneOf(result, result.solution, budget),
    ({ result }, budget) => pagesOf(result, result.solution, budget),
  ),
};
