import { counted, withCommas } from "../../core/words.js";
import type { AssembleOptions, AssembleResult, Problem } from "../../interlock/index.js";
import { boxCellsOf, framesOf } from "../../interlock/internal.js";
import { exitCodeOf } from "../exit-code.js";
import { wholeNumberFrom } from "../options.js";
import { printable, type Style } from "../terminal.js";
import type { Verb } from "../verb.js";
import { assembleOnThreads, type Search, takePart } from "./assemble-threads.js";
import { PROBLEM_FILES } from "./input.js";
import { framesText, legendOf } from "./plan-text.js";

/** A larger assembly is only listed. */
const MOST_CELLS_SHOWN = 4000;

export const verb: Verb<Problem, AssembleResult & { readonly title?: string }, AssembleOptions> = {
  input: PROBLEM_FILES,
  options: [
    { flags: "--keep <n>", description: "how many assemblies to show (default: 10)", parse: wholeNumberFrom(0) },
    { flags: "--no-disassembly", description: "only count the assemblies, and take none apart" },
    { flags: "--flat", description: "keep the pieces of a single layer in its plane as they part" },
    { flags: "--limit <n>", description: "stop at this many that come apart", parse: wholeNumberFrom(1) },
    { flags: "--jobs <n>", description: "use at most this many threads", parse: wholeNumberFrom(1) },
  ],
  searches: true,
  examples: [
    ["burr.xmpuzzle", "Count the ways that the pieces fit, and those that come apart"],
    ["cube.txt --limit 2 --keep 2", "Whether the pieces of a design go together in a second way"],
    ["problem.json --no-disassembly --keep 0", "Only count the packings"],
  ],
  run: async (problem, options) => ({ title: problem.title, ...(await assembleOnThreads(problem, options)) }),
  help: (search, options) => takePart(search as Search, options),
  exitCode: (result) => exitCodeOf(result, isFound(result)),
  text: ({ result, style }) =>
    [
      summaryOf(result, style),
      ...result.best.map((puzzle, index) => {
        const caption = [`${index + 1}.`, puzzle.level && `Level ${puzzle.level.join(".")}.`, ...legendOf(puzzle)];
        const frame = { ...framesOf(puzzle)[0], caption: caption.filter(Boolean).join(" ") };
        return boxCellsOf(puzzle) > MOST_CELLS_SHOWN ? printable(frame.caption) : framesText([frame], style)[0];
      }),
    ].join("\n\n"),
};

function isFound({ assemblies, separable = assemblies }: AssembleResult): boolean {
  return separable > 0;
}

function summaryOf(result: AssembleResult, style: Style): string {
  const { assemblies, separable, complete, reason } = result;
  const why = reason ? ` ${printable(reason.message)}` : "";
  if (assemblies === 0) return (complete ? style("red", "No assembly.") : style("yellow", "No assembly so far.")) + why;
  const found = counted(assemblies, "assembly", "assemblies");
  const verb = separable !== undefined && separable > 1 ? "come" : "comes";
  const apart = separable === undefined ? "" : `, of which ${separable ? withCommas(separable) : "none"} ${verb} apart`;
  if (!complete) return style("yellow", `So far ${found}${apart}.`) + why;
  return style(isFound(result) ? "green" : "red", `${found}${apart}.`);
}
