import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openStudio, openWith, PHONE } from "./studio.js";

const SOLVE = "nonogram/solve";
const BOAT = JSON.parse(readFileSync("examples/nonogram/boat.json", "utf8"));
const typed = (clues) => clues.map((clue) => clue.join(" ")).join("\n");

async function paste(studio, text) {
  await studio.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await studio.field("Rows").click();
  await studio.press("Control+v");
}

test("typed clues have running totals, and the likely typo is marked and corrected", async () => {
  const studio = await openStudio(`#${SOLVE}`);
  await studio.field("Rows").click();
  await studio.page.keyboard.type(typed(BOAT.rows.with(8, [7])));
  await studio.expectText(".clue-field p", /^10 rows · 53 filled\n0 columns/);
  await studio.press("Tab");
  await studio.page.keyboard.type("1 1/2 2/3 3/");
  await studio.expectStatus("Verdict", /Some clues are missing.*53 cells.*12/);
  await studio.page.keyboard.type(typed(BOAT.columns.slice(3)));
  await studio.expectStatus("Verdict", /Row 9 may be 8, not 7/);
  await studio.expectText(".marked", /^!7\n!4\n!4$/);
  await studio.expectAccessible();
  await studio.click(/^Row 9: 7 → 8/);
  await studio.expectStatus("Verdict", /^Solved, if/);
  expect(await studio.field("Rows").inputValue()).toBe(typed(BOAT.rows));
});

test("a missing line is put back", async () => {
  const studio = await openStudio(`#${SOLVE}`);
  await studio.field("Rows").fill(typed(BOAT.rows.toSpliced(7, 1)));
  await studio.field("Columns").fill(typed(BOAT.columns));
  await studio.click(/^A row may be missing after row 7/);
  await studio.expectStatus("Verdict", /^Solved, if/);
  expect(await studio.field("Rows").inputValue()).toBe(typed(BOAT.rows));
});

test("a line that cannot be read is named, and what was typed survives a reload", async () => {
  const studio = await openStudio(`#${SOLVE}`, PHONE);
  await studio.field("Rows").fill("1\n2 oops");
  await studio.reload();
  await studio.expectStatus("Verdict", /Row 2 cannot be read.*"oops"/);
  await studio.click("Share");
  await studio.expectMessage(/nothing to share yet: Row 2/);
});

test("a paste fills one side, or both if it is a whole puzzle", async () => {
  const studio = await openStudio(`#${SOLVE}`, { permissions: ["clipboard-read", "clipboard-write"] });
  await paste(studio, "1: 2,1\r\n3\t1r\r\n");
  await studio.expectText(".clue-field p", /^2 rows · 7 filled\n0 columns/);
  await paste(studio, `Columns\n${typed(BOAT.columns)}\n\nRows\n${typed(BOAT.rows)}`);
  await studio.expectStatus("Verdict", /One solution/);
  expect(await studio.field("Columns").inputValue()).toBe(typed(BOAT.columns));
});

test("a hint from one's marks, the steps, and the answer", async () => {
  const studio = await openWith(SOLVE, BOAT);
  await studio.expectStatus("Verdict", /One solution/);
  await studio.board.click([0, 0]);
  await studio.click("Hint");
  await studio.expectStatus("Advice", /wrong: \(row 1, column 1\)/);
  await studio.pick("Steps");
  await studio.expectStatus("Step", /^Full lineRow [68]/);
  await studio.click("Next step");
  await studio.expectText(".stepper", /Step 2 of/);
  await studio.board.hover([0, 4]);
  await studio.expectText(".readout", /^open/i);
  await studio.click("Last step");
  await studio.expectStatus("Step", /Solved in \d+ steps/);
  await studio.expectAccessible();
  await studio.pick("Answer");
  await studio.board.hover([0, 4]);
  await studio.expectText(".readout", /^filled/i);
});

test("an ambiguous puzzle says so, and shows two solutions", async () => {
  const studio = await openWith(SOLVE, { rows: [[1], [1]], columns: [[1], [1]] });
  await studio.expectStatus("Verdict", /Several solutions/);
  await studio.pick("Steps");
  await studio.expectStatus("Step", /more than one solution/);
  await studio.pick("Answer");
  const first = await studio.board.colorsAt([0, 0]);
  await studio.pick("Another");
  expect(await studio.board.colorsAt([0, 0])).not.toEqual(first);
});

