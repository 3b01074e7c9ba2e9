// The studio as its users get it: served by the built command, in the system's Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** The program that an environment variable gives, or else the first of those names on the path. */
export function findBrowser(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return path;
}

const CHROMIUM = ["chromium", "chromium-browser", "google-chrome"];
/** The headless shell builds no window around a page, so a visit takes less than half the work. */
export const LIGHTEST_CHROMIUM = ["chromium-headless-shell", ...CHROMIUM];

export function launchBrowser(names = CHROMIUM) {
  const executablePath = findBrowser("CHROMIUM", names);
  return chromium.launch({ executablePath, args: ["--disable-quic", "--enable-unsafe-swiftshader"] });
}

export async function serveStudio(args = [], command = "dist/gridwright.cjs") {
  const child = spawn(process.execPath, [command, "studio", ...args, "--port", "0", "--no-open"]);
  const [address] = await once(createInterface(child.stdout), "line");
  return { address, stop: () => void child.kill() };
}

export function linkTo(route, puzzle) {
  return `#${route}?v=1&data=${gzipSync(JSON.stringify(puzzle)).toString("base64url")}`;
}

/** What axe finds serious or critical on a page. */
export async function seriousViolations(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Real input to a board. A cell is [row, column], and may have fractions. */
export class BoardDriver {
  constructor(page, root = page) {
    this.page = page;
    this.canvas = root.locator(".board canvas");
  }

  /** As it is once all that has happened so far is painted. */
  async layout() {
    await this.canvas.and(this.page.locator("[data-layout]")).waitFor();
    return this.canvas.evaluate(async (canvas) => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return { ...JSON.parse(canvas.dataset.layout), box: canvas.getBoundingClientRect().toJSON() };
    });
  }

  async points(cells) {
    await this.canvas.scrollIntoViewIfNeeded();
    const { cell, x, y, box } = await this.layout();
    return cells.map(([row, column]) => ({
      x: box.x + x.origin + (column + 0.5) * cell,
      y: box.y + y.origin + (row + 0.5) * cell,
    }));
  }

  async hover(cell) {
    const [{ x, y }] = await this.points([cell]);
    await this.page.mouse.move(x, y);
  }

  /** `meanwhile` runs before the button is let go. */
  async drag(cells, { button = "left", meanwhile } = {}) {
    const { mouse } = this.page;
    const [first, ...rest] = await this.points(cells);
    await mouse.move(first.x, first.y);
    await mouse.down({ button });
    for (const { x, y } of rest) await mouse.move(x, y, { steps: 3 });
    await meanwhile?.();
    await mouse.up({ button });
  }

  click(cell, button = "left") {
    return this.drag([cell], { button });
  }

  /** Each step lists the cells under all fingers. `meanwhile` runs once the first are down. */
  async touch(steps, meanwhile) {
    const session = await this.page.context().newCDPSession(this.page);
    const points = await this.points(steps.flat());
    let fingers = 0;
    for (const step of steps) {
      const touchPoints = points.splice(0, step.length).map((point, id) => ({ ...point, id }));
      await session.send("Input.dispatchTouchEvent", {
        type: step.length > fingers ? "touchStart" : "touchMove",
        touchPoints,
      });
      if (fingers === 0) await meanwhile?.();
      fingers = step.length;
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }

  /** What is painted in a rectangle of the canvas, as a count for each colour. */
  colorsIn(left, top, width, height) {
    return this.canvas.evaluate(
      (canvas, box) => {
        const { data } = canvas.getContext("2d").getImageData(...box.map((length) => length * devicePixelRatio));
        const counts = {};
        for (let at = 0; at < data.length; at += 4) {
          const color = `#${[...data.subarray(at, at + 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
          if (data[at + 3] > 128) counts[color] = (counts[color] ?? 0) + 1;
        }
        return counts;
      },
      [left, top, width, height],
    );
  }

  async colorsAt([row, column]) {
    const { cell, x, y } = await this.layout();
    return this.colorsIn(x.origin + column * cell + 1, y.origin + row * cell + 1, cell - 1, cell - 1);
  }

  readout() {
    return this.page.locator(".readout").textContent();
  }
}

/** Drops a file on the page, as from a file manager. */
export async function dropFile(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 150, y: 250, data });
  await session.detach();
}

/** Plays the plan that is shown to its end, and returns the pieces' offsets in every frame that was drawn. */
export async function playPlan(page) {
  await page.locator(".scenery canvas[data-offsets]").waitFor();
  await page.getByRole("radio", { name: "8×" }).check();
  await page.evaluate(`{
    const canvas = document.querySelector(".scenery canvas[data-offsets]");
    window.poses = [canvas.dataset.offsets];
    new MutationObserver(() => poses.push(canvas.dataset.offsets)).observe(canvas, { attributeFilter: ["data-offsets"] });
  }`);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.getByText("That was the last move.").waitFor({ timeout: 100_000 });
  return (await page.evaluate("poses")).map((pose) => JSON.parse(pose));
}
