import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { linkTo, openStudio, openWith, PHONE } from "./studio.js";

const [PLAY, SOLVE] = ["nonogram/play", "nonogram/solve"];
const [AMBIGUOUS, BOAT, CAT] = ["ambiguous", "boat", "cat"].map((name) =>
  JSON.parse(readFileSync(`examples/nonogram/${name}.json`, "utf8")),
);
const TWO_CELLS = { rows: [[2], []], columns: [[1], [1]] };
const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });
const [USUAL, SMALL] = [phone(390, 720), phone(360, 600)];

/** Both it and the board are whole on the screen, and no panel has been scrolled for that. */
async function expectInView({ page }, selector, hasText, beside = ".board canvas") {
  for (const shown of [page.locator(selector, { hasText }).last(), page.locator(beside)]) {
    const share = await shown.evaluate((element) => {
      for (const panel of document.querySelectorAll(".panel")) panel.scrollTop = 0;
      return new Promise((resolve) =>
        new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio)).observe(element),
      );
    });
    expect(share, String(hasText)).toBeGreaterThan(0.99);
  }
}

/** The box of each control that is shown, outside cards and notices, as a panel's top would have it. */
function controls({ page }) {
  const shown = page.locator(":is(button, nav a, select, .switch):not(.message *, .card *):visible");
  return shown.evaluateAll((elements) =>
    elements.map((element) => {
      for (const panel of document.querySelectorAll(".panel")) panel.scrollTop = 0;
      return { name: element.textContent, ...element.getBoundingClientRect().toJSON() };
    }),
  );
}

async function askWhy(studio) {
  for (const degree of ["Hint", "Which technique?", "Why?"]) await studio.click(degree);
  await studio.button("Show the cells").waitFor();
}

test("a win comes into view when the panel was scrolled to its foot", async () => {
  const studio = await openWith(PLAY, TWO_CELLS, SMALL);
  await studio.field("Language of hints").scrollIntoViewIfNeeded();
  const top = async () =>
    (await studio.page.locator(".advice").boundingBox()).y - (await studio.page.locator(".panel").boundingBox()).y;
  expect(await top()).toBeLessThan(0);
  await studio.board.drag([
    [0, 0],
    [0, 1],
  ]);
  await expect.poll(top).toBeGreaterThanOrEqual(0);
});

test("a hint's reason, a step's sentence, the fixes and a wrong turn are in view with the board", async () => {
  const studio = await openWith(PLAY, CAT, USUAL);
  await askWhy(studio);
  await expectInView(studio, ".card", /wherever/);
  await studio.go(linkTo(SOLVE, CAT));
  await studio.pick("Steps");
  await expectInView(studio, ".card", /wherever/);
  await studio.pick("Hint");
  await askWhy(studio);
  await expectInView(studio, ".card", /wherever/);
  await studio.go(linkTo(SOLVE, { rows: BOAT.rows.with(8, [7]), columns: BOAT.columns }));
  await expectInView(studio, ".entry", /Apply/, ".panel.form");
  await studio.go(linkTo("nonogram/design", AMBIGUOUS));
  await expectInView(studio, ".entry", /^3/);
  await studio.go(linkTo("magic-board/play", { board: ["#.#", ".##"] }));
  await studio.expectStatus("Turn", /Start/);
  await studio.board.touch([[[0, 2]]]);
  await studio.click("Hint");
  await expectInView(studio, ".card", /Go back there/);
});

