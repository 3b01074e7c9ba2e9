import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import de from "../../src/languages/de/index.js";
import ja from "../../src/languages/ja/index.js";
import ru from "../../src/languages/ru/index.js";
import { explain, hint } from "../../src/nonogram/index.js";
import { openWith, PHONE } from "./studio.js";

const PLAY = "nonogram/play";
const CORNER = { title: "Corner", goal: ["##", "#."] };
const choose = (studio, label) => studio.field("Language of hints").selectOption({ label });

test("a language is loaded once it is chosen, rewords the hint that is shown, and is kept", async () => {
  const scripts = [];
  const setUp = (context) => context.on("response", (response) => scripts.push(response.text().catch(() => "")));
  const loaded = async () => {
    const all = (await Promise.all(scripts)).join();
    return [de, ja, ru].filter(({ board }) => all.includes(board.keepPencil)).map(({ code }) => code);
  };
  const studio = await openWith(PLAY, CORNER, { setUp });
  await studio.click("Hint");
  await studio.expectStatus("Advice", /Look at/);
  expect(await loaded()).toEqual([]);
  await choose(studio, "日本語");
  await studio.expectText("[lang=ja] .card", hint(CORNER, ["??", "??"], { language: ja }).degrees[0]);
  await studio.reload();
  await studio.board.click([0, 0]);
  await studio.expectText("[lang=ja] > .readout", ja.board.filled);
  for (const name of ["zoomIn", "newPuzzle", "startOver"]) await studio.button(ja.board[name]).waitFor();
  expect(await loaded()).toEqual(["ja"]);
});

test("the browser's language is taken until one is chosen, and explains each step", async () => {
  const studio = await openWith("nonogram/solve", CORNER, { ...PHONE, locale: "ru-RU" });
  await studio.pick("Steps");
  await studio.expectStatus("Step", explain(CORNER, { language: ru }).steps[0].text);
  await studio.click("Last step");
  await studio.expectStatus("Step", /^[^a-z]+$/i);
  await studio.expectAccessible();
});

test("the choice of version 1 is read, and a damaged one is passed over", async () => {
  const [[key, choice]] = Object.entries(JSON.parse(readFileSync("test/stored/v1/language.json", "utf8")));
  const studio = await openWith(PLAY, CORNER, { locale: "ru-RU" });
  for (const [stored, { board }] of [
    [JSON.stringify(choice), de],
    ["{", ru],
  ]) {
    await studio.page.evaluate((entry) => localStorage.setItem(...entry), [key, stored]);
    await studio.reload();
    await studio.button(board.hint).waitFor();
  }
});

test("a language that cannot be loaded is reported, and the last one stays", async () => {
  const studio = await openWith(PLAY, CORNER);
  await studio.page.route("**/*.js", (route) => route.abort());
  await choose(studio, "Deutsch");
  await studio.expectMessage(/Cannot load the language/);
  await expect.poll(() => studio.field("Language of hints").inputValue()).toBe("English");
});
