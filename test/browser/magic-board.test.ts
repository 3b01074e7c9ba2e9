import { expect, test } from "vitest";
import { ableToUnlock } from "../../src/magic-board/index.js";
import { openStudio, openWith, PHONE } from "./studio.js";

const [PLAY, DESIGN] = ["magic-board/play", "magic-board/design"];
const [LEGAL, SAFE, WRONG] = ["#0f7b7b", "#c27400", "#d1242f"];
/** Unlocked by (0, 0), (0, 2), (1, 2), (1, 1). */
const STAIR = { title: "Stair", board: ["#.#", ".##"] };
const CORNER = { board: ["####", "#...", "#...", "#..."] };

test("the sign and the legal moves follow the turns, an illegal move is refused, and the last diamond wins", async () => {
  const studio = await openWith(PLAY, STAIR);
  await studio.board.click([0, 0]);
  await studio.expectStatus("Turn", /along row 1 3 left/);
  await studio.page.mouse.move(0, 0);
  expect(await studio.board.colorsAt([0, 2])).toHaveProperty([LEGAL]);
  expect(await studio.board.colorsAt([1, 2])).not.toHaveProperty([LEGAL]);
  await studio.board.click([1, 1]);
  await studio.expectStatus("Advice", /must be in row 1/);
  await studio.board.click([0, 2]);
  await studio.expectStatus("Turn", /along column 3/);
  await studio.reload();
  await studio.board.click([1, 2]);
  await studio.board.click([1, 1]);
  await studio.expectStatus("Advice", /Unlocked/);
  await studio.board.click([0, 2]);
  await studio.expectSaved(PLAY, {
    marks: [
      [0, 0],
      [0, 2],
    ],
  });
});

test("by touch, and by keyboard", async () => {
  const phone = await openWith(PLAY, { board: ["##"] }, PHONE);
  for (const column of [1, 0]) await phone.board.touch([[[0, column]]]);
  await phone.expectStatus("Advice", /Unlocked/);
  const studio = await openWith(PLAY, STAIR);
  await studio.board.layout();
  await studio.press("ArrowRight", "Space", "End", "Space", "ArrowDown", "Space", "ArrowLeft", "Space");
  await studio.expectStatus("Advice", /Unlocked/);
});

test("a hint marks the safe diamonds, or the wrong turn", async () => {
  const studio = await openWith(PLAY, STAIR);
  await studio.click("Hint");
  await studio.expectStatus("Advice", /Start at \(row 1, column 1\) or \(row 2, column 2\)/);
  expect(await studio.board.colorsAt([1, 1])).toHaveProperty([SAFE]);
  for (const cell of [
    [0, 2],
    [0, 0],
  ])
    await studio.board.click(cell);
  await studio.expectStatus("Advice", /No move is left/);
  await studio.press("h");
  await studio.expectStatus("Advice", /A wrong turnStep 1/);
  expect(await studio.board.colorsAt([0, 2])).toHaveProperty([WRONG]);
  await studio.expectAccessible();
  await studio.click("Go back there");
  await studio.expectStatus("Turn", /Start at any/);
});

test("a wrong turn is shown without the later steps, and the diamond that the hint recommends can be taken", async () => {
  const studio = await openWith(PLAY, STAIR);
  for (const column of [2, 0]) await studio.board.click([0, column]);
  await studio.click("Hint");
  await studio.expectStatus("Advice", /later steps are hidden/);
  await studio.expectStatus("Turn", /Take a ticked diamond/);
  await studio.board.hover([0, 0]);
  await studio.expectText(".readout", /^diamond, safe/);
  await studio.click("Play on");
  await studio.expectStatus("Turn", /2 left/);
  await studio.click("Hint");
  await studio.expectStatus("Advice", /A wrong turn/);
  await studio.board.click([1, 1]);
  await studio.expectSaved(PLAY, { marks: [[1, 1]] });
});

test("the solution plays to its end", async () => {
  const studio = await openWith(PLAY, STAIR);
  await studio.pick("Solution");
  await studio.expectStatus("Verdict", /^YES/);
  await studio.click("Play");
  await studio.expectText(".stepper", /Step 4 of 4/);
  await studio.board.hover([0, 2]);
  await studio.expectText(".readout", /step [23]/);
  await studio.expectAccessible();
});

test("the reason for NO is on the board, and so are the fewest strokes", async () => {
  const studio = await openWith(PLAY, CORNER);
  await studio.pick("Solution");
  await studio.expectStatus("Verdict", /^NO.*odd number/);
  await studio.board.hover([1, 0]);
  await studio.expectText(".readout", /^diamond, odd row /);
  await studio.pick("Strokes");
  await studio.expectStatus("Verdict", /^4 strokes/);
  await studio.click("Last step");
  await studio.board.hover([3, 0]);
  await studio.expectText(".readout", /step [A-D]\d/);
});

test("in design, the verdict follows each stroke", async () => {
  const studio = await openStudio(`#${DESIGN}`);
  await studio.expectStatus("Verdict", /An empty board/);
  await studio.board.drag([
    [0, 0],
    [0, 1],
  ]);
  await studio.expectStatus("Verdict", /^YES/);
  await studio.board.click([3, 3]);
  await studio.expectStatus("Verdict", /^NO.*2 groups/);
  await studio.expectText(".readout", /group B/);
  await studio.click("Undo");
  await studio.setNumber("Width", 3);
  await studio.setNumber("Height", 1);
  await studio.click("Play it");
  await studio.expectSaved(PLAY, { puzzle: { board: ["##."] } });
});

test("a board is generated to order; an order that cannot be met, or a bad file, leaves the work alone", async () => {
  const studio = await openWith(PLAY, STAIR);
  await studio.drop("bad.txt", "##\n#x\n");
  await studio.expectMessage(/Cannot open bad.txt, line 2, column 2/);
  await studio.click("Open");
  await studio.setNumber("Diamonds", 50);
  await studio.click("Generate");
  await studio.expectMessage(/Cannot make that puzzle/);
  await studio.expectText("h1", /Stair/);
  await studio.setNumber("Diamonds", 20);
  await studio.click("Generate");
  await studio.expectStatus("Turn", /20 left/);
  await studio.click("Export");
  expect(
    ableToUnlock(
      String((await studio.download("Text")).bytes)
        .trim()
        .split("\n"),
    ),
  ).toBe("YES");
  expect(String((await studio.download("PDF")).bytes)).toMatch(/^%PDF/);
  await studio.press("Escape");
  await (await openStudio(await studio.shareLink())).expectStatus("Turn", /20 left/);
});
