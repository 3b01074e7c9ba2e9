import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse, piecesOf } from "../../src/interlock/index.js";
import { playPlan } from "../support/browser.js";
import { firstOverlap, packedXmpuzzle } from "../support/interlock.js";
import { openStudio, openWith, PHONE } from "./studio.js";

const [PLAY, DESIGN] = ["interlock/play", "interlock/design"];
const [HOOK, CUBE, MAZE, KNOT] = ["hook", "cube", "maze", "three-locked"].map(
  (name) => parse(readFileSync(`examples/interlock/${name}.txt`))[0],
);
const ARROW = "#b3001b";
/** The table has three free cells around the puzzle. */
const onTable = (cells) => cells.map(([row, column]) => [row + 3, column + 3]);
const scenery = (studio) => studio.page.locator(".scenery canvas[data-offsets]");
const expectChangeFrom = (studio, picture) =>
  expect.poll(async () => picture.equals(await scenery(studio).screenshot()), { timeout: 60_000 }).toBe(false);

describe("dragging", () => {
  test("a piece stops at another, slides where there is room, and comes off", async () => {
    const studio = await openWith(PLAY, HOOK);
    const meanwhile = async () => {
      await studio.expectText(".readout", /piece B, blocked by A/);
      expect(await studio.board.colorsAt([4, 5])).toHaveProperty([ARROW]);
    };
    await studio.board.drag(
      onTable([
        [1, 1],
        [1, 5],
      ]),
      { meanwhile },
    );
    await studio.expectSaved(PLAY, { moves: [{ pieces: ["B"], direction: "right", distance: 1 }] });
    await studio.reload();
    await studio.board.drag(
      onTable([
        [1, 2],
        [3, 2],
      ]),
    );
    await studio.expectStatus("Advice", /Apart.*2 moves/);
    await studio.click("Undo");
    await studio.expectStatus("Progress", /^1 move$/);
  });

  test("several drags along one line are one move", async () => {
    const studio = await openWith(PLAY, { grid: ["AAAAAA", "AB...A", "AAAA.."] });
    for (const column of [1, 2, 3])
      await studio.board.drag(
        onTable([
          [1, column],
          [1, column + 1],
        ]),
      );
    await studio.board.drag(
      onTable([
        [1, 4],
        [2, 4],
      ]),
    );
    await studio.expectStatus("Advice", /It took you 2 moves/);
  });

  test("by touch, and by keyboard", async () => {
    const phone = await openWith(PLAY, HOOK, PHONE);
    await phone.board.touch(
      onTable([
        [1, 1],
        [1, 2],
        [3, 2],
      ]).map((cell) => [cell]),
    );
    await phone.expectStatus("Advice", /Apart/);
    const studio = await openWith(PLAY, HOOK);
    await studio.board.layout();
    await studio.press(...Array(5).fill("ArrowRight"), ...Array(4).fill("ArrowDown"));
    await studio.page.keyboard.down("Space");
    await studio.press("ArrowRight", "ArrowDown");
    await studio.page.keyboard.up("Space");
    await studio.expectStatus("Advice", /Apart/);
  });

  test("a piece pushes what is loose; what stays is still shown, and what came off is parted beside it", async () => {
    const studio = await openWith(PLAY, { grid: ["AAAAA", "ABC..", "AAAAA"] });
    await studio.board.drag(
      onTable([
        [1, 1],
        [1, 5],
      ]),
    );
    await studio.expectSaved(PLAY, { moves: [{ pieces: ["B", "C"], direction: "right", distance: null }] });
    await studio.expectStatus("Progress", /^1 move$/);
    await studio.board.hover([3, 3]);
    await studio.expectText(".readout", /piece A/);
    const button = await studio.button("Start over").boundingBox();
    await studio.board.drag(
      onTable([
        [1, 7],
        [0, 7],
      ]),
    );
    await studio.expectStatus("Advice", /Apart/);
    expect(await studio.button("Start over").boundingBox()).toEqual(button);
  });

  test("an unsteady drag is one move, and pieces that may stay together are named", async () => {
    const studio = await openWith(PLAY, { grid: ["ACB", "ACB"], groups: [["A", "C"]] });
    await studio.expectStatus("Verdict", /stay together: A and C\./);
    await studio.board.drag(
      onTable([
        [0, 2],
        [0, 3],
        [1, 3],
        [1, 4],
        [0, 4],
        [0, 5],
      ]),
    );
    await studio.expectStatus("Advice", /It took you 1 move\./);
  });
});

