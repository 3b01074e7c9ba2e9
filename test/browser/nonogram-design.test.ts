import { encode } from "fast-png";
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { check, lineLogic } from "../../src/nonogram/index.js";
import { pixelArt, svg } from "../support/images.js";
import { dominoPicture, randomPicture } from "../support/nonogram.js";
import { drawing, outlineOf } from "../support/pictures.js";
import { openStudio, openWith, PHONE } from "./studio.js";

const DESIGN = "nonogram/design";
const [AMBIGUOUS, BEYOND_LINES] = ["#e8890c", "#3b82f6"];
const BLANK = { goal: Array(4).fill(".....") };

const expectGoal = (studio, goal) => studio.expectSaved(DESIGN, { goal });

/** The first seeded picture whose doubtful cells are as wanted. */
function pictureWith(isWanted) {
  for (let seed = 0; ; seed++) {
    const goal = randomPicture(new Random(seed), 7, 7, 0.4);
    const [byLines, { certain }] = [lineLogic({ goal }), check({ goal }, { ambiguous: true })];
    const open = goal
      .flatMap((text, row) => [...text].map((_, column) => [row, column]))
      .filter(([row, column]) => byLines[row][column] === "?");
    const ambiguous = open.filter(([row, column]) => certain[row][column] === "?");
    const hard = open.filter((cell) => !ambiguous.includes(cell));
    if (isWanted(ambiguous.length, hard.length)) return { goal, ambiguous, hard };
  }
}

test("pencil, line, fill and eraser, each undone in one step", async () => {
  const studio = await openWith(DESIGN, BLANK);
  await studio.board.drag([
    [0, 0],
    [0, 4],
    [2, 4],
  ]);
  await expectGoal(studio, ["#####", "....#", "....#", "....."]);
  await studio.pick("Line");
  await studio.board.drag([
    [0, 0],
    [3, 0],
    [3, 3],
  ]);
  await expectGoal(studio, ["#####", ".#..#", "..#.#", "...#."]);
  await studio.press("f");
  await studio.board.click([1, 2]);
  await expectGoal(studio, ["#####", ".####", "..###", "...#."]);
  await studio.pick("Eraser");
  await studio.board.drag([
    [0, 1],
    [0, 3],
  ]);
  await expectGoal(studio, ["#...#", ".####", "..###", "...#."]);
  await studio.press("Control+z", "Control+z");
  await expectGoal(studio, ["#####", ".#..#", "..#.#", "...#."]);
});

test("on a phone, a tap paints and a second one takes it back", async () => {
  const studio = await openWith(DESIGN, BLANK, PHONE);
  await studio.board.touch([[[1, 0]], [[1, 3]]]);
  await studio.board.touch([[[1, 1]]]);
  await expectGoal(studio, [".....", "#.##.", ".....", "....."]);
});

test("palette, size and title", async () => {
  const studio = await openWith(DESIGN, BLANK);
  await studio.click("Add colour");
  await studio.field("Ink").fill("#123456");
  await studio.board.click([0, 0]);
  await studio.pick("Black");
  await studio.board.click([3, 4]);
  await studio.setNumber("Width", 3);
  await studio.field("Title").fill("Dot");
  await studio.expectSaved(DESIGN, {
    title: "Dot",
    colors: { r: { rgb: "#123456" } },
    goal: ["r..", "...", "...", "..."],
  });
  expect(await studio.board.colorsAt([0, 0])).toHaveProperty(["#123456"]);
  await studio.press("Control+z", "Control+z");
  await studio.pick("Colour r");
  await studio.click("Remove this colour");
  await expectGoal(studio, [".....", ".....", ".....", "....#"]);
});

test("the verdict and the grade follow each stroke", async () => {
  const studio = await openWith(DESIGN, BLANK);
  await studio.expectStatus("Verdict", /An empty grid/);
  await studio.board.click([0, 0]);
  await studio.expectStatus("Verdict", /Fair · Easy/);
  await studio.board.click([2, 2]);
  await studio.expectStatus("Verdict", /Ambiguous.*4 ambiguous/);
  await studio.board.click([2, 2], "right");
  await studio.expectStatus("Verdict", /Fair/);
  const unique = await openWith(
    DESIGN,
    pictureWith((ambiguous, hard) => ambiguous === 0 && hard > 0),
  );
  await unique.expectStatus("Verdict", /Unique · Expert/);
});

