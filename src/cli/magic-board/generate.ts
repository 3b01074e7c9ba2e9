import { generate, type Puzzle } from "../../magic-board/index.js";
import { ExitCode } from "../exit-code.js";
import { SEEDS } from "../input/seeds.js";
import { sizeOf, wholeNumberFrom } from "../options.js";
import type { Verb } from "../verb.js";

export const verb: Verb<number, Puzzle, { readonly size?: number[]; readonly diamonds?: number }> = {
  input: SEEDS,
  options: [
    { flags: "--size <WxH>", description: "columns and rows (default: 8x8)", parse: sizeOf("8x6") },
    { flags: "--diamonds <n>", description: "how many (default: a third of the cells)", parse: wholeNumberFrom(1) },
  ],
  searches: true,
  examples: [
    ["--size 8x6 --diamonds 20 -o board.txt", "One board"],
    ["--count 100 --seed 1 -o boards.jsonl", "A batch that can be made again"],
  ],
  run: (seed, { size: [width, height] = [8, 8], diamonds, ...options }) =>
    generate({ width, height, diamonds }, { ...options, seed }),
  exitCode: () => ExitCode.yes,
  text: ({ result }) => result.board.join("\n"),
};