describe("the plan", () => {
  test("of a flat puzzle plays, and steps both ways", async () => {
    const studio = await openWith(PLAY, MAZE);
    await studio.page.getByRole("radio", { name: "Try it" }).focus();
    await studio.press("ArrowRight");
    await studio.expectStatus("Move", /^1\. Slide B left by 1/);
    await studio.expectText("label:has(:focus)", /Plan/);
    await studio.click("Next step");
    await expect.poll(() => scenery(studio).getAttribute("data-offsets")).toBe("[[0,0,0],[-1,0,0],[0,0,0]]");
    await studio.press("b");
    await expect.poll(() => scenery(studio).getAttribute("data-offsets")).toBe("[[0,0,0],[0,0,0],[0,0,0]]");
    const poses = await playPlan(studio.page);
    expect(poses.length).toBeGreaterThan(9);
    expect(firstOverlap(piecesOf(MAZE), poses)).toBeUndefined();
    await studio.expectAccessible();
  });

  test("keeps up with quick presses", async () => {
    const studio = await openWith(PLAY, MAZE);
    await studio.pick("Plan");
    await studio.expectStatus("Move", /^1\./);
    await studio.press(..."nnnn");
    expect(await studio.page.getByRole("status", { name: "Move" }).textContent()).toMatch(/^[45]\./);
    await studio.expectText(".stepper", /Step 4 of/);
  });

  test("of a solid is in 3D, which loads only then, and turns by pointer and by key", async () => {
    const studio = await openStudio("#interlock");
    await studio.expectStatus("Verdict", /Separable/);
    const scripts = [];
    studio.page.on("request", (request) => scripts.push(request.url()));
    await studio.click("Open");
    await studio.click(/^Cube/);
    expect(await scenery(studio).getAttribute("data-kind")).toBe("solid");
    expect(scripts.join()).toMatch(/solid-/);
    const first = await scenery(studio).screenshot();
    await scenery(studio).dragTo(scenery(studio), { targetPosition: { x: 200, y: 200 } });
    await expectChangeFrom(studio, first);
    await scenery(studio).press("ArrowLeft");
    const turned = await scenery(studio).screenshot();
    await studio.press("ArrowLeft");
    await expectChangeFrom(studio, turned);
    expect(firstOverlap(piecesOf(CUBE), await playPlan(studio.page))).toBeUndefined();
  });

  test("of a solid is an isometric drawing without WebGL", async () => {
    const setUp = (context) =>
      context.addInitScript(() => {
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind, options) {
          return kind === "2d" ? getContext.call(this, kind, options) : null;
        };
      });
    const studio = await openWith(PLAY, CUBE, { setUp });
    expect(await scenery(studio).getAttribute("data-kind")).toBe("isometric");
    const picture = () => scenery(studio).evaluate((canvas) => canvas.toDataURL());
    await studio.expectStatus("Move", /^1\./);
    const before = await picture();
    await playPlan(studio.page);
    expect(await picture()).not.toBe(before);
  });
});

test("a locked puzzle shows what hooks what, and a partly locked one has a plan too", async () => {
  const studio = await openWith(PLAY, KNOT);
  await studio.expectStatus("Verdict", /^Locked/);
  const all = await scenery(studio).screenshot();
  await studio.click("Going right, C runs into B");
  await expectChangeFrom(studio, all);
  await studio.expectAccessible();
  await studio.drop("partial.txt", "ABC\nBAC\n");
  await studio.expectStatus("Verdict", /^Partly locked · Level 1/);
  await studio.pick("Plan");
  await studio.expectStatus("Move", /and away/);
  await studio.pick("Hooks");
  await studio.expectText("[aria-label=Hooks]", /A runs into B/);
});

test("the rows and columns that a reason names are numbered in its picture", async () => {
  const setUp = (context) =>
    context.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.written = new Set();
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        window.written.add(text);
        fillText.call(this, text, ...place);
      };
    });
  const studio = await openWith(PLAY, { grid: [".....", ".....", "..AAA", "..ABA", "..AAA"] }, { setUp });
  await studio.expectStatus("Verdict", /row 4 has A on both sides/);
  await expect.poll(() => studio.page.evaluate(() => [...window.written].sort().join(""))).toMatch(/^345[A-Z]/);
  await studio.pick("Try it");
  await studio.expectStatus("Verdict", /never part: A and B\. Hooks shows why/);
});

