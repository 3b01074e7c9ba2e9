// npm run test:trials -- [COUNT] [FIRST SEED]: seeded small puzzles against brute force, under random settings.
import { trial } from "./support/kernel.js";

/** It shares no factor with the periods in which seeds choose their puzzles. */
const ONE_THOROUGH_IN = 11;

const [count = 1_000_000, first = 0] = process.argv.slice(2).map(Number);
const verdicts = { none: 0, unique: 0, multiple: 0 };
for (let done = 1; done <= count; done++) {
  verdicts[trial(first + done - 1, done % ONE_THOROUGH_IN === 0)]++;
  if (done % 50_000 === 0 || done === count) console.log(`${done} puzzles agree with brute force:`, verdicts);
}
