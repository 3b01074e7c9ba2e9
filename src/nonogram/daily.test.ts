import { expect, test, vi } from "vitest";
import { daily } from "./index.js";

const indexes = (length) => Array.from({ length }, (_, index) => index);
const dayAfter = (date, days) => new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

// Games rely on these, so they never change.
test.each([
  ["1970-01-01", 430, 0],
  ["1970-01-02", 430, 167],
  ["1969-12-31", 430, 263],
  ["2027-01-01", 430, 223],
  ["2027-01-01", 365, 121],
  ["2028-02-29", 7, 1],
  ["0001-01-01", 100, 82],
  ["9999-12-31", 1000, 168],
])("%s in a list of %i has the index %i, in every time zone", (date, length, index) => {
  try {
    for (const zone of ["UTC", "Pacific/Kiritimati", "America/Los_Angeles"]) {
      vi.stubEnv("TZ", zone);
      expect(daily(indexes(length), date)).toBe(index);
    }
  } finally {
    vi.unstubAllEnvs();
  }
});

test.each(["1969-11-20", "2028-02-10"])("any N days in a row from %s give all N", (first) => {
  for (const list of [...indexes(60), 429].map((last) => indexes(last + 1))) {
    expect(new Set(list.map((days) => daily(list, dayAfter(first, days))))).toEqual(new Set(list));
  }
});

test.each([
  ["2027-02-30", /"2027-02-30" is not in the calendar/],
  ["2027-02-29", /not in the calendar/],
  ["2027-13-01", /not in the calendar/],
  ["2027-01-00", /not in the calendar/],
  ["2027-1-1", /must be text such as "2027-01-01", not "2027-1-1"/],
  ["2027-01-01T00:00:00Z", /must be text/],
  ["2027-01-01\n", /must be text/],
  [new Date(0), /not a Date/],
  [20270101, /not 20270101/],
  [undefined, /not undefined/],
])("the date %j is refused", (date, message) => {
  expect(() => daily([1], date)).toThrow(
    expect.objectContaining({ name: "PuzzleError", code: "invalid-option", message: expect.stringMatching(message) }),
  );
});

test("the puzzles must be a list with something in it", () => {
  expect(() => daily([], "2027-01-01")).toThrow("The puzzles must be a list of at least one, not an empty list.");
  expect(() => daily({ length: 3 }, "2027-01-01")).toThrow("not an object");
});