describe("design", () => {
  test("moving the pieces stops at the edge, and a second layer moves no field", async () => {
    const studio = await openWith(DESIGN, { grid: ["AAB.", "...."] });
    for (const way of ["right", "right", "up", "down"])
      await studio.button(`Move the pieces ${way}`).dispatchEvent("click");
    await studio.expectSaved(DESIGN, { layers: [["....", ".AAB"]] });
    await studio.expectStatus("Verdict", /Separable/);
    const field = await studio.field("Layers").last().boundingBox();
    await studio.setNumber("Layers", 2);
    await scenery(studio).waitFor();
    expect(await studio.field("Layers").last().boundingBox()).toEqual(field);
  });

  test("the verdict and the level follow each stroke", async () => {
    const studio = await openWith(DESIGN, { grid: ["AAAA", "A..A", "AA.."] });
    await studio.pick("New piece B");
    await studio.board.click([1, 1]);
    await studio.expectStatus("Verdict", /Separable · Level 2/);
    await studio.press("1");
    await studio.board.click([2, 2]);
    await studio.expectStatus("Verdict", /^Locked/);
    expect(await studio.board.colorsAt([1, 1])).toHaveProperty([ARROW]);
    await studio.field("Pieces may be lifted out").check();
    await studio.expectStatus("Verdict", /Separable · Level 1/);
    await studio.press("Control+z", "Control+z");
    await studio.click("Play it");
    await studio.expectSaved(PLAY, { puzzle: { grid: HOOK.grid } });
  });

  test("a solid is painted layer by layer, beside its picture", async () => {
    const studio = await openWith(DESIGN, { grid: ["AB", "BA"] }, PHONE);
    await studio.setNumber("Layers", 2);
    await studio.click("Layer behind");
    await studio.board.touch([[[0, 0]], [[0, 1]]]);
    await studio.expectSaved(DESIGN, {
      layers: [
        ["AB", "BA"],
        ["AA", ".."],
      ],
    });
    await studio.expectStatus("Verdict", /Separable/);
    expect(await scenery(studio).getAttribute("data-kind")).toBe("solid");
    await studio.expectAccessible();
  });

  test("the brush keeps its piece while others come and go, and undo does not unwind an earlier design", async () => {
    const studio = await openWith(DESIGN, { grid: ["AB..", "...."] });
    await studio.pick("New piece C");
    await studio.board.click([0, 1], "right");
    await studio.board.click([1, 3]);
    await studio.expectSaved(DESIGN, { layers: [["A...", "...C"]] });
    await studio.click("New");
    await studio.board.click([0, 0]);
    await studio.press(...Array(6).fill("Control+z"));
    await studio.click("Open");
    await studio.click(/^Untitled, 4 × 2/);
    await studio.expectSaved(DESIGN, { layers: [["A...", "...C"]] });
  });

  test("names and groups survive editing", async () => {
    const studio = await openWith(DESIGN, { grid: ["🔑BC", "B🔑."], groups: [["🔑", "B", "C"]] });
    await studio.board.click([0, 2], "right");
    await studio.expectStatus("Verdict", /^Separable/);
    await studio.click("Export");
    const [exported] = parse((await studio.download("JSON")).bytes);
    expect([piecesOf(exported).map(({ name }) => name), exported.groups]).toEqual([["🔑", "B"], [["🔑", "B"]]]);
  });
});

test("a puzzle is generated to order, and an order that takes long can be stopped", async () => {
  const studio = await openStudio("#interlock");
  await studio.click("Open");
  await studio.setNumber("Level", 99);
  await studio.click("Generate");
  await studio.page.getByText("Stop to take the nearest so far.").waitFor();
  await studio.click("Stop");
  await studio.expectMessage(/nearest to your order so far/);
  await studio.click("Open");
  await studio.setNumber("Level", 2);
  await studio.click("Generate");
  await studio.expectStatus("Verdict", /Level 2\./);
});

test("files: a BurrTools file opens, a bad one leaves the work alone, and links and drawings come out", async () => {
  const studio = await openStudio();
  await studio.drop(
    "pair.xmpuzzle",
    packedXmpuzzle({
      shapes: [['x="1" y="1" z="1"', "#"]],
      supplies: '<shape id="0" count="2"/>',
      assemblies: ["0 0 0 0 1 0 0 0"],
    }),
  );
  await studio.expectStatus("Verdict", /Separable/);
  await studio.drop("hook.json", JSON.stringify({ ...HOOK, title: "Hook" }));
  await studio.expectText("h1", /Hook/);
  await studio.drop("ragged.txt", "AAB\nAB\n");
  await studio.expectMessage(/Cannot open ragged.txt, line 2/);
  await studio.expectText("h1", /Hook/);
  await studio.click("Export");
  await studio.pick("Plan");
  expect(String((await studio.download("SVG")).bytes)).toContain("Slide B right");
  expect(String((await studio.download("PDF")).bytes)).toMatch(/^%PDF/);
  expect(String((await studio.download("Text")).bytes)).toBe("AAAA\nAB.A\nAA..\n");
  await studio.press("Escape");
  await (await openStudio(await studio.shareLink())).expectText("h1", /Hook/);
});
