import { differenceEuclidean, oklab } from "culori";
import { describe, expect, test } from "vitest";
import { rounds } from "../../../test/support/long.js";
import { Random } from "../../core/random.js";
import { grade, make, repair } from "../index.js";

const [CLEAR, WHITE, BLACK] = [
  [0, 0, 0, 0],
  [255, 255, 255, 255],
  [25, 25, 25, 255],
];
const [YELLOW, RED, BROWN, BLUE] = [
  [255, 204, 77, 255],
  [221, 46, 68, 255],
  [120, 72, 40, 255],
  [60, 120, 220, 255],
];
const SIDE = 300;

/** Shapes are painted in order, in coordinates from 0 to 100. */
function picture(ground, ...shapes) {
  const data = new Uint8Array(4 * SIDE * SIDE);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    const [x, y] = [pixel % SIDE, Math.floor(pixel / SIDE)].map((at) => ((at + 0.5) * 100) / SIDE);
    const color = shapes.findLast(([covers]) => covers(x, y))?.[1] ?? ground;
    data.set(typeof color === "function" ? color(x, y) : color, 4 * pixel);
  }
  return { width: SIDE, height: SIDE, data, isNotPixelArt: true };
}
const disc = (left, top, radius) => (x, y) => Math.hypot(x - left, y - top) < radius;
const box = (left, top, right, bottom) => (x, y) => x > left && x < right && y > top && y < bottom;

const faceIn = (fur) =>
  picture(
    CLEAR,
    [disc(22, 20, 15), fur],
    [disc(78, 20, 15), fur],
    [disc(50, 56, 40), fur],
    [disc(35, 48, 2.2), BLACK],
    [disc(65, 48, 2.2), BLACK],
    [disc(50, 72, 9), RED],
  );
const HAMMER = picture(
  CLEAR,
  [(x, y) => Math.abs(x - y) < 7 && x + y > 40 && x + y < 185, YELLOW],
  [(x, y) => Math.abs(x + y - 45) < 12 && Math.abs(x - y) < 36, BLACK],
);

/** The cells of each group of like cells that touch, also by a corner. */
function groupsOf(goal, kindOf = (symbol) => symbol) {
  const left = new Set(goal.flatMap((text, row) => [...text].map((_, column) => `${row},${column}`)));
  const groups = [];
  for (const first of left) {
    const group = [first.split(",").map(Number)];
    left.delete(first);
    for (const [row, column] of group) {
      for (let step = 0; step < 9; step++) {
        const [y, x] = [row + Math.floor(step / 3) - 1, column + (step % 3) - 1];
        if (left.has(`${y},${x}`) && kindOf(goal[y][x]) === kindOf(goal[row][column])) {
          left.delete(`${y},${x}`);
          group.push([y, x]);
        }
      }
    }
    groups.push(group);
  }
  return groups;
}
const partsOf = (goal) => groupsOf(goal, (symbol) => symbol === ".").filter(([[y, x]]) => goal[y][x] !== ".").length;
const filledShare = (goal) => goal.join("").replaceAll(".", "").length / goal.join("").length;

describe("a face", () => {
  test.each([
    ["yellow", YELLOW, {}],
    ["brown", BROWN, {}],
    ["white", WHITE, {}],
    ["dark brown", [90, 60, 45, 255], {}],
    ["yellow", YELLOW, { style: "solid" }],
    ["brown", BROWN, { colors: 4 }],
    ["white", WHITE, { colors: 4 }],
  ])("in %s keeps its eyes and its symmetry (%j, %j)", async (_, fur, options) => {
    const { goal, verdict } = await make(faceIn(fur), { size: 20, ...options });
    const eyes = groupsOf(goal).filter((cells) => cells.length <= 2 && cells.every(([row]) => row >= 8 && row <= 10));
    expect([verdict, goal.length, eyes.length]).toEqual(["fair", 20, 2]);
    expect(goal.map((row) => [...row].reverse().join(""))).toEqual(goal);
  });

  test("is fuller in solid than in outline, and says which style it has", async () => {
    const [solid, outline] = await Promise.all(
      ["solid", "outline"].map((style) => make(faceIn(BROWN), { size: 20, style })),
    );
    expect([solid.style, outline.style]).toEqual(["solid", "outline"]);
    expect(filledShare(solid.goal)).toBeGreaterThan(1.4 * filledShare(outline.goal));
  });

  test("reaches a grade with few changes, or warns", async () => {
    const easy = await make(faceIn(YELLOW), { size: 20, grade: "easy" });
    expect([grade(easy).grade, easy.warnings]).toEqual(["easy", []]);
    expect(easy.changed.length).toBeLessThanOrEqual(4);
    const missed = await make(faceIn(BROWN), { size: 10, grade: "extreme" });
    expect([missed.changed, missed.warnings.map(({ kind }) => kind)]).toEqual([[], ["grade-missed"]]);
  });
});

