// Nothing is lost by one gesture, and work can be found again.
import { describe, expect, test } from "vitest";
import { linkTo, openStudio, openWith, StudioDriver } from "./studio.js";

const [PLAY, DESIGN] = ["nonogram/play", "nonogram/design"];
const CORNER = { title: "Corner", goal: ["##", "#."] };
const BAR = { title: "Bar", goal: ["###", "..."] };

async function begunGame() {
  const studio = await openWith(PLAY, CORNER);
  await studio.board.click([0, 0]);
  await studio.expectSaved(PLAY, { marks: ["#?", "??"] });
  return studio;
}

/** Corner is begun and left, and Bar is begun and shown. */
async function twoGames() {
  const studio = await begunGame();
  await studio.drop("bar.json", JSON.stringify(BAR));
  await studio.expectText("h1", /Bar/);
  await studio.board.click([0, 1]);
  await studio.expectSaved(PLAY, { marks: ["?#?", "???"] });
  return studio;
}

async function anotherTab(studio, fragment = `#${PLAY}`) {
  const other = new StudioDriver(await studio.page.context().newPage(), studio.address);
  await other.go(fragment);
  return other;
}

const savesOf = ({ page }, route) =>
  page.evaluate(
    (prefix) => Object.entries(localStorage).flatMap(([key, text]) => (key.startsWith(prefix) ? JSON.parse(text) : [])),
    `gridwright:${route}:`,
  );