test("the overlay tells ambiguous cells from those that need more than line logic", async () => {
  const { goal, ambiguous, hard } = pictureWith((ambiguous, hard) => ambiguous > 3 && hard > 3);
  const studio = await openWith(DESIGN, { goal });
  await studio.expectStatus("Verdict", new RegExp(`${ambiguous.length} ambiguous${hard.length} beyond line logic`));
  for (const [cells, color, other] of [
    [ambiguous, AMBIGUOUS, BEYOND_LINES],
    [hard, BEYOND_LINES, AMBIGUOUS],
  ]) {
    const painted = await Promise.all(cells.map((cell) => studio.board.colorsAt(cell)));
    // The badges of three fixes may cover some.
    expect(painted.filter((colors) => color in colors).length).toBeGreaterThanOrEqual(cells.length - 3);
    expect(painted.filter((colors) => other in colors)).toEqual([]);
  }
  await studio.board.hover(hard[0]);
  await studio.expectText(".readout", /beyond line logic/);
});

test("the overlay fills in while the solutions are still being compared, and loses nothing by searching on", async () => {
  const studio = await openWith(DESIGN, { goal: outlineOf(drawing(new Random(1), 170, 170)) });
  await studio.expectStatus("Verdict", /Ambiguous.*\d ambiguous[\d,]+ left open by line logic$/);
  await expect.poll(() => studio.board.colorsIn(0, 0, 600, 600)).toHaveProperty([AMBIGUOUS]);
  const marked = async () => Number((await studio.page.locator(".legend .ambiguous").textContent()).replace(/\D/g, ""));
  // On a slow machine, the search may give up by itself first.
  await studio
    .button(/^(Stop|Search on)$/)
    .first()
    .waitFor();
  await studio.button("Stop").evaluateAll(([stop]) => stop?.click());
  await studio.button("Search on").waitFor();
  const before = await marked();
  await studio.click("Search on");
  await expect.poll(marked, { timeout: 60_000 }).not.toBe(before);
  expect(await marked()).toBeGreaterThan(before);
});

test("fixes apply one at a time, all at once, or as givens", async () => {
  const studio = await openWith(DESIGN, { goal: ["#..", ".#.", "..."] });
  await studio.click(/^1 .* then fair$/);
  await studio.expectStatus("Verdict", /Fair/);
  const goal = randomPicture(new Random(3), 12, 12, 0.35);
  await studio.drop("noise.json", JSON.stringify({ goal }));
  await studio.click("Fix all");
  await studio.expectMessage(/Changed \d+ cells/);
  await studio.expectStatus("Verdict", /Fair/);
  await studio.click("Undo");
  await studio.click("Add givens instead");
  await studio.expectStatus("Verdict", /Fair/);
  await studio.expectSaved(DESIGN, { goal, givens: expect.any(Array) });
});

test("a check that is stopped is unknown, and the next stroke is checked again", async () => {
  // It has no second solution, and proving that takes far longer than the test waits.
  const studio = await openWith(DESIGN, { goal: dominoPicture(22) });
  await studio.click("Stop");
  await studio.expectStatus("Verdict", /Not fair.*was stopped.*Search on/);
  await studio.setNumber("Height", 1);
  await studio.expectStatus("Verdict", /Fair/);
});