describe("inks", () => {
  const flag = picture(
    CLEAR,
    [box(5, 20, 95, 80), BLACK],
    [box(8, 23, 36, 77), RED],
    [box(36, 23, 64, 77), BROWN],
    [box(64, 23, 92, 77), BLUE],
  );

  test("are the picture's own, with letters that suit them, and leave no fringe", async () => {
    const { goal, colors } = await make(flag, { size: 20, colors: 6 });
    expect(goal[6]).toMatch(/^r+n+b+$/);
    const sources = { r: "#dd2e44", n: "#784828", b: "#3c78dc" };
    for (const symbol of "rnb")
      expect(differenceEuclidean("oklab")(colors[symbol].rgb, sources[symbol])).toBeLessThan(0.06);
    // Red and blue are equally light in the picture.
    expect(Math.abs(oklab(colors.r.rgb).l - oklab(colors.b.rgb).l)).toBeGreaterThan(0.07);
  });

  test("come from a palette alone", async () => {
    const { goal, colors } = await make(flag, { size: 20, palette: "#FF0000, rgb(0, 0, 255), lime" });
    expect([goal[6][1], goal[6][18], colors.r, colors.b]).toEqual([
      "r",
      "b",
      { name: "red", rgb: "#ff0000" },
      { name: "blue", rgb: "#0000ff" },
    ]);
    expect(["#ff0000", "#0000ff", "#00ff00"]).toEqual(
      expect.arrayContaining(Object.values(colors).map(({ rgb }) => rgb)),
    );
  });

  test("leave white to the paper", async () => {
    const { colors } = await make(faceIn(WHITE), { size: 20, palette: ["white", "red", "black"] });
    expect(colors).toEqual({ r: { name: "red", rgb: "#ff0000" } });
  });

  test("keep every part of art that fills its frame, and a coloured ground", async () => {
    const { goal } = await make(picture(BLUE, [box(0, 40, 100, 60), YELLOW], [box(0, 80, 100, 100), RED]), {
      size: 10,
      colors: 3,
    });
    expect(new Set(goal.map((row) => row[5])).size).toBe(3);
    const { colors } = await make(picture(RED, [disc(50, 50, 30), WHITE]), { size: 10, colors: 3 });
    expect(colors["."].rgb).toBe("#dd2e44");
  });

  test("follow a smooth gradient", async () => {
    const dusk = picture(CLEAR, [disc(50, 50, 45), (_, y) => [250 - 2 * y, 200 - 2 * y, 60, 255]]);
    expect(Object.keys((await make(dusk, { size: 18, colors: 3 })).colors)).toHaveLength(3);
  });
});

test.each([10, 15, 25])("mending adds no speck beside a hammer of %d cells", async (size) => {
  const made = await make(HAMMER, { size });
  expect([made.verdict, partsOf(made.goal)]).toEqual(["fair", 1]);
  const stick = Array.from({ length: size }, (_, row) => `${".".repeat(row)}##`.padEnd(size + 1, "."));
  const { goal, changed } = repair({ goal: stick });
  const isNew = ([row, column]) => stick[row][column] === "." && goal[row][column] === "#";
  expect(changed.length).toBeGreaterThan(0);
  expect(groupsOf(goal).filter((cells) => cells.every(isNew))).toEqual([]);
});

