import { type GenerateResult, generate, type Order } from "../../nonogram/index.js";
import { GRADES } from "../../nonogram/internal.js";
import { ExitCode } from "../exit-code.js";
import { SEEDS } from "../input/seeds.js";
import { sizeOf, wholeNumberFrom } from "../options.js";
import type { Verb } from "../verb.js";
import { PREVIEW, PUZZLE_OUTPUTS } from "./outputs.js";
import { preview } from "./preview.js";

export const verb: Verb<number, GenerateResult, Pick<Order, "grade" | "colors"> & { readonly size?: number[] }> = {
  input: SEEDS,
  options: [
    { flags: "--size <WxH>", description: "columns and rows (default: 15x15)", parse: sizeOf("20x15") },
    { flags: "--grade <grade>", description: "how hard (default: any that line logic solves)", choices: GRADES },
    { flags: "--colors <n>", description: "how many beside the background (default: 1)", parse: wholeNumberFrom(1) },
  ],
  searches: true,
  examples: [["--size 20x20 --grade medium --count 10 -o ten.jsonl", "Ten puzzles of one grade"]],
  run: (seed, { size: [width, height] = [15, 15], grade, colors, ...options }) =>
    generate({ width, height, grade, colors }, { ...options, seed }),
  exitCode: ({ reason }) => (reason ? ExitCode.budgetEnded : ExitCode.yes),
  warning: ({ reason }) => reason?.message,
  text: ({ result, style }) => preview(result, result.goal, [], style),
  preview: PREVIEW,
  outputs: PUZZLE_OUTPUTS,
};
