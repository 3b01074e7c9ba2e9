import { describe, expect, test } from "vitest";
import { drawPng, generate, grade, make } from "../index.js";

const PICTURE = ["####.", "##...", "#....", "###.#"];

function imageOf(width, height, colorAt) {
  const data = new Uint8Array(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++)
    data.set(colorAt(pixel % width, Math.floor(pixel / width)), 4 * pixel);
  return { width, height, data };
}

const enlarged = (scale, ink = [0, 0, 0, 255], ground = [255, 255, 255, 255]) =>
  imageOf(Math.round(5 * scale), Math.round(4 * scale), (x, y) =>
    PICTURE[Math.floor(y / scale)][Math.floor(x / scale)] === "#" ? ink : ground,
  );

describe("pixel art", () => {
  test.each([1, 2, 7, 10.5])("keeps its pixels at %d times its size", async (scale) => {
    expect(await make(enlarged(scale))).toMatchObject({ goal: PICTURE, changed: [], verdict: "fair" });
  });

  test("takes transparency for background, even under white", async () => {
    expect(await make(enlarged(3, [255, 255, 255, 255], [0, 0, 0, 0]))).toMatchObject({
      goal: PICTURE,
      colors: { "#": { rgb: "#ffffff" } },
    });
  });

  test("comes back from our own PNG, colours and all", async () => {
    const puzzle = generate({ width: 14, height: 11, colors: 3 }, { seed: 2 });
    expect(await make(await drawPng(puzzle))).toMatchObject({ goal: puzzle.goal, colors: puzzle.colors });
  });
});

describe("a photo", () => {
  const disc = imageOf(300, 200, (x, y) => {
    const shade = (x + y) % 20;
    return Math.hypot(x - 150, y - 100) < 80
      ? [x < 150 ? 200 : shade, shade, x < 150 ? shade : 200, 255]
      : [255 - shade, 250, 250, 255];
  });

  test("gets 30 cells along the longer side of its subject, in one colour", async () => {
    const { goal, grade: reached } = await make(disc);
    expect([Math.max(goal.length, goal[0].length), goal[15][15], goal[0][0], reached]).toEqual([
      30,
      "#",
      ".",
      grade({ goal }).grade,
    ]);
  });

  test("keeps its proportions in another shape, and only the colours that can be told apart", async () => {
    const { goal } = await make(disc, { width: 40, height: 20, colors: 2 });
    expect(goal[10]).toMatch(/^\.{10}(.)\1{9}(?!\1)(.)\2{9}\.{10}$/);
  });
});

test("a blank image is refused", async () => {
  await expect(make(imageOf(3, 3, () => [255, 255, 255, 255]))).rejects.toMatchObject({ code: "invalid-puzzle" });
});

test("white ink on transparency gets a ground that it shows on", async () => {
  const puzzle = await make(enlarged(3, [255, 255, 255, 255], [0, 0, 0, 0]));
  expect(puzzle.colors["."].rgb).toBe("#c8d4e0");
});

test("a threshold fills exactly what is darker", async () => {
  const image = imageOf(4, 1, (x) => [...Array(3).fill([0, 140, 255, 115][x]), 255]);
  expect((await make(image, { threshold: 0.5 })).goal).toEqual(["#..#"]);
});

test("a budget that ends while steering leaves the fair puzzle", async () => {
  const file = await drawPng(generate({ width: 12, height: 12 }, { seed: 1 }));
  const { goal, work } = await make(file);
  expect(await make(file, { grade: "extreme", maxWork: 2 * work })).toMatchObject({
    verdict: "fair",
    goal,
    reason: { kind: "work-limit" },
  });
});
