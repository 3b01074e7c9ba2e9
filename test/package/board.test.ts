// The board as a game developer gets it, with the samples of docs/games.md.
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build, preview } from "vite";
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from "vitest";
import {
  BoardDriver,
  DESKTOP,
  LIGHTEST_CHROMIUM,
  launchBrowser,
  PHONE,
  seriousViolations,
} from "../support/browser.js";
import { run } from "./install.js";

const INSTALLED = inject("installed");
const MANUAL = readFileSync("docs/games.md", "utf8");
const samples = (language) => MANUAL.match(new RegExp(`(?<=^\`\`\`${language}\n).*?(?=^\`\`\`)`, "gms"));
const [DAILY_GAME, SCRIPT_TAG] = samples("html");

let browser = null;

beforeAll(async () => {
  browser = await launchBrowser(LIGHTEST_CHROMIUM);
});

afterAll(() => browser.close());

function project(name, files) {
  const root = join(INSTALLED, name);
  mkdirSync(join(root, "node_modules"), { recursive: true });
  for (const [file, content] of Object.entries(files)) writeFileSync(join(root, file), content);
  return root;
}

async function serve(root, outDir = "dist") {
  const server = await preview({
    root,
    logLevel: "silent",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  onTestFinished(() => server.close());
  return server.resolvedUrls.local[0];
}

async function visit(address, device = DESKTOP) {
  const page = await browser.newPage(device);
  onTestFinished(() => page.close());
  await page.clock.setFixedTime("2027-01-01T12:00:00Z");
  await page.goto(address);
  return page;
}

test("the manual's daily game has ten lines at most, and is won by touch and by keyboard", async () => {
  expect(DAILY_GAME.trimEnd().split("\n").length).toBeLessThanOrEqual(10);
  const root = project("daily-game", { "index.html": DAILY_GAME });
  await build({ root, logLevel: "silent" });
  const address = await serve(root);

  async function byTouch(page, blocks) {
    const board = new BoardDriver(page);
    await page.getByRole("button", { name: "Fit in view" }).tap();
    for (const { row, first, last, color } of blocks) {
      if (color) await page.locator(`[part~=color-${color}]`).tap();
      await board.touch([[[row, first]], [[row, last]]]);
    }
  }

  async function byKeyboard({ keyboard }, blocks) {
    const cursor = { row: 0, column: 0 };
    const goTo = async (row, column) => {
      for (; cursor.row < row; cursor.row++) await keyboard.press("ArrowDown");
      for (; cursor.column > column; cursor.column--) await keyboard.press("ArrowLeft");
      for (; cursor.column < column; cursor.column++) await keyboard.press("ArrowRight");
    };
    await keyboard.press("Tab");
    for (const { row, first, last, color } of blocks) {
      if (color) await keyboard.press(String(color));
      await goTo(row, first);
      await keyboard.down("Space");
      await goTo(row, last);
      await keyboard.up("Space");
    }
  }

  for (const [play, device] of [
    [byTouch, PHONE],
    [byKeyboard, { ...DESKTOP, colorScheme: "dark" }],
  ]) {
    const page = await visit(address, device);
    const { goal, title } = await page.locator("gridwright-nonogram").evaluate(({ puzzle }) => puzzle);
    const swatches = (await page.locator("[part~=color]").allTextContents()).map((symbol) => symbol || "#");
    const blocks = goal.flatMap((text, row) =>
      Array.from(text.matchAll(/([^.])\1*/g), ({ 0: { length }, 1: symbol, index }) => ({
        row,
        first: index,
        last: index + length - 1,
        color: swatches.indexOf(symbol) + 1,
      })),
    );
    expect(await seriousViolations(page)).toEqual([]);
    await play(page, blocks);
    expect(await page.locator("[part=title]").textContent()).toBe(title);
    expect(await seriousViolations(page)).toEqual([]);
  }
});

test("the element with hints and its largest language is under 70 kB gzipped", async ({ annotate }) => {
  const script = `import "gridwright/board"; import ru from "gridwright/languages/ru";
    Object.assign(document.body.firstChild, { language: ru, puzzle: { goal: ["##", "#."] } });`;
  const root = project("board-app", {
    "index.html": `<body><gridwright-nonogram></gridwright-nonogram><script type="module">${script}</script>`,
  });
  await build({ root, logLevel: "silent" });
  const assets = readdirSync(join(root, "dist/assets")).map((name) => readFileSync(join(root, "dist/assets", name)));
  const bytes = assets.reduce((sum, asset) => sum + gzipSync(asset).length, 0);
  await annotate(`${bytes} bytes`);
  expect(bytes).toBeLessThan(70_000);
  const page = await visit(await serve(root));
  expect(await page.evaluate("document.body.firstChild.hint()")).toMatch(/строку 1/);
});

test("the manual's script tag needs one file of the package", async () => {
  const root = project("script-tag", { "index.html": SCRIPT_TAG });
  for (const path of ["dist/board.js", "examples"].map((name) => `node_modules/gridwright/${name}`))
    cpSync(join(INSTALLED, path), join(root, path.endsWith(".js") ? path : "examples"), { recursive: true });
  const page = await visit(await serve(root, "."));
  await page.getByRole("button", { name: "Hint" }).click();
  await page.getByText(/^Look at/).waitFor();
});

test("the manual's React component plays, with its marks as state", async () => {
  const root = project("react-app", {
    "nonogram.jsx": samples("jsx")[0],
    "index.html": '<div id="app"></div><script type="module" src="./main.jsx"></script>',
    "main.jsx": `import { useState } from "react"; import { createRoot } from "react-dom/client";
      import { Nonogram } from "./nonogram.jsx";
      function App() {
        const [marks, setMarks] = useState(["#?", "??"]);
        const [isWon, setWon] = useState(false);
        return <><Nonogram puzzle={{ goal: ["##", "#."] }} marks={marks} onMarks={setMarks} onWin={() => setWon(true)} />
          <output>{String([marks, isWon])}</output></>;
      }
      createRoot(document.getElementById("app")).render(<App />);`,
  });
  for (const name of ["react", "react-dom"])
    symlinkSync(resolve("node_modules", name), join(root, "node_modules", name));
  await build({ root, logLevel: "silent" });
  const page = await visit(await serve(root));
  const board = new BoardDriver(page);
  await board.click([0, 1]);
  await board.click([1, 0]);
  await expect.poll(() => page.locator("output").textContent()).toBe("##,#?,true");
});

test("a server can import the board, and its types know the tag and the events", () => {
  const source = `import "gridwright/board";
    import de from "gridwright/languages/de";
    import { applyMove } from "gridwright/nonogram";
    const board = document.createElement("gridwright-nonogram");
    board.puzzle = { goal: ["#"] };
    board.language = de;
    board.addEventListener("change", ({ detail }) => applyMove({ goal: ["#"] }, detail.marks, detail.move));
    // @ts-expect-error
    board.addEventListener("win", ({ detail }) => detail.move);`;
  const cwd = project("board-types", { "use.mts": source, "use.cts": source });
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "use.mts", "use.cts"];
  expect(run(resolve("node_modules/.bin/tsc"), flags, { cwd })).toBe("");
  expect(run(process.execPath, ["-e", 'require("gridwright/board"); import("gridwright/board")'], { cwd })).toBe("");
});
