import sharp from "sharp";
import { expect, test } from "vitest";
import { make } from "../../src/nonogram/index.js";
import { linkTo } from "../support/browser.js";
import { dropInFirefox, expectText, openInFirefox } from "../support/firefox.js";
import { svg } from "../support/images.js";

/** The picture that the studio makes of a file, as it is saved. */
async function goalOf(name, file) {
  const page = await openInFirefox("#nonogram/design");
  await dropInFirefox(page, name, file);
  await expectText(page, '[aria-label="Preview"]', /· fair/);
  await page.locator("button ::-p-text(Use it)").click();
  const saved = () => page.evaluate(() => Object.values(localStorage).join());
  await expect.poll(saved).toContain('"title":"A"');
  return saved();
}

test("a large drawing keeps its thin lines", async () => {
  const lines = '<path d="M200.5 200.5h3600v2400h-3600zM1401 200v2400" fill="none" stroke="#000" stroke-width="3"/>';
  const drawing = sharp(svg(lines, 'width="4200" height="3000"')).flatten({ background: "#fff" });
  const file = await drawing.png().toBuffer();
  const { goal } = await make(file);
  expect(goal[10]).toMatch(/^#+\.+#+\.+#+$/);
  expect(await goalOf("a.png", file)).toContain(JSON.stringify(goal));
});

test("an SVG with only a viewBox keeps its proportions", async () => {
  const file = svg('<rect width="30" height="10" fill="#fff"/><path d="M0 0h10v5h20v5H0z"/>', 'viewBox="0 0 30 10"');
  const goal = [...Array(5).fill("#".repeat(10).padEnd(30, ".")), ...Array(5).fill("#".repeat(30))];
  expect(await goalOf("a.svg", file)).toContain(JSON.stringify(goal));
});

/** By keyboard: Firefox's driver counts two quick clicks as a double one, however far apart they are. */
async function press(page, label) {
  const text = await page.waitForSelector(`button ::-p-text(${label})`);
  await text.evaluate((element) => element.closest("button").focus());
  await page.keyboard.press("Enter");
}

/** Presses on the first cell, and lets go on the last. */
async function stroke(page, ...cells) {
  await page.waitForSelector(".board canvas[data-layout]");
  const { cell, x, y, left, top } = await page.$eval(".board canvas", async (canvas) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const box = canvas.getBoundingClientRect();
    return { ...JSON.parse(canvas.dataset.layout), left: box.left, top: box.top };
  });
  for (const [index, [row, column]] of cells.entries()) {
    await page.mouse.move(left + x.origin + (column + 0.5) * cell, top + y.origin + (row + 0.5) * cell, { steps: 3 });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

test("a game is played with a hint, across a reload", async () => {
  const page = await openInFirefox(linkTo("nonogram/play", { rows: [[2], [1]], columns: [[2], [1]] }));
  await expectText(page, ".heading", /2 × 2/);
  await stroke(page, [1, 0]);
  await press(page, "Hint");
  await expectText(page, '[aria-label="Advice"]', /Look at/);
  await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).toContain('["??","#?"]');
  await page.reload();
  await stroke(page, [0, 0], [0, 1]);
  await expectText(page, '[aria-label="Result"]', /Solved/);
});

test("a design gets its verdict, is exported, and opens from its link", async () => {
  const page = await openInFirefox("#nonogram/design");
  await stroke(page, [0, 0], [0, 2]);
  await expectText(page, '[aria-label="Verdict"]', /Fair/);
  await page.evaluate(() => {
    // The file is read here, and not saved to the disk.
    HTMLAnchorElement.prototype.click = () => undefined;
    const { createObjectURL } = URL;
    URL.createObjectURL = (file) => {
      window.exported = file.text();
      return createObjectURL(file);
    };
  });
  await press(page, "Export");
  await press(page, "Download");
  await expect.poll(() => page.evaluate("window.exported")).toMatch(/"###\.+"/);
  await page.keyboard.press("Escape");
  await page.waitForSelector("dialog", { hidden: true });
  await press(page, "Share");
  const link = await page.waitForFunction(() => document.querySelector("dialog input[readonly]")?.value.split("#")[1]);
  const visit = await openInFirefox(`#${await link.jsonValue()}`);
  await expectText(visit, ".heading", /Untitled/);
  await stroke(visit, [0, 0], [0, 2]);
  await expectText(visit, '[aria-label="Result"]', /Solved/);
});

test("typed clues are solved", async () => {
  const page = await openInFirefox("#nonogram/solve");
  for (const field of await page.$$("textarea")) await field.type("2\n1");
  await expectText(page, '[aria-label="Verdict"]', /One solution/);
});

test("a diamond is taken, and a piece is dragged off", async () => {
  const board = await openInFirefox(linkTo("magic-board/play", { board: ["##"] }));
  await expectText(board, '[aria-label="Turn"]', /2 left/);
  await stroke(board, [0, 0]);
  await expectText(board, '[aria-label="Turn"]', /1 left/);
  const pieces = await openInFirefox(linkTo("interlock/play", { grid: ["AB"] }));
  await expectText(pieces, ".heading", /2 pieces/);
  await stroke(pieces, [3, 4], [3, 6]);
  await expectText(pieces, '[aria-label="Advice"]', /Apart/);
});
