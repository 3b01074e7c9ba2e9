// `<gridwright-nonogram>` from one script tag. The rules of play are the studio's too, and are tested there.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import {
  BoardDriver,
  DESKTOP,
  LIGHTEST_CHROMIUM,
  launchBrowser,
  PHONE,
  seriousViolations,
} from "../support/browser.js";
import { domino } from "../support/nonogram.js";

const SCRIPT = '<script type="module" src="/dist/board.js"></script>';
const BOARD = '<gridwright-nonogram id="one"></gridwright-nonogram>';
const FILLER = '<div style="height: 200vh"></div>';
const FLAG = { title: "<img src=x onerror=alert(1)>", goal: ["###", "#..", "#.."] };
const BLANK = ["???", "???", "???"];

let browser = null;
const files = sirv(".", { dev: true });
const server = createServer((request, response) => {
  const html = new URL(request.url, "http://host").searchParams.get("html");
  if (!html) return files(request, response);
  response.setHeader("content-type", "text/html; charset=utf-8");
  response.end(
    `<!doctype html><html lang="en"><title>Game</title><meta name="viewport" content="width=device-width">${html}`,
  );
});

beforeAll(async () => {
  [browser] = await Promise.all([launchBrowser(LIGHTEST_CHROMIUM), once(server.listen(0, "127.0.0.1"), "listening")]);
});

afterAll(async () => {
  await browser.close();
  server.close();
});