test("a dropped picture is previewed as its settings change, and becomes a fair design", async () => {
  const [width, height] = [300, 200];
  const data = Uint8Array.from({ length: 3 * width * height }, (_, at) => {
    const [x, y] = [Math.floor(at / 3) % width, Math.floor(at / 3 / width)];
    if (Math.hypot(x - 180, y - 100) < 35) return [220, 30, 30][at % 3];
    return Math.min(255, 2.2 * Math.hypot(x - 150, y - 100));
  });
  const studio = await openStudio();
  await studio.drop("moon.png", encode({ width, height, data, channels: 3 }));
  await studio.expectStatus("Preview", /^30 × \d+ · 1 colour · fair/);
  await studio.expectAccessible();
  await studio.field("Size").fill("18");
  await studio.expectStatus("Preview", /^18 × /);
  const preview = () =>
    studio.page
      .locator("dialog canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const before = await preview();
  await studio.page.getByText("More settings").click();
  await studio.field("Threshold").fill("25");
  await studio.expectText(".candidates strong", /^Threshold$/);
  await expect.poll(preview).not.toBe(before);
  await studio.field("Colours").selectOption("3");
  await studio.expectStatus("Preview", /^18 × \d+ · [23] colours · fair/);
  await studio.button("Use it").dblclick();
  await studio.expectStatus("Verdict", /Fair/);
  await studio.click("New");
  await studio.click("Open");
  await studio.expectText("dialog li .entry", /^Moon.*$/);
  await studio.click(/^Moon/);
  await studio.click("Play it");
  await studio.expectText("h1", /^Moon$/);
});

test("a candidate is chosen by touch and by keys, lasts through a change of size, and opens with its credit", async () => {
  const face =
    '<circle cx="12" cy="12" r="11" fill="#fc4"/><path d="M7 7h3v4H7zM14 7h3v4h-3z"/><path d="M7 15h10v3H7z" fill="#d22"/>';
  const studio = await openStudio("#nonogram", PHONE);
  await studio.drop("001-happy-face.svg", svg(face, 'viewBox="0 0 24 24"'));
  await studio.field("Size").fill("14");
  await studio.expectStatus("Preview", /^1[34] × 1[34] · 1 colour · fair/);
  await studio.expectAccessible();
  const candidates = studio.page.getByRole("radiogroup", { name: "Candidates" });
  const radios = candidates.getByRole("radio");
  expect(await radios.first().isChecked()).toBe(true);
  await radios.first().press("ArrowRight");
  expect(await radios.nth(1).isChecked()).toBe(true);
  await candidates
    .getByRole("radio", { name: /colours/ })
    .first()
    .tap();
  await studio.field("Size").fill("16");
  await studio.expectStatus("Preview", /^1[56] × 1[56] · [2-4] colours · fair/);
  await studio.page.getByText("More settings").tap();
  await studio.field("Credit").fill("© Ann");
  await studio.click("Use it");
  await studio.expectSaved(DESIGN, { title: "Happy face", copyright: "© Ann" });
  const { goal } = await studio.saved(DESIGN);
  expect(new Set(goal.join("").replaceAll(".", "")).size).toBeGreaterThan(1);
});

test("SVG, WebP and AVIF are pictures, an SVG also as pasted text, and a TIFF is explained", async () => {
  const studio = await openStudio("#interlock/design");
  for (const format of ["webp", "avif"]) {
    await studio.drop(`a.${format}`, await pixelArt().toFormat(format, { lossless: true }).toBuffer());
    await studio.expectStatus("Preview", /^5 × 4 · 1 colour · fair/);
    await studio.press("Escape");
  }
  await studio.drop("a.tif", await pixelArt().tiff().toBuffer());
  await studio.expectMessage(/This browser cannot read/);
  await studio.page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    String(svg('<path d="M4 4h8v4h8v4H4z"/>')),
  );
  await studio.expectStatus("Preview", /^30 × 15 · 1 colour · fair/);
  const original = studio.page.getByAltText("The original");
  await expect.poll(() => original.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});

test("a size that is typed just before a stroke holds, and the picture can be moved", async () => {
  const studio = await openWith(DESIGN, { goal: ["#..", "..."] });
  await studio.field("Height").fill("3");
  await studio.board.drag([
    [1, 0],
    [1, 2],
  ]);
  // The new size may be saved before the stroke is. Which row lies under the pointer depends on the layout.
  await expect.poll(async () => (await studio.saved(DESIGN)).goal.toSorted()).toEqual(["###", "#..", "..."]);
  const { goal } = await studio.saved(DESIGN);
  await studio.click("Move the picture down");
  await expectGoal(studio, [goal[2], goal[0], goal[1]]);
});

test("a blank picture says why it cannot be used", async () => {
  const studio = await openStudio();
  await studio.drop("fog.png", encode({ width: 40, height: 40, data: new Uint8Array(4800).fill(255), channels: 3 }));
  await studio.expectStatus("Preview", /No puzzle.*blank/);
  expect(await studio.button("Use it").isDisabled()).toBe(true);
});
