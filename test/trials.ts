// npm run test:trials -- [COUNT] [FIRST SEED]: seeded small puzzles against brute force, under random settings.
import { trial } from "./support/kernel.js";

const [count = 1_000_000, first = 0] = process.argv.slice(2).map(Number);
const verdicts = { none: 0, unique: 0, multiple: 0 };
for (let done = 1; done <= count; done++) {
  verdicts[trial(first + done - 1)]++;
  if (done % 50_000 === 0 || done === count) console.log(`${done} puzzles agree with brute force:`, verdicts);
}
