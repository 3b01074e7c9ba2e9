import { counted, withCommas } from "../../core/words.js";
import { type CountOptions, type CountResult, count, type Puzzle } from "../../nonogram/index.js";
import { exitCodeOf } from "../exit-code.js";
import { wholeNumberFrom } from "../options.js";
import type { Verb } from "../verb.js";
import { NONOGRAM_FILES } from "./input.js";

export const verb: Verb<Puzzle, CountResult, CountOptions> = {
  input: NONOGRAM_FILES,
  options: [{ flags: "--limit <n>", description: "count no further than this", parse: wholeNumberFrom(1) }],
  searches: true,
  examples: [["puzzle.non --limit 1000", "Count up to a thousand solutions"]],
  run: count,
  exitCode: (result) => exitCodeOf(result, true),
  text({ result }) {
    const isRounded = result.count > Number.MAX_SAFE_INTEGER;
    const huge = result.exact ? withCommas(BigInt(result.exact)) : `About ${result.count.toPrecision(2)}`;
    const solutions = isRounded ? `${huge} solutions` : counted(result.count, "solution");
    if (!result.reason) return result.complete ? `${solutions}.` : `More than ${solutions}.`;
    return `${solutions}${result.complete ? "" : " so far"}. ${result.reason.message}`;
  },
};
