import { expect, test } from "vitest";
import { streakOf } from "./calendar.js";

test.each([
  ["2028-03-01", 3],
  ["2028-03-02", 3],
  ["2028-03-03", 0],
  ["2028-02-26", 1],
])("on %s the streak is %i", (today, streak) => {
  expect(streakOf(new Set(["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"]), today)).toBe(streak);
});
