import fc from "fast-check";
import { expect, test } from "vitest";
import { isUsualClue, readClue, readUsualClue } from "./clue-line.js";

test("a clue in the usual spelling reads as it would the long way", () => {
  const inkOf = (letter) => ({ marks: letter });
  const readWord = (word) => (/[a-z]$/.test(word) ? [word.slice(0, -1), inkOf(word.at(-1))] : [word]);
  const block = fc.tuple(
    fc.constantFrom(",", " ", "\t"),
    fc.integer({ min: 1, max: 9999 }),
    fc.constantFrom("", "a", "z"),
  );
  fc.assert(
    fc.property(fc.array(block, { minLength: 1 }), (blocks) => {
      const text = blocks.flat().join("").slice(1);
      expect(isUsualClue(text)).toBe(true);
      expect(readUsualClue(text, inkOf)).toEqual(readClue({ text, number: 1 }, readWord));
    }),
  );
});

test.each(["", "0", "1,0", "01", "1,,2", "1,", "2rg", "2R", "r2", "1.0", "1 #2", "12345"])(
  "%j takes the long way",
  (text) => {
    expect(isUsualClue(text)).toBe(false);
  },
);