test("on a small phone, a 15 × 15 fits with its clues, and is played by touch to a win that is in view", async () => {
  const studio = await openWith(PLAY, CAT, SMALL);
  await studio.click("Fit in view");
  const { x, y } = await studio.board.layout();
  expect([x.slack, y.slack]).toEqual([0, 0]);
  expect(Math.min(x.gutter, y.gutter)).toBeGreaterThan(30);
  for (const [row, cells] of CAT.goal.entries()) {
    for (const { index, 0: run } of cells.matchAll(/#+/g))
      await studio.board.touch([[[row, index]], [[row, index + run.length - 1]]]);
  }
  await expectInView(studio, ".card", /Solved/);
  await expectInView(studio, "button", /New puzzle/);
  await studio.go("#magic-board/play");
  const widths = await studio.field("Kind of puzzle").evaluate((select) => {
    const shown = select.offsetWidth;
    select.style.flex = "none";
    return { shown, needed: select.offsetWidth };
  });
  expect(widths.shown).toBe(widths.needed);
});

test.each([
  [PLAY, "Lighthouse"],
  [SOLVE, "Cat"],
])("on a small phone, Fit in view keeps the clues in %s of the %s", async (route, name) => {
  const studio = await openStudio(`#${route}`, SMALL);
  await studio.click("Open");
  await studio.page.locator(".tile", { hasText: name }).click();
  await studio.expectText("h1", name);
  if (route === SOLVE) await studio.pick("Grid");
  await studio.button("Hint").waitFor();
  await studio.click("Fit in view");
  const { x, y } = await studio.board.layout();
  expect([x.slack, y.slack]).toEqual([0, 0]);
  expect(Math.min(x.gutter, y.gutter)).toBeGreaterThan(30);
});

test.each([
  [PLAY, "a desktop", {}],
  [PLAY, "a phone", SMALL],
  [SOLVE, "a desktop", {}],
])("in %s on %s, no button moves for pencil marks or a hint", async (route, _, device) => {
  const studio = await openWith(route, TWO_CELLS, device);
  await studio.button("Hint").waitFor();
  const before = await controls(studio);
  const expectStill = async () => {
    const kept = (await controls(studio)).filter(({ name }) => before.some((control) => control.name === name));
    expect(before).toEqual(expect.arrayContaining(kept));
  };
  await studio.click("Pencil");
  await studio.board.click([1, 1]);
  await studio.button("Erase them").waitFor();
  await expectStill();
  await studio.click("Erase them");
  await askWhy(studio);
  await expectStill();
});

test.each([
  ["a desktop", {}],
  ["a phone", SMALL],
])("on %s, a notice neither covers nor moves a button, in a view or a dialog", async (_, device) => {
  const studio = await openStudio("#nonogram", device);
  for (const place of ["#nonogram/design", `#${SOLVE}`, "dialog"]) {
    await (place === "dialog" ? studio.click("Open") : studio.go(place));
    await studio.page
      .locator(place === "dialog" ? ".tile" : ".card")
      .first()
      .waitFor();
    const before = await controls(studio);
    await studio.drop("notes.txt", "no puzzle");
    await studio.expectMessage(/notes\.txt/);
    expect(await controls(studio)).toEqual(before);
    const notice = await studio.page.locator(".messages").boundingBox();
    if (place === "dialog") {
      const body = await studio.page.locator(".dialog-body").boundingBox();
      expect(notice.y).toBeGreaterThanOrEqual(body.y + body.height);
      expect(notice.y + notice.height).toBeLessThanOrEqual(studio.page.viewportSize().height);
    } else {
      const isCovered = ({ left, right, top, bottom }) =>
        left < notice.x + notice.width && right > notice.x && top < notice.y + notice.height && bottom > notice.y;
      expect(before.filter(isCovered)).toEqual([]);
    }
    await studio.click("Dismiss");
  }
});

test("a green clue is written in white, and a wrong cross shows through its flag", async () => {
  const green = { colors: { g: { rgb: "#2e8b3d" } }, rows: [[[1, "g"]]], columns: [[[1, "g"]]] };
  const studio = await openWith(PLAY, green, USUAL);
  const { cell, x, y } = await studio.board.layout();
  const tile = await studio.board.colorsIn(x.start - x.gutter + 4, y.start + 4, x.gutter - 12, cell - 8);
  expect(tile).toHaveProperty(["#ffffff"]);
  expect(tile).not.toHaveProperty(["#000000"]);
  await studio.board.click([0, 0], "right");
  await studio.click("Check");
  await studio.expectStatus("Advice", /A mistake/);
  const flagged = await studio.board.colorsAt([0, 0]);
  expect(Object.keys(flagged)).toEqual(expect.arrayContaining(["#d1242f", "#7b8591"]));
});

test("on a tablet, the header has room for the kind of puzzle", async () => {
  const studio = await openStudio(`#${PLAY}`, { viewport: { width: 1280, height: 768 } });
  const widthOfKind = async () => (await studio.field("Kind of puzzle").boundingBox()).width;
  const whole = await widthOfKind();
  await studio.page.setViewportSize({ width: 1024, height: 768 });
  expect(await widthOfKind()).toBe(whole);
});
