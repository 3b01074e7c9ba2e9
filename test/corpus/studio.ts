import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse, piecesOf, solve } from "../../src/interlock/index.js";
import { DESKTOP, dropFile, LIGHTEST_CHROMIUM, launchBrowser, playPlan, serveStudio } from "../support/browser.js";
import { firstOverlap } from "../support/interlock.js";

export function* studioChecks(corpus) {
  yield [
    "PelikanBurr, dropped on the studio",
    () => checkAnimation(resolve(corpus, "interlock/burrtools/PelikanBurr.xmpuzzle")),
  ];
}

async function checkAnimation(path) {
  const [browser, server] = await Promise.all([launchBrowser(LIGHTEST_CHROMIUM), serveStudio()]);
  try {
    const page = await browser.newPage({ ...DESKTOP, serviceWorkers: "block" });
    await page.goto(server.address);
    await page.locator("main").waitFor();
    await dropFile(page, path);
    await page.locator("canvas[data-kind=solid]").waitFor();
    const poses = await playPlan(page);
    const [puzzle] = parse(readFileSync(path));
    const pieces = piecesOf(puzzle);
    assert.ok(new Set(poses.map(String)).size > solve(puzzle).moves.length, "Every move is shown.");
    assert.equal(firstOverlap(pieces, poses), undefined);
    assert.ok(firstOverlap(pieces, [poses[0], poses.at(-1)]), "A short cut to the end is seen to collide.");
  } finally {
    server.stop();
    await browser.close();
  }
}
