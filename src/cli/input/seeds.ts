import { wholeNumber, wholeNumberFrom } from "../options.js";
import { writeError } from "../output/standard-streams.js";
import type { Input } from "../verb.js";

const SOURCE = "generated";
const SEEDS_TO_PICK_FROM = 1e9;

/** For a verb that makes puzzles: a seed for each. They count up, so that any one can be made again alone. */
export const SEEDS: Input<number, number> = {
  operands: [],
  makesPuzzles: true,
  options: [
    { flags: "--count <n>", description: "how many to make (default: 1)", parse: wholeNumberFrom(1) },
    {
      flags: "--seed <n>",
      description: "the first one's seed (default: a random one, which is reported)",
      parse: wholeNumber,
    },
  ],
  async *tasks(_operands, options) {
    const { count = 1, seed } = options as { count?: number; seed?: number };
    const first = seed ?? Math.floor(Math.random() * SEEDS_TO_PICK_FROM);
    if (seed === undefined && !options.json) writeError(`Seed: ${first}\n`);
    for (let index = 0; index < count; index++)
      yield { source: SOURCE, number: index + 1, data: first + index, share: (index + 1) / count };
  },
  read: (seed) => seed,
  title: (seed) => `seed ${seed}`,
};
