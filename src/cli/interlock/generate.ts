import { type GenerateResult, generate } from "../../interlock/index.js";
import { formatGrid } from "../../interlock/internal.js";
import { exitCodeOf } from "../exit-code.js";
import { SEEDS } from "../input/seeds.js";
import { sizeOf, wholeNumberFrom } from "../options.js";
import type { Verb } from "../verb.js";

interface Options {
  readonly size?: number[];
  readonly pieces?: number;
  readonly level?: number;
  readonly unique?: boolean;
}

export const verb: Verb<number, GenerateResult, Options> = {
  input: SEEDS,
  options: [
    {
      flags: "--size <WxH[xD]>",
      description: "columns, rows and layers (default: 8x8)",
      parse: sizeOf("8x6 or 5x5x5", 3),
    },
    { flags: "--pieces <n>", description: "how many (default: 3)", parse: wholeNumberFrom(2) },
    { flags: "--level <n>", description: "the moves to the first split (default: 2)", parse: wholeNumberFrom(1) },
    { flags: "--unique", description: "the pieces have just one assembly that comes apart" },
  ],
  searches: true,
  examples: [
    ["--size 8x8 --pieces 3 --level 5 -o flat.txt", "A flat puzzle"],
    ["--size 5x5x5 --pieces 4 --level 99 --timeout 60", "The hardest cube that a minute finds"],
  ],
  run: (seed, { size: [width, height, depth] = [8, 8], pieces, level, unique, ...options }) =>
    generate({ width, height, depth, pieces, level, unique }, { ...options, seed }),
  exitCode: (result) => exitCodeOf(result, true),
  warning: ({ reason }) => reason?.message,
  text: ({ result }) => formatGrid(result),
};
