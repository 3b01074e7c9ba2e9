import type { DrawOptions, Puzzle } from "../../interlock/index.js";
import { flawsOf, framesOf, instructionsOf, pagesOf, type Sheet, sceneOf, sheetOf } from "../../interlock/internal.js";
import { ExitCode } from "../exit-code.js";
import { drawingOutputs } from "../output/drawings.js";
import type { Verb } from "../verb.js";
import { ASSEMBLY_FILES, asOrdered, SOLID } from "./input.js";
import { framesText, summaryOf } from "./plan-text.js";

export const verb: Verb<Puzzle, Sheet, DrawOptions> = {
  input: ASSEMBLY_FILES,
  options: [
    { flags: "--solution", description: "show the plan, and what is stuck (the default)" },
    { flags: "--no-solution", description: "show the puzzle alone" },
    { flags: "--assembly", description: "show each piece alone, and then the steps that put them together" },
    SOLID,
  ],
  searches: true,
  examples: [
    ["pieces.txt -o steps.svg", "A picture of each move"],
    ["burr.xmpuzzle -o steps.pdf", "The same on A4 pages, in isometric view"],
    ["problem.json --assembly -o sheet.pdf", "The sheet that goes in the box"],
  ],
  run: (subject, options) => sheetOf(asOrdered(subject, options), options),
  record: () => ({}),
  exitCode: () => ExitCode.yes,
  warning: ({ story, isAssembly }) => (story && isAssembly ? flawsOf(story) : undefined),
  text({ result: { puzzle, story, isAssembly }, style }) {
    if (!isAssembly) {
      return [...(story ? [summaryOf(story, style)] : []), ...framesText(framesOf(puzzle, story), style)].join("\n\n");
    }
    return instructionsOf(puzzle, story, false)
      .flatMap(({ heading, frames }) => [style("bold", heading), ...framesText(frames, style)])
      .join("\n\n");
  },
  outputs: drawingOutputs(
    ({ result }, budget) => sceneOf(result, budget),
    ({ result }, budget) => pagesOf(result, budget),
  ),
};
