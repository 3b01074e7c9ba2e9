import sharp from "sharp";
import { expect, test } from "vitest";
import { make } from "../../src/nonogram/index.js";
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
