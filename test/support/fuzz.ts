// Mutation fuzzing for readers. FUZZ_ROUNDS and FUZZ_SEED make a longer or another run.
import { expect } from "vitest";
import { EntrySplitter } from "../../src/core/input/entries.js";
import { Random } from "../../src/core/random.js";
import { rounds } from "./long.js";

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? rounds(1000));
const SEED = Number(process.env.FUZZ_SEED ?? 0);
const SPLINTERS = [
  ...'\n\r\t ,:"\\/*[]{}$#-.019\0é１｛🐈',
  "null",
  "1e999",
  "99999999999999999999",
  "rows",
  "goal",
  "&#",
];

function mutated(random, text) {
  let bytes = Buffer.from(text, random.below(10) === 0 ? "utf16le" : "utf8");
  for (let edits = 1 + random.below(4); edits > 0; edits--) {
    const at = random.below(bytes.length + 1);
    const insertions = [
      Buffer.from(random.pick(SPLINTERS)),
      Buffer.of(random.below(256)),
      bytes.subarray(at >> 1, at),
      Buffer.of(),
    ];
    const removed = random.pick([0, 0, 1, 1, 5, bytes.length]);
    bytes = Buffer.concat([bytes.subarray(0, at), random.pick(insertions), bytes.subarray(at + removed)]);
  }
  return bytes;
}

/** Every entry must give a value that validation leaves as it is, or an error with a line. */
export function fuzz(text, layouts, read, validate) {
  const random = new Random(SEED + text.length);
  for (let round = 0; round < ROUNDS; round++) {
    const bytes = mutated(random, text);
    const from = random.below(5) === 0 ? random.pick(layouts).name : undefined;
    for (const entry of new EntrySplitter(layouts, from).push(bytes, true)) {
      let value: unknown;
      try {
        value = read(entry);
      } catch (error) {
        expect(error, bytes.toString()).toMatchObject({ name: "PuzzleError", line: expect.any(Number) });
        continue;
      }
      expect(validate(value), bytes.toString()).toEqual(value);
    }
  }
}
