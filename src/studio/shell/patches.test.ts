import fc from "fast-check";
import { expect, test } from "vitest";
import { patchesTo, statesFrom } from "./patches.js";

const throughJson = (value) => JSON.parse(JSON.stringify(value));

test("any history comes back from its stored patches", () => {
  const states = fc.array(fc.record({ value: fc.jsonValue({ maxDepth: 2 }), text: fc.string({ unit: "grapheme" }) }), {
    minLength: 1,
  });
  const property = fc.property(states, ([first, ...others]) => {
    expect(statesFrom(throughJson(patchesTo(others, first)), throughJson(first))).toEqual(throughJson(others));
  });
  fc.assert(property, { seed: 1 });
});

test("large steps are left out, but never the nearest", () => {
  const [first, ...others] = [..."abcd"].map((letter) => ({ text: letter.repeat(50_000) }));
  expect(statesFrom(patchesTo(others, first), first)).toEqual([others[0]]);
});
