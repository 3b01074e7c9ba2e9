import { expect, test } from "vitest";
import { randomPicture } from "../../../test/support/nonogram.js";
import { Random } from "../../core/random.js";
import { Repeats } from "./repeats.js";

const random = new Random(1);
const pictures = Array.from({ length: 200 }, () => randomPicture(random, 20, 20, 0.5));
const flipped = (picture, count) =>
  picture.map((row, y) => (y < count ? row.slice(0, 9) + (row[9] === "#" ? "." : "#") + row.slice(10) : row));

test.each([
  ["a copy", (picture) => picture, { differences: 0, isMirrored: false }],
  [
    "another ink and a margin",
    (picture) => picture.map((row) => `..${row.replaceAll("#", "r")}`),
    { differences: 0, isMirrored: false },
  ],
  [
    "a changed mirror image",
    (picture) => flipped(picture, 8).map((row) => [...row].reverse().join("")),
    { differences: 8, isMirrored: true },
  ],
  ["too many changes", (picture) => flipped(picture, 9), undefined],
])("among many pictures, %s is judged rightly", (_, change, repeat) => {
  const repeats = new Repeats();
  expect(pictures.filter((picture, index) => repeats.add(`p${index}`, picture))).toEqual([]);
  expect(repeats.add("late", change(pictures[7]))).toEqual(repeat && { name: "p7", ...repeat });
});
