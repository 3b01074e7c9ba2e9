import { expect, test } from "vitest";
import { cutOut } from "./subject.js";

const [WIDTH, HEIGHT] = [240, 180];
// These two are equally light.
const RED = [215, 70, 60];
const GREEN = [60, 150, 60];

function photo(colorAt, width = WIDTH, height = HEIGHT) {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let pixel = 0, seed = 1; pixel < width * height; pixel++) {
    seed = (seed * 16807) % 2147483647;
    const color = colorAt(pixel % width, Math.floor(pixel / width));
    data.set(
      color.map((value) => value + (seed % 15) - 7),
      4 * pixel,
    );
  }
  return { width, height, data };
}

const inDisc = (x, y, radius) => Math.hypot(x - 120, y - 75) < radius;
const inLollipop = (x, y) => inDisc(x, y, 45) || (Math.abs(x - 120) < 3 && y > 75 && y < 165);
const inBust = (x, y) => inDisc(x, y, 45) || Math.hypot(x - 120, y - 180) < 70;

test.each([
  [
    "red on green, with a thin stem and a green eye",
    inLollipop,
    (x, y) => (inDisc(x, y, 9) ? GREEN : RED),
    () => GREEN,
  ],
  [
    "grey on a vignette that fades to the same grey",
    inLollipop,
    () => [90, 90, 90],
    (x, y) => Array(3).fill(240 - Math.hypot(x - 120, y - 90)),
  ],
  [
    "a bust cut by the frame, before a wall and a table",
    inBust,
    () => RED,
    (_, y) => (y < 120 ? [200, 210, 230] : [90, 70, 40]),
  ],
])("cuts out %s", (_, inShape, subjectAt, groundAt) => {
  const image = photo((x, y) => (inShape(x, y) ? subjectAt : groundAt)(x, y));
  const { data } = cutOut(image);
  const wanted = image.data.map((value, at) =>
    at % 4 < 3 || inShape((at >> 2) % WIDTH, Math.floor(at / 4 / WIDTH)) ? value : 0,
  );
  expect(data.filter((value, at) => value !== wanted[at]).length).toBeLessThan(100);
});

test.each([
  ["a landscape", photo((x, y) => (y < 80 + 15 * Math.sin(x / 25) ? [120 + y, 170 + y / 2, 240] : GREEN))],
  ["a closed line on paper", photo((x, y) => Array(3).fill(inDisc(x, y, 60) && !inDisc(x, y, 55) ? 30 : 220))],
  [
    "an open line on paper",
    photo((x, y) => Array(3).fill(Math.abs(y - 90 - 40 * Math.sin(x / 15)) < 5 && Math.abs(x - 120) < 90 ? 30 : 220)),
  ],
  ["one pixel", photo(() => RED, 1, 1)],
])("finds no subject in %s", (_, image) => {
  expect(cutOut(image)).toBeUndefined();
});
