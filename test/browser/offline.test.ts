// The only tests in which the service worker runs.
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { buildServiceWorker } from "../../scripts/build-studio.js";
import { linkTo, openStudio, StudioDriver } from "./studio.js";

const PLAY = "nonogram/play";
const CORNER = { title: "Corner", goal: ["##", "#."] };

/** A copy of the studio under a path, open on a game and kept for use offline. Any `*.localhost` is this computer. */
async function keptStudio(hostname) {
  const root = mkdtempSync(join(tmpdir(), "gridwright-"));
  const folder = join(root, "fork");
  cpSync("dist/studio", folder, { recursive: true });
  const host = createServer(sirv(root, { dev: true }));
  await once(host.listen(0, "127.0.0.1"), "listening");
  const stop = () => host.close().closeAllConnections();
  onTestFinished(() => {
    stop();
    rmSync(root, { recursive: true });
  });
  const address = `http://${hostname}:${host.address().port}/fork/`;
  const studio = await openStudio(linkTo(PLAY, CORNER), { address, serviceWorkers: "allow" });
  await studio.expectText("h1", /Corner/);
  await studio.board.click([0, 0]);
  await expect.poll(() => studio.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  return { studio, folder, stop };
}

/** As in a real release, the scripts get new names and the old ones are gone. */
function release(folder) {
  const scripts = readdirSync(folder).filter((name) => name.endsWith(".js") && name !== "service-worker.js");
  const renamed = (text) => text.replace(new RegExp(scripts.join("|"), "g"), "next-$&");
  for (const name of readdirSync(folder).filter((file) => /\.(js|html)$/.test(file))) {
    const text = readFileSync(join(folder, name), "utf8");
    rmSync(join(folder, name));
    writeFileSync(join(folder, renamed(name)), renamed(text));
  }
  buildServiceWorker(folder);
}

const scriptOf = ({ page }) => page.locator("script").getAttribute("src");
const keptScripts = ({ page }) =>
  page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.filter(({ url }) => /index-.*\.js$/.test(url)).length;
  });

async function expectPdf(studio) {
  await studio.click("Export");
  if (studio.page.url().includes("#nonogram")) await studio.pick("Sheet");
  expect((await studio.download("PDF")).bytes.toString("latin1", 0, 5)).toBe("%PDF-");
  await studio.press("Escape");
}

test("with its server stopped, the studio opens, plays, designs and exports", async () => {
  const { studio, stop } = await keptStudio("127.0.0.1");
  stop();
  // This page and its solver were started before there was a service worker.
  await expectPdf(studio);
  await studio.reload();
  await studio.board.click([0, 1]);
  await studio.board.click([1, 0]);
  await studio.expectStatus("Result", /Solved/);
  await studio.go("");
  await studio.click("Play");
  await studio.expectText("h1", /^Picture \d+$/);
  await studio.field("Language of hints").selectOption("Deutsch");
  await studio.button("Tipp").waitFor();
  await studio.go("#nonogram/design");
  await studio.board.click([0, 0]);
  await studio.expectStatus("Verdict", /Fair/);
  for (const family of ["interlock", "magic-board"]) {
    await studio.go(`#${family}/play`);
    await expectPdf(studio);
  }
});

test("an update is offered in each tab, keeps the save, and leaves working a tab that stays as it is", async () => {
  const { studio, folder, stop } = await keptStudio("pages.localhost");
  release(folder);
  const other = new StudioDriver(await studio.page.context().newPage(), studio.address);
  await other.go(`#${PLAY}`);
  for (const tab of [studio, other]) await tab.expectMessage(/new version/);
  stop();
  expect(await scriptOf(other)).not.toContain("next-");
  await Promise.all([other.page.waitForEvent("load"), other.click("Reload")]);
  expect(await scriptOf(other)).toContain("next-");
  await other.board.hover([0, 0]);
  await other.expectText(".readout", /^filled/i);
  await studio.click("Later");
  await studio.go("#magic-board/play");
  await studio.expectStatus("Turn", /Start at any/);
  expect(await keptScripts(other)).toBe(2);
  await studio.page.close();
  await other.reload();
  await expect.poll(() => keptScripts(other)).toBe(1);
});

test("on this computer, an upgrade shows at the next visit", async () => {
  const { studio, folder } = await keptStudio("127.0.0.1");
  release(folder);
  await studio.reload();
  expect(await scriptOf(studio)).toContain("next-");
});
