import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { daily } from "../../src/nonogram/index.js";
import { pictures } from "../../src/pictures/index.js";
import { openStudio, PHONE } from "./studio.js";

const PLAY = "nonogram/play";
const frameOf = ({ page }, number) => page.locator(`.shelves [data-picture="${number}"]`);
const toGallery = ({ page }) => page.getByRole("link", { name: "Gallery", exact: true }).click();
const runsOf = ({ goal }) =>
  goal.flatMap((text, row) =>
    Array.from(text.matchAll(/#+/g), ({ 0: run, index }) => [
      [row, index],
      [row, index + run.length - 1],
    ]),
  );

/** Not in the page, its title, its address or the saves. */
async function expectSecret({ page }, { title, goal }) {
  const all = await page.evaluate(() =>
    [document.documentElement.outerHTML, location.href, ...Object.values(localStorage)].join(),
  );
  expect(all).not.toMatch(new RegExp(`\\b${title}\\b`));
  expect(all).not.toContain(JSON.stringify(goal));
}

test("a picture is a secret until it is won, and then stays solved", async () => {
  const [picture] = pictures
    .filter(({ colors, rows, columns }) => !colors && Math.max(rows.length, columns.length) <= 10)
    .sort((one, other) => runsOf(one).length - runsOf(other).length);
  const number = pictures.indexOf(picture) + 1;
  const [first, ...rest] = runsOf(picture);
  const studio = await openStudio("");
  await frameOf(studio, number).click();
  await studio.board.drag(first);
  await studio.expectSaved(PLAY, { picture: number, marks: expect.arrayContaining([expect.stringContaining("#")]) });
  await expectSecret(studio, picture);
  await studio.page.goBack();
  await expect.poll(() => frameOf(studio, number).textContent()).toMatch(/^\d+% filled$/);
  await expectSecret(studio, picture);
  // The focus is back on its frame.
  await studio.press("Enter");
  for (const run of rest) await studio.board.drag(run);
  await studio.expectStatus("Picture", `Solved: ${picture.title}${picture.copyright}`);
  await studio.expectAccessible();
  await studio.click("Next puzzle");
  await studio.expectText("h1", new RegExp(`^Picture (?!${number}$)`));
  await studio.click("Open");
  await studio.click(new RegExp(`^Delete Picture ${number},`));
  await studio.press("Escape");
  await toGallery(studio);
  await studio.reload();
  expect(await frameOf(studio, number).textContent()).toBe(picture.title);
  expect(await frameOf(studio, number).locator("path").count()).toBe(1);
  await studio.expectText(".record", /1 day in a row.*1 of \d+ pictures/);
});

test("today's puzzle turns over at the player's own midnight", async () => {
  const setUp = (context) => context.clock.install({ time: new Date("2027-01-01T23:00+13:00") });
  const studio = await openStudio("", { setUp, timezoneId: "Pacific/Auckland" });
  await studio.expectText(".date", /\b1 January/);
  await studio.page.clock.fastForward("01:00:00");
  await studio.expectText(".date", /\b2 January/);
  await studio.click("Play");
  await studio.expectSaved(PLAY, { picture: pictures.indexOf(daily(pictures, "2027-01-02")) + 1 });
});

test("the records of version 1 are read, and a game keeps its cells when its picture has changed", async () => {
  const studio = await openStudio("", { ...PHONE, colorScheme: "dark" });
  await studio.page.evaluate(
    (saves) => {
      for (const [key, save] of Object.entries(saves)) localStorage.setItem(key, JSON.stringify(save));
    },
    JSON.parse(readFileSync("test/stored/v1/gallery.json", "utf8")),
  );
  await studio.reload();
  await studio.expectAccessible();
  await studio.pick("All");
  expect(await frameOf(studio, 1).textContent()).toBe(pictures[0].title);
  expect(await frameOf(studio, 2).textContent()).toBe("67% filled");
  await frameOf(studio, 2).click();
  await studio.board.click([1, 0]);
  await studio.expectStatus("Picture", `Solved: ${pictures[1].title}An earlier release`);
  await studio.expectSaved(PLAY, { marks: ["##", "#?"] });
  await studio.click("Next puzzle");
  await studio.expectText("h1", /^Picture/);
  // Only the latest win keeps its history.
  const saveOf = (id) => studio.page.evaluate((key) => JSON.parse(localStorage[key]), `gridwright:${PLAY}:${id}`);
  expect(await saveOf("gallery")).toHaveProperty("past");
  expect(Object.keys(await saveOf("won"))).toEqual(["version", "savedAt", "title", "edited", "state"]);
});