/** The test fails if the page throws. The page's `events` lists what its boards have sent. */
async function open(html, device = DESKTOP) {
  const page = await browser.newPage(device);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.addInitScript(() => {
    window.events = [];
    for (const type of ["change", "win", "error"])
      addEventListener(type, ({ target, detail }) => events.push({ type, id: target.id, ...detail }), true);
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/?html=${encodeURIComponent(html)}`);
  const set = (properties, id = "one") =>
    page.evaluate(([id, properties]) => void Object.assign(window[id], properties), [id, properties]);
  const part = (name, id = "one") => page.locator(`#${id} [part~=${name}]`);
  const says = (name, pattern) => expect.poll(() => part(name).textContent()).toMatch(pattern);
  return { page, set, part, says, board: new BoardDriver(page, page.locator("#one")) };
}

test("a game sends its moves, and the win shows its title as text", async () => {
  const { page, set, part, board } = await open(SCRIPT + BOARD);
  await set({ puzzle: FLAG });
  await board.click([1, 1], "right");
  await part("undo").click();
  await page.evaluate("one.redo()");
  await part("pencil").click();
  await board.click([1, 0]);
  expect(await page.evaluate("events.map(({ move }) => move.cells)")).toEqual(
    [".", "?", "."].map((value) => [{ row: 1, column: 1, value }]),
  );
  await part("keep-pencil").click();
  await page.keyboard.press("p");
  await set({ marks: [[..."###"], [..."#.?"], [..."???"]] });
  expect(await part("board").textContent()).not.toContain(FLAG.title);
  await board.click([2, 0]);
  expect(await page.evaluate("events.slice(3).map(({ type }) => type)")).toEqual(["change", "change", "win"]);
  expect(await part("title").textContent()).toBe(FLAG.title);
  expect(await seriousViolations(page)).toEqual([]);
});

test("two boards disturb neither each other nor the page's keys", async () => {
  const { page, set, board } = await open(
    `${SCRIPT}<input aria-label="Name">${BOARD}${BOARD.replace("one", "two")}${FILLER}`,
  );
  for (const id of ["one", "two"]) await set({ puzzle: FLAG }, id);
  await board.click([0, 0]);
  const other = new BoardDriver(page, page.locator("#two"));
  await other.click([0, 1]);
  for (const key of ["m", "ArrowDown", "Space", "Control+z", "Control+z", "Control+y"]) await page.keyboard.press(key);
  await page.getByLabel("Name").pressSequentially("hmx p");
  await board.click([1, 0]);
  expect(await page.evaluate("[one.marks, two.marks]")).toEqual([
    ["#??", "#??", "???"],
    ["?#?", "???", "???"],
  ]);
  expect(await page.getByLabel("Name").inputValue()).toBe("hmx p");
  await page.evaluate("document.activeElement.blur(), scrollTo(0, 0)");
  await board.hover([1, 1]);
  await page.mouse.wheel(0, 50);
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
});

test("on a phone a finger marks the grid, and scrolls the page over a readonly one", async () => {
  const { page, set, part, board } = await open(`${SCRIPT}${BOARD}${FILLER}`, PHONE);
  await set({ puzzle: FLAG });
  const swipe = () => board.touch([[[2, 0]], [[1.5, 0]], [[1, 0]], [[0, 0]]]);
  await swipe();
  expect(await page.evaluate("[one.marks, scrollY]")).toEqual([["#??", "#??", "#??"], 0]);
  // As a screen reader presses them.
  for (const name of ["Move right", "Mark this cell"]) await page.getByRole("button", { name }).dispatchEvent("click");
  await set({ readonly: true });
  await swipe();
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
  expect(await page.evaluate("one.undo(), one.marks")).toEqual(["##?", "#??", "#??"]);
  expect(await part("hint").count()).toBe(0);
});

test("hints come by degrees in the board's language, and a hard one can be stopped", async () => {
  const { page, set, part, says, board } = await open(SCRIPT + BOARD);
  await set({ puzzle: FLAG });
  expect(await page.evaluate("one.hint()")).toBe("Look at row 1.");
  await page.evaluate("import('/dist/languages/de.js').then((module) => void (one.language = module.default))");
  await says("message", /Zeile 1/);
  await says("hint", /Welche Technik/);
  await page.evaluate("Promise.all([one.hint(), one.hint(), one.hint(), one.hint()])");
  expect(await page.evaluate("one.marks")).toEqual(["###", "???", "???"]);

  await set({ language: null, puzzle: domino(30) });
  await part("hint").click();
  await says("message", /Thinking/);
  await board.click([0, 0], "right");
  await says("readout", /crossed/);
  await page.getByRole("button", { name: "Stop" }).click();
  await says("message", /^$/);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("it takes properties from before its definition, loads twice, moves, and ends its worker when removed", async () => {
  const early = `<script>Object.assign(one, ${JSON.stringify({ marks: ["#??", "???", "???"], puzzle: { goal: FLAG.goal } })})</script>`;
  const { page, board } = await open(`${BOARD}<main></main>${early}${SCRIPT}${SCRIPT.replace(".js", ".js?again")}`);
  await page.evaluate("document.querySelector('main').append(one), one.hint()");
  await board.click([2, 0]);
  expect(await page.evaluate("one.marks")).toEqual(["#??", "???", "#??"]);
  expect(await board.colorsAt([2, 0])).toHaveProperty(["#1f2933"]);
  expect(page.workers()).toHaveLength(1);
  await page.evaluate("one.remove()");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a save of version 1 opens, and other puzzles under its name leave it alone", async () => {
  const { page, set, says, board } = await open(SCRIPT + BOARD.replace("id=", 'save-as="daily" id='));
  const stored = JSON.parse(readFileSync("test/stored/board-v1/saves.json", "utf8"));
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await set({ puzzle: { goal: ["#..", ".#.", "..#"] } });
  await board.click([1, 1]);
  await page.reload();
  await set({ puzzle: { goal: ["#..", ".#.", "..#"] } });
  expect(await page.evaluate("one.marks")).toEqual(["???", "?#?", "???"]);
  await set({ puzzle: FLAG });
  expect(await page.evaluate("one.marks")).toEqual(["##?", "?.?", "???"]);
  await board.hover([2, 0]);
  await says("readout", /filled in pencil/);

  const [key] = Object.keys(stored);
  await page.evaluate((key) => localStorage.setItem(key, '{"version":2}'), key);
  await board.click([1, 0]);
  await says("error", /not being saved.*later release/);
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe('{"version":2}');

  await page.evaluate(`void Object.defineProperty(window, "localStorage", { get() { throw new Error("Denied."); } })`);
  await set({ puzzle: { goal: ["##"] } });
  await board.click([0, 0]);
  await says("error", /not being saved.*Denied/);
  expect(await page.evaluate("one.marks")).toEqual(["#?"]);
});

test("src reads JSON and other formats, and what is refused is said on the page and costs no game", async () => {
  const { page, set, says } = await open(SCRIPT + BOARD.replace("id=", 'src="/examples/nonogram/cat.json" id='));
  await expect.poll(() => page.evaluate("one.puzzle?.title")).toBe("Cat");
  await set({ src: "/examples/nonogram/lighthouse.non" });
  await expect.poll(() => page.evaluate("one.puzzle.title")).toBe("Lighthouse");
  await set({ marks: ["#??", "???", "???"], puzzle: FLAG });
  await set({ puzzle: FLAG });
  const refusals = [
    [{ src: "/lost.json" }, /lost\.json: The server answered 404/],
    [{ src: "/?html=home" }, /a web page, not a puzzle/],
    [{ src: "/package.json" }, /package\.json.*"rows"/],
    [{ puzzle: { rows: [[1]], columns: [["<b>"]] } }, /Column 1, block 1: .*"<b>"/],
    [{ marks: BLANK.slice(1) }, /3 rows, but the marks 2/],
    [{ language: "de" }, /gridwright\/languages\/de/],
    [{ language: { code: "fr", hints: {} } }, /gridwright\/languages\/fr/],
  ];
  for (const [properties, message] of refusals) {
    await set(properties);
    await says("error", message);
  }
  expect(await page.evaluate("events.map(({ type, name }) => [type, name])")).toEqual(
    refusals.map(() => ["error", "PuzzleError"]),
  );
  await page.evaluate("one.setAttribute('language', 'ja')");
  await says("error", /gridwright\/languages\/ja/);
  expect(await page.evaluate("one.marks")).toEqual(["#??", "???", "???"]);
});

test("src plays the first of a JSON list without the readers of other formats", async () => {
  const { page, set } = await open(SCRIPT + BOARD);
  await page.route("**/board-formats.js", (route) => route.abort());
  await set({ src: `data:,${encodeURIComponent(JSON.stringify([FLAG, { goal: ["#"] }]))}` });
  await expect.poll(() => page.evaluate("one.marks")).toEqual(BLANK);
});

test("a click finds its cell on a board that the page has scaled", async () => {
  const { page, set, board } = await open(SCRIPT + BOARD);
  await set({ puzzle: FLAG });
  const [{ x, y }] = await board.points([[2, 2]]);
  await page.evaluate("document.documentElement.style.cssText = 'scale: 0.5; transform-origin: 0 0'");
  await page.mouse.click(x / 2, y / 2);
  expect(await page.evaluate("one.marks")).toEqual(["???", "???", "??#"]);
});

test("a short clue stays in view while long ones scroll, and the next puzzle opens at its corner", async () => {
  const { set, board } = await open(SCRIPT + BOARD, PHONE);
  await set({ puzzle: { goal: ["#.".repeat(30), "#".repeat(60)] } });
  await board.touch([[[0, -10]], [[0, -5]], [[0, 5]]]);
  const { cell, x, y } = await board.layout();
  expect(x.gutterScroll).toBeGreaterThan(0);
  expect(await board.colorsIn(x.start - 2 * cell, y.origin + cell, 2 * cell, cell)).toHaveProperty(["#1f2933"]);
  await set({ puzzle: { goal: ["#.".repeat(31)] } });
  expect((await board.layout()).x.gutterScroll).toBe(0);
});

test("the grid follows the page's colour scheme and custom properties", async () => {
  const { page, set, board } = await open(`<meta name="color-scheme" content="light dark">${SCRIPT}${BOARD}`);
  await set({ puzzle: FLAG, marks: ["#??", "???", "???"] });
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => board.colorsAt([0, 0])).toHaveProperty(["#dfe5ec"]);
  await page.evaluate("document.body.style.setProperty('--gridwright-ink', 'gold')");
  await expect.poll(() => board.colorsAt([0, 0])).toHaveProperty(["#ffd700"]);
  await page.evaluate("document.body.style.setProperty('--gridwright-ink', 'rgb(255 215 0 / 0)')");
  await expect.poll(() => board.colorsAt([0, 0])).toHaveProperty(["#20262d"]);
});