test("a drawing on a white card with round corners is not turned into its negative", async () => {
  const { goal } = await make(picture(CLEAR, [disc(50, 50, 63), WHITE], [disc(50, 50, 20), BLUE]));
  expect(goal[15]).toMatch(/^#*\.{5,}#+\.{5,}#*$/);
});

test("a subject that reaches the first corner is not taken for the ground", async () => {
  const { goal } = await make(picture(CLEAR, [box(0, 0, 30, 90), YELLOW], [box(0, 60, 90, 90), YELLOW]), { size: 9 });
  expect([goal[0], goal[8]]).toEqual(["###......", "#########"]);
});

test("art that is half transparent all over is not blank", async () => {
  const faint = picture(CLEAR, [box(10, 10, 90, 90), [...RED.slice(0, 3), 110]], [box(40, 40, 60, 60), [0, 0, 0, 110]]);
  expect(filledShare((await make(faint, { size: 8, colors: 2 })).goal)).toBe(1);
});

test("a hairline on grey, unevenly lit paper is found", async () => {
  const shade = (depth) => (x, y) => [...Array(3).fill(depth * (220 - x / 2 - ((7 * x + 13 * y) % 5))), 255];
  const scan = picture(shade(1), [box(20, 30, 80, 70), shade(0.5)], [box(20.4, 30.4, 79.6, 69.6), shade(1)]);
  const { goal } = await make(scan, { size: 15, style: "detail" });
  expect([goal[0], goal[5]]).toEqual(["#".repeat(15), `#${".".repeat(13)}#`]);
});

test("a plain disc is a blob, and fine stripes are lost detail", async () => {
  const kindsOf = async (image) => (await make(image, { size: 10 })).warnings.map(({ kind }) => kind);
  const stripes = (x, y) => disc(50, 50, 45)(x, y) && x % 5 < 2;
  expect(await kindsOf(picture(CLEAR, [disc(50, 50, 45), RED]))).toEqual(["blob"]);
  expect(await kindsOf(picture(CLEAR, [disc(50, 50, 45), RED], [stripes, BLACK]))).toContain("detail-lost");
  expect(await kindsOf(faceIn(YELLOW))).toEqual([]);
});

test("any shapes, at any size, give a fair puzzle of that size", async () => {
  const random = new Random(7);
  const upTo = (most) => 1 + random.below(most);
  for (let round = 0; round < rounds(100, 10); round++) {
    const shape = () =>
      random.below(2) ? disc(upTo(99), upTo(99), 8 + upTo(30)) : box(upTo(45), upTo(45), 47 + upTo(55), 47 + upTo(55));
    const shapes = Array.from({ length: upTo(5) }, () => [shape(), random.pick([BLACK, YELLOW, RED, BLUE])]);
    const size = random.below(2) ? { size: 3 + upTo(13) } : { width: 3 + upTo(13), height: 3 + upTo(13) };
    const options = { ...size, colors: upTo(4), style: random.pick(["auto", "detail", "solid", "outline"]) };
    const made = await make(picture(random.pick([CLEAR, WHITE]), ...shapes), options);
    const [width, height] = [made.columns.length, made.rows.length];
    expect(size.size ? { size: Math.max(width, height) } : { width, height }).toEqual(size);
    expect(grade(made), JSON.stringify(options)).toMatchObject({ verdict: "unique", lineSolvable: true });
  }
});

test.each([
  [{ size: 0 }, "size"],
  [{ size: 10, width: 5, height: 5 }, "size"],
  [{ style: "cubist" }, "style"],
  [{ palette: "#12, red" }, "palette"],
  [{ palette: [] }, "palette"],
  [{ palette: "white" }, "palette"],
  [{ palette: "transparent" }, "palette"],
])("%j is refused", async (options, name) => {
  await expect(make(HAMMER, options)).rejects.toMatchObject({ code: "invalid-option", path: [name] });
});