test("a slash in the middle leaves the caret there, and one side with an empty line is not taken for two", async () => {
  const studio = await openStudio(`#${SOLVE}`, { permissions: ["clipboard-read", "clipboard-write"] });
  await paste(studio, "3\n1 1\n\n1 1\n3");
  await studio.expectText(".clue-field p", /^5 rows/);
  await studio.press("Control+Home", "End");
  await studio.page.keyboard.type("/5");
  expect(await studio.field("Rows").inputValue()).toBe("3\n5\n1 1\n\n1 1\n3");
});

test("a player's marks come along from Play, and on a phone a hint brings the grid to the front", async () => {
  const studio = await openWith("nonogram/play", BOAT, PHONE);
  await studio.board.touch([[[0, 0]]]);
  await studio.click("Solve");
  await studio.field("Rows").waitFor();
  await studio.click("Hint");
  await studio.expectStatus("Advice", /wrong/);
  await expect.poll(() => studio.board.canvas.isVisible()).toBe(true);
});

test("every suspect can be shown and marked, and a correction among several stays in doubt", async () => {
  const studio = await openWith(SOLVE, { rows: [[1], [1], [1], [1], [1]], columns: [[1], [1], [1], [1], []] });
  await studio.click(/^Show all/);
  await expect.poll(() => studio.page.locator(".marked").count()).toBe(10);
  await studio.click(/^Column 5: 0 → 1/);
  await studio.expectStatus("Verdict", /^Several solutions/);
  await studio.field("Rows").fill("2\n2\n2\n2\n2");
  await studio.field("Columns").fill("5\n4");
  await studio.click(/^Column 2: 4 → 5/);
  await studio.expectSaved(SOLVE, { columns: "5\n5" });
  await studio.reload();
  await studio.expectStatus("Verdict", /if these clues are right/);
  await studio.click("It matches my source");
  await studio.expectStatus("Verdict", /^One solution/);
});

test("a mended mistake is not named, and other clues do not inherit the marks and the title", async () => {
  const studio = await openWith(SOLVE, BOAT);
  await studio.expectStatus("Verdict", /One solution/);
  for (const column of [0, 9]) await studio.board.click([0, column]);
  await studio.click("Check");
  await studio.expectStatus("Advice", /2 marks are wrong/);
  await studio.click("Undo");
  await studio.expectStatus("Advice", /1 mark is wrong: \(row 1, column 1\)\./);
  for (const [rows, columns, title, advice] of [
    ["10\n".repeat(5) + "0\n".repeat(5), "5\n".repeat(10), /^Your clues$/, /No mistakes/],
    [typed(BOAT.rows), typed(BOAT.columns), /^Boat$/, /1 mark is wrong/],
  ]) {
    await studio.field("Rows").fill(rows);
    await studio.field("Columns").fill(columns);
    await studio.expectText("h1", title);
    await studio.board.hover([0, 0]);
    await studio.expectText(".readout", title.test("Boat") ? /^filled/i : /^open/i);
    await studio.click("Check");
    await studio.expectStatus("Advice", advice);
  }
});

test("a box takes a whole puzzle or one list in any layout, and tells of a blank first line", async () => {
  const studio = await openStudio(`#${SOLVE}`, { permissions: ["clipboard-read", "clipboard-write"] });
  for (const [text, rows, columns] of [
    ["Corner\n\n2\n1\n\n2\n1", "2\n1", "2\n1"],
    ["Rows\tColumns\n3\t2\n1 1\t1 1\n2\t3", "3\n1 1\n2", "2\n1 1\n3"],
    ["[[1],[2]]\n[[2],[1]]", "1\n2", "2\n1"],
    ["My cat\nRows:\n1. 3\n2. 1 1", "3\n1 1", ""],
    ["cols = [[4], [1, 2]]", "", "4\n1, 2"],
    ["\n5\n2 2", "5\n2 2", ""],
  ]) {
    await paste(studio, text);
    await studio.expectSaved(SOLVE, { rows, columns });
    await studio.click("New");
  }
  await studio.field("Rows").fill("\n1");
  await studio.expectText("[role=note]", /blank first line counts as an empty row/);
});