const paste = ({ page }, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

describe("one gesture", () => {
  test("a double click on a bin deletes what can still be restored, also after a reload", async () => {
    const studio = await twoGames();
    await studio.click("Open");
    await studio.button(/^Delete Corner/).dblclick();
    await studio.expectText(".entry", /Corner.*deleted/);
    await studio.reload();
    await studio.click("Open");
    await studio.page.getByText("Deleted work").click();
    await studio.click("Restore");
    await studio.click(/^Corner/);
    await studio.expectSaved(PLAY, { marks: ["#?", "??"] });
  });

  test.each([
    ["Erase them", ["#?", "??"]],
    ["Keep pencil marks", ["##", "??"]],
  ])("a double click on %s hits nothing else", async (button, marks) => {
    const studio = await begunGame();
    await studio.press("p");
    await studio.board.click([0, 1]);
    await studio.button(button).dblclick({ delay: 60 });
    await studio.board.click([1, 1]);
    await studio.expectSaved(PLAY, { puzzle: { title: "Corner" }, marks, pencil: ["??", "?#"] });
  });

  test("Start over says what it has done, and can be undone after a reload", async () => {
    const studio = await begunGame();
    await studio.click("Start over");
    await studio.expectMessage(/Undo brings your marks back/);
    await studio.board.click([1, 1]);
    await studio.reload();
    await studio.press("Control+z", "Control+z");
    await studio.expectSaved(PLAY, { marks: ["#?", "??"] });
    await studio.reload();
    await studio.press("Control+y");
    await studio.expectSaved(PLAY, { marks: ["??", "??"] });
  });

  test("history belongs to one piece of work", async () => {
    const studio = await twoGames();
    await studio.click("Open");
    await studio.click(/^Corner/);
    await studio.expectText("h1", /Corner/);
    await studio.press("Control+z", "Control+z");
    await studio.expectSaved(PLAY, { puzzle: { title: "Corner" }, marks: ["??", "??"] });
    expect((await savesOf(studio, PLAY)).map(({ state }) => state.marks)).toContainEqual(["?#?", "???"]);
  });

  test.each([
    [DESIGN, { goal: ["#.##", "####"] }, { goal: ["#.##.", "####."] }],
    ["magic-board/design", { board: ["#.##", "####"] }, { board: ["#.##.", "####."] }],
    ["interlock/design", { grid: ["A.BB", "AABB"] }, { layers: [["A.BB.", "AABB."]] }],
  ])("in %s, cells that a smaller width has cut off come back", async (route, puzzle, state) => {
    const studio = await openWith(route, puzzle);
    for (const width of [3, 2, 1, 2, 3, 5]) await studio.setNumber("Width", width);
    await studio.expectSaved(route, state);
  });
});

describe("tabs", () => {
  test("two that were opened before any move share one game", async () => {
    const studio = await openStudio();
    const other = await anotherTab(studio);
    await studio.board.click([0, 0]);
    await expect.poll(() => other.saved(PLAY)).toBeDefined();
    await other.board.hover([0, 0]);
    await other.expectText(".readout", /^filled/i);
    await other.board.click([0, 1]);
    await expect
      .poll(async () => (await savesOf(studio, PLAY)).map(({ state }) => state.marks[0]))
      .toEqual(["##????????"]);
  });

  test("two that were opened before the book had a puzzle share one book", async () => {
    const studio = await openWith(PLAY, CORNER);
    const other = await anotherTab(studio, linkTo(DESIGN, BAR));
    await other.expectSaved(DESIGN, { title: "Bar" });
    for (const tab of [studio, other]) {
      await tab.click("Export");
      await tab.pick("Book");
      await tab.expectText("dialog h2", /No puzzles yet/);
    }
    await studio.click("Add this puzzle");
    await other.expectText("dialog li", /^Corner/);
    await other.click("Add this puzzle");
    await studio.expectText("dialog li", /^Corner.*\nBar/);
  });

  test("a game that is deleted in one stays in another that has it open, which says so", async () => {
    const studio = await begunGame();
    const other = await anotherTab(studio, linkTo(PLAY, BAR));
    await other.expectText("h1", /Bar/);
    await other.click("Open");
    await other.click(/^Delete Corner/);
    await studio.expectMessage(/Corner.* was deleted in another tab/);
    await studio.reload();
    await studio.expectText("h1", /Corner/);
  });

  test("a page that Back restores takes in what was done meanwhile", async () => {
    const studio = await begunGame();
    // A page hears of no change that it makes itself, just as one in the cache hears of none.
    await studio.page.evaluate(() => {
      const [[key, text]] = Object.entries(localStorage);
      localStorage.setItem(key, text.replace('"marks":["#?","??"]', '"marks":["#?","#?"]'));
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    });
    await studio.board.hover([1, 0]);
    await studio.expectText(".readout", /^filled/i);
  });
});

describe("a game in a file", () => {
  test("a nonogram is exported and opened with its marks", async () => {
    const studio = await begunGame();
    await studio.click("Export");
    const { name, bytes } = await studio.download("Download");
    const fresh = await openStudio(`#${DESIGN}`);
    await fresh.drop(name, bytes);
    await fresh.expectSaved(PLAY, { puzzle: { title: "Corner" }, marks: ["#?", "??"] });
  });

  test("so is a Magic Board", async () => {
    const studio = await openWith("magic-board/play", { board: ["##", ".#"] });
    await studio.board.click([0, 0]);
    await studio.click("Export");
    const { name, bytes } = await studio.download("JSON");
    const fresh = await openStudio();
    await fresh.drop(name, bytes);
    await fresh.expectSaved("magic-board/play", { marks: [[0, 0]] });
  });

  test.each([
    [{ version: 1, marks: ["#"] }, /damaged/],
    [{ version: 2 }, /newer release/],
  ])("marks such as %j are refused", async (progress, message) => {
    const studio = await begunGame();
    await studio.drop("bar.json", JSON.stringify({ ...BAR, progress }));
    await studio.expectMessage(message);
    await studio.expectText("h1", /Corner/);
  });
});

describe("links", () => {
  const link = linkTo(PLAY, BAR);

  test("the same clues in other colours are another puzzle", async () => {
    const colored = (rgb) => ({ title: "Dot", colors: { r: { rgb } }, goal: ["r."] });
    const studio = await openWith(PLAY, colored("#ff0000"));
    await studio.board.click([0, 0]);
    await studio.go(linkTo(PLAY, colored("#0000ff")));
    await studio.expectSaved(PLAY, { puzzle: { colors: { r: { rgb: "#0000ff" } } }, marks: ["??"] });
  });

  test("a percent-encoded one opens", async () => {
    const studio = await openStudio(`#${encodeURIComponent(link.slice(1))}`);
    await studio.expectText("h1", /Bar/);
  });

  test.each([
    ["words around it", `Try this: https://example.org/${link}. It is easy`],
    [
      "line breaks in a quoted mail",
      `> https://example.org/${link.slice(0, 9)}\n> ${link.slice(9, 50)}\n> ${link.slice(50)}\n> Ann`,
    ],
    ["escapes", encodeURIComponent(`https://example.org/${link}`)],
  ])("one is pasted with %s", async (_, text) => {
    const studio = await openStudio();
    await paste(studio, text);
    await studio.expectText("h1", /Bar/);
  });
});

describe("finding work", () => {
  test("a save shows its picture, grade and progress", async () => {
    const studio = await twoGames();
    await studio.click("Open");
    await studio.expectText(".entry", /Corner, 2 × 2 easy · 34% filled/);
    expect(await studio.page.locator(".entry canvas").count()).toBe(1);
  });

  test("the chooser of assemblies shows their levels", async () => {
    const studio = await openStudio("#interlock/play");
    await studio.drop("two.jsonl", '{"grid":["AB"]}\n{"grid":["AAA","ABA","AAA"]}');
    await studio.expectText(".entry", /Level 1\n.*Locked/);
  });

  test.each([
    ["nonogram", CORNER, "Design"],
    ["magic-board", { board: ["##", ".#"] }, "Edit"],
    ["interlock", { grid: ["AB", "AA"] }, "Edit"],
  ])("editing after playing makes no duplicate: %s", async (family, puzzle, button) => {
    const route = `${family}/design`;
    const studio = await openWith(route, puzzle);
    await studio.field("Title").fill("Mine");
    await studio.click("Play it");
    await studio.click(button);
    await studio.field("Title").fill("Still mine");
    await studio.expectSaved(route, { title: "Still mine" });
    expect(await savesOf(studio, route)).toHaveLength(1);
  });

  test("Back closes a dialog, and returns to the last view", async () => {
    const studio = await openWith(DESIGN, CORNER);
    await studio.click("Play it");
    await studio.expectText("nav [aria-current]", /Play/);
    await studio.click("Help");
    await studio.page.goBack();
    await expect.poll(() => studio.page.locator("dialog").count()).toBe(0);
    await studio.expectText("nav [aria-current]", /Play/);
    await studio.click("Help");
    await studio.click("Close");
    await studio.page.goBack();
    await studio.expectText("nav [aria-current]", /Design/);
  });
});
