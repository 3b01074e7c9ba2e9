import { describe, expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { domino, puzzleOf, randomPicture } from "../support/nonogram.js";
import { openStudio, openWith, PHONE } from "./studio.js";

const PLAY = "nonogram/play";
const [INK, QUIET, HINT] = ["#1f2933", "#7b8591", "#c27400"];
/** Wider than it is high, and with an empty row. */
const FLAG = puzzleOf(["####.", "#..##", ".....", "##..#"]);
const LARGE = puzzleOf(randomPicture(new Random(1), 70, 70, 0.85));

const expectMarks = (studio, marks) => studio.expectSaved(PLAY, { marks });

async function fillIn(studio, picture) {
  for (const [row, text] of picture.entries()) {
    for (const run of text.matchAll(/#+/g))
      await studio.board.drag([
        [row, run.index],
        [row, run.index + run[0].length - 1],
      ]);
  }
}

describe("winning", () => {
  test("the studio opens on a puzzle, which hints alone can finish", async () => {
    const studio = await openStudio();
    await studio.expectText("main", /Boat10 × 10 · easy/);
    const result = studio.page.getByRole("status", { name: "Result" });
    for (let presses = 0; presses < 1000 && !(await result.textContent()); presses++) await studio.press("h");
    await studio.expectStatus("Result", /Solved/);
  });

  test("a puzzle that is not square is won without crossing any blank", async () => {
    const studio = await openWith(PLAY, FLAG);
    await fillIn(studio, ["####.", "#..##", ".....", "##..."]);
    await expectMarks(studio, ["####?", "#??##", "?????", "##???"]);
    await studio.expectStatus("Result", /^$/);
    await studio.board.click([3, 4]);
    await studio.expectStatus("Result", /Solved/);
  });

  test("a second solution is no mistake, and wins", async () => {
    const studio = await openWith(PLAY, { goal: ["#.", ".#"] });
    await studio.click("Hint");
    await studio.expectStatus("Advice", /more than one solution/);
    await studio.board.click([0, 1]);
    await studio.click("Check");
    await studio.expectStatus("Advice", /No mistakes/);
    await studio.board.click([1, 0]);
    await studio.expectStatus("Result", /Solved/);
  });

  test("by keyboard alone, from the top of the page", async () => {
    const studio = await openWith(PLAY, { goal: ["###", "..r", "#.."] });
    const hasFocus = () => studio.board.canvas.evaluate((canvas) => canvas === document.activeElement);
    for (let tabs = 0; tabs < 20 && !(await hasFocus()); tabs++) await studio.press("Tab");
    await studio.expectText(".readout", /open Row 1: 3 Column 1: 1 1/);
    await studio.page.keyboard.down("Space");
    await studio.press("ArrowRight", "ArrowRight");
    await studio.page.keyboard.up("Space");
    await studio.press("ArrowDown", "2", "Enter", "ArrowLeft", "x", "ArrowLeft", "x", "Control+z");
    await expectMarks(studio, ["###", "?.r", "???"]);
    await studio.press("ArrowDown", "1", "Space");
    await studio.expectStatus("Result", /Solved/);
  });

  test("a colour puzzle with an empty inner line", async () => {
    const studio = await openWith(PLAY, { colors: { r: { name: "red" } }, goal: ["#r", "..", "r#"] });
    await fillIn(studio, ["#.", "..", ".#"]);
    await studio.pick("Red");
    await fillIn(studio, [".#", "..", "#."]);
    await studio.expectStatus("Result", /Solved/);
  });
});

describe("the mouse", () => {
  test("left fills, right crosses, the same again clears, and each stroke is one step to undo", async () => {
    const studio = await openWith(PLAY, FLAG);
    await studio.board.click([0, 2], "right");
    await studio.board.drag([
      [0, 0],
      [0, 4],
    ]);
    await expectMarks(studio, ["##.##", "?????", "?????", "?????"]);
    expect(await studio.board.colorsAt([0, 0])).toHaveProperty([INK]);
    await studio.board.drag([
      [0, 1],
      [0, 3],
    ]);
    await expectMarks(studio, ["#?.?#", "?????", "?????", "?????"]);
    await studio.press("Control+z", "Control+z");
    await expectMarks(studio, ["??.??", "?????", "?????", "?????"]);
    await studio.click("Redo");
    await expectMarks(studio, ["##.##", "?????", "?????", "?????"]);
  });

  test("a drag keeps to its line, shows its length, and can be drawn back", async () => {
    const studio = await openWith(PLAY, FLAG);
    const meanwhile = () => studio.expectText(".readout", /a drag of 3 cells/);
    await studio.board.drag(
      [
        [0, 0],
        [0, 1],
        [2, 4],
        [3, 2],
      ],
      { meanwhile },
    );
    await expectMarks(studio, ["###??", "?????", "?????", "?????"]);
  });

  test("a wobble at the start of a drag does not set its direction", async () => {
    const studio = await openWith(PLAY, FLAG);
    await studio.board.drag([
      [1.4, 0],
      [1.6, 0.2],
      [1.4, 2],
      [1, 4],
    ]);
    await expectMarks(studio, ["?????", "#####", "?????", "?????"]);
  });

  test("an undo in mid-drag is not overruled by the drag", async () => {
    const studio = await openWith(PLAY, FLAG);
    await studio.board.click([0, 0]);
    await studio.board.drag(
      [
        [1, 0],
        [1, 2],
      ],
      { meanwhile: () => studio.press("Control+z") },
    );
    await studio.board.click([3, 0]);
    await expectMarks(studio, ["?????", "?????", "?????", "#????"]);
  });

  test("a drag past the edge of a large grid scrolls it", async () => {
    const studio = await openWith(PLAY, LARGE);
    const { y } = await studio.board.layout();
    const meanwhile = () => studio.expectText(".readout", /a drag of 70 cells/);
    await studio.board.drag(
      [
        [0, 0],
        [y.last + 1, 0],
      ],
      { meanwhile },
    );
  });

  test("after a click on a tool, the arrows are for the grid", async () => {
    const studio = await openWith(PLAY, FLAG);
    await studio.pick("Cross");
    await studio.press("ArrowRight", "ArrowRight", "Space");
    await expectMarks(studio, ["?.???", "?????", "?????", "?????"]);
  });

  test("pencil marks count for nothing until they are kept, and givens cannot be changed", async () => {
    const studio = await openWith(PLAY, { goal: ["##", ".."], givens: ["#?", "??"] });
    await studio.board.click([0, 0], "right");
    await studio.click("Pencil");
    await studio.board.click([0, 1]);
    await studio.expectSaved(PLAY, { marks: ["#?", "??"], pencil: ["?#", "??"] });
    await studio.expectStatus("Result", /^$/);
    await studio.click("Keep pencil marks");
    await studio.expectStatus("Result", /Solved/);
  });
});

describe("touch", () => {
  test("a tap fills, a long press crosses, and the switch swaps them", async () => {
    const studio = await openWith(PLAY, FLAG, PHONE);
    await studio.board.touch([[[0, 0]], [[0, 1]], [[1, 3]]]);
    await studio.board.touch([[[2, 0]], [[2, 2]]], () => studio.expectText(".readout", /^crossed/i));
    await studio.page.getByRole("radio", { name: "Cross" }).tap();
    await studio.board.touch([[[3, 2]]]);
    await expectMarks(studio, ["####?", "?????", "...??", "??.??"]);
  });

  test("a pinch zooms, and paints nothing", async () => {
    const studio = await openStudio("#nonogram", PHONE);
    const before = await studio.board.layout();
    await studio.board.touch([
      [[4, 4]],
      [
        [4, 4],
        [5, 5],
      ],
      [
        [3, 3],
        [6, 6],
      ],
      [
        [2, 2],
        [7, 7],
      ],
    ]);
    expect((await studio.board.layout()).cell).toBeGreaterThan(2 * before.cell);
    expect(await studio.button("Undo").isDisabled()).toBe(true);
  });
});

describe("clues", () => {
  test("a repeated number is ticked off only once it is certain which it is", async () => {
    const studio = await openWith(PLAY, puzzleOf(["#...#...#"]));
    await studio.board.click([0, 4]);
    await studio.expectText(".readout", /Row 1: 1 1 1 Column 5: 1 done$/);
    await studio.board.click([0, 8]);
    await studio.expectText(".readout", /Row 1: 1 1 1 done Column/);
    await studio.board.click([0, 0]);
    await studio.expectText(".readout", /Row 1: 1 done 1 done 1 done/);
  });

  test("an empty line shows 0", async () => {
    const { board } = await openWith(PLAY, FLAG);
    const { cell, x, y } = await board.layout();
    expect(await board.colorsIn(x.start - x.gutter, y.origin + 2 * cell, x.gutter, cell)).toHaveProperty([QUIET]);
  });

  test("they stay in view on a large grid", async () => {
    const { board, page } = await openWith(PLAY, LARGE);
    await board.hover([3, 3]);
    await page.mouse.wheel(5000, 5000);
    await expect.poll(async () => (await board.layout()).y.last).toBe(70);
    const { x, y } = await board.layout();
    expect(y.first).toBeGreaterThan(0);
    expect(await board.colorsIn(x.start, y.start - 14, x.end - x.start, 12)).toHaveProperty([INK]);
    expect(await board.colorsIn(x.start - 18, y.start, 16, y.end - y.start)).toHaveProperty([INK]);
  });

  test("a long column clue gets its room, and where there is none, it scrolls and is given in full", async () => {
    const comb = (teeth) => puzzleOf(Array.from({ length: 2 * teeth }, (_, row) => (row % 2 ? "..." : "###")));
    const { y } = await (await openWith(PLAY, comb(12))).board.layout();
    expect(y.start - y.gutter).toBeGreaterThanOrEqual(0);
    expect(y.gutter).toBeGreaterThan(12 * 12);
    const studio = await openWith(PLAY, comb(40), PHONE);
    await studio.board.touch([[[-8, 1]], [[-5, 1]], [[-2, 1]]]);
    expect((await studio.board.layout()).y.gutterScroll).toBeGreaterThan(0);
    await studio.board.touch([[[1, 1]]]);
    await studio.expectText(".readout", /Column 2:( 1( done)?){40}$/);
  });
});

describe("help", () => {
  test("a hint comes by degrees, is drawn on the grid, and can be applied", async () => {
    const studio = await openWith(PLAY, puzzleOf(["####."]));
    await studio.click("Hint");
    await studio.expectStatus("Advice", /^Look at column \d\.$/);
    const column = Number(/\d/.exec(await studio.page.getByRole("status", { name: "Advice" }).textContent())) - 1;
    await studio.click("Which technique?");
    await studio.expectStatus("Advice", /Use \w+ line\.$/);
    expect(await studio.board.colorsAt([0, column])).not.toHaveProperty([HINT]);
    await studio.click("Why?");
    await studio.expectStatus("Advice", /Column \d: /);
    await studio.click("Show the cells");
    expect(await studio.board.colorsAt([0, column])).toHaveProperty([HINT]);
    await studio.click("Mark them");
    await expectMarks(studio, [[..."?????"].with(column, "####."[column]).join("")]);
  });

  test("a hint stays while it is being followed", async () => {
    const studio = await openWith(PLAY, puzzleOf(["###", "###", "###"]));
    await studio.click("Hint");
    await studio.expectStatus("Advice", /row 1/);
    await studio.board.click([0, 0]);
    await studio.expectStatus("Advice", /row 1/);
    await studio.board.click([2, 2]);
    await studio.expectStatus("Advice", /^$/);
  });

  test("a mistake is named by its place, marked by a shape, and can be taken back", async () => {
    const studio = await openWith(PLAY, FLAG);
    await studio.board.click([2, 1]);
    await studio.click("Check");
    await studio.expectStatus("Advice", /1 mark is wrong: \(row 3, column 2\)/);
    expect(Object.keys(await studio.board.colorsAt([2, 1]))).toEqual(
      expect.arrayContaining([INK, "#d1242f", "#ffffff"]),
    );
    await studio.board.hover([2, 1]);
    await studio.expectText(".readout", /wrong/);
    await studio.click("Take it back");
    await expectMarks(studio, Array(4).fill("?????"));
  });

  test("clues without a solution are blamed, not the player", async () => {
    const studio = await openWith(PLAY, { rows: [[1], [1]], columns: [[1], []] });
    await studio.click("Hint");
    await studio.expectStatus("Advice", /The puzzle is at fault.*row clues fill 2 cells/);
    await studio.click("Find the typo");
    await studio.expectStatus("Verdict", /likely a typo/);
  });

  test("a long search shows, leaves the page alive, and can be stopped", async () => {
    const studio = await openWith(PLAY, domino(30));
    await studio.click("Hint");
    await studio.expectMessage(/Thinking/);
    await studio.board.click([0, 0], "right");
    await studio.expectText(".readout", /crossed/i);
    await studio.click("Stop");
    await expect.poll(() => studio.page.locator(".message").count()).toBe(0);
    await studio.click("Open");
    await studio.click(/^Cat/);
    await studio.expectText("main", /15 × 15 · easy/);
  });
});

test("a generated puzzle has the order's size and grade, and the next is like it", async () => {
  const studio = await openStudio();
  await studio.click("Open");
  await studio.setNumber("Width", 30);
  await studio.setNumber("Height", 22);
  await studio.field("Grade").selectOption("Medium");
  await studio.click("Generate");
  await studio.expectText("main", /30 × 22 · medium/);
  await expect.poll(() => studio.saved(PLAY)).toBeDefined();
  const { puzzle } = await studio.saved(PLAY);
  await studio.click("New puzzle");
  await expect.poll(async () => (await studio.saved(PLAY))?.puzzle ?? puzzle).not.toEqual(puzzle);
  await studio.expectText("main", /30 × 22 · medium/);
});
