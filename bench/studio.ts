// How the studio keeps up with a hand that paints, in the system's Chromium.
import type { Browser, Page } from "playwright-core";
import { generate } from "../src/nonogram/index.js";
import { BoardDriver, launchBrowser, linkTo, serveStudio } from "../test/support/browser.js";
import { median, printTable } from "./measure.js";

interface TraceEvent {
  readonly name: string;
  readonly ts: number;
  /** By the clock, and in the thread's own processor time. */
  readonly dur?: number;
  readonly tdur?: number;
  readonly tid: number;
  readonly pid: number;
}

type Open = (route: string, side: number) => Promise<{ page: Page; board: BoardDriver }>;

const SCREEN = { viewport: { width: 1920, height: 1080 }, serviceWorkers: "block" } as const;
const SCRIPT_EVENTS = ["EventDispatch", "FireAnimationFrame", "TimerFire", "FunctionCall", "RunMicrotasks"];
const STROKES = 12;

export async function run(): Promise<void> {
  const [browser, server] = [await launchBrowser(), await serveStudio()];
  const open: Open = async (route, side) => {
    const page = await browser.newPage(SCREEN);
    await page.goto(server.address + linkTo(route, generate({ width: side, height: side }, { seed: 1 })));
    await page.waitForTimeout(1500);
    return { page, board: new BoardDriver(page) };
  };
  try {
    await reportFrames(browser, open);
    await reportVerdicts(open);
  } finally {
    server.stop();
    await browser.close();
  }
}

async function reportFrames(browser: Browser, open: Open): Promise<void> {
  const rows = [];
  let baseline: number | undefined;
  for (const [name, route, side, zooms] of [
    ["Design, 15 × 15", "nonogram/design", 15, 0],
    ["Design, 100 × 100, all in view", "nonogram/design", 100, 0],
    ["Design, 100 × 100, zoomed in, with clues", "nonogram/design", 100, 2],
    ["Play, 100 × 100", "nonogram/play", 100, 0],
  ] as const) {
    const { page, board } = await open(route, side);
    for (let zoom = 0; zoom < zooms; zoom++) await page.getByRole("button", { name: "Zoom in" }).click();
    const { x, y } = await board.layout();
    const rowOf = (stroke: number): number => y.first + 1 + Math.floor((stroke * (y.last - y.first - 2)) / STROKES);
    const paths = [];
    for (let stroke = 0; stroke < STROKES; stroke++) {
      paths.push(
        await board.points([
          [rowOf(stroke), x.first + 1],
          [rowOf(stroke), x.last - 2],
        ]),
      );
    }
    await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
    for (const [from, to] of paths) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 25 });
      await page.mouse.up();
      await page.waitForTimeout(300);
    }
    const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
    const frames = scriptPerFrame(traceEvents, "dur");
    baseline ??= median(frames);
    rows.push({
      "Script in a frame": name,
      Frames: frames.length,
      "Median, ms": median(frames),
      "99th percentile, ms": frames[Math.floor(0.99 * frames.length)],
      "Longest, ms": frames[frames.length - 1],
      "Longest in processor time, ms": Math.max(...scriptPerFrame(traceEvents, "tdur")),
      "Median, times 15 × 15": median(frames) / baseline,
    });
    await page.close();
  }
  printTable(rows);
}

/** Sorted. All script on the page's thread counts, towards the next frame that is drawn. */
function scriptPerFrame(events: readonly TraceEvent[], measure: "dur" | "tdur"): number[] {
  const { pid, tid } = events.find(({ name }) => name === "FireAnimationFrame") as TraceEvent;
  const frames = [0];
  let counted = 0;
  for (const { name, ts, dur = 0, [measure]: spent = 0 } of events
    .filter((event) => event.pid === pid && event.tid === tid)
    .sort((a, b) => a.ts - b.ts)) {
    if (name === "PrePaint" && frames[frames.length - 1] > 0) frames.push(0);
    if (!SCRIPT_EVENTS.includes(name) || ts + dur <= counted) continue;
    frames[frames.length - 1] += spent / 1000;
    counted = ts + dur;
  }
  return frames.sort((a, b) => a - b);
}

/** From the release of the button to the frame after the verdict has changed, for strokes that leave the picture fair. */
async function reportVerdicts(open: Open): Promise<void> {
  const rows = [];
  let baseline: number | undefined;
  for (const side of [15, 30, 100]) {
    const { page, board } = await open("nonogram/design", side);
    await page.evaluate(`{
      const verdict = document.querySelector("[aria-label=Verdict]");
      let released;
      window.waits = [];
      addEventListener("pointerup", (event) => (released = event.timeStamp), true);
      new MutationObserver(() => {
        if (verdict.ariaBusy === "true" || !verdict.textContent.startsWith("Fair")) return;
        requestAnimationFrame(() => setTimeout(() => waits.push(performance.now() - released)));
      }).observe(verdict, { attributeFilter: ["aria-busy"] });
    }`);
    for (let stroke = 0; stroke < 40; stroke++) {
      const cell = stroke >> 1;
      await board.click([(7 * cell) % side, (11 * cell + 3) % side]);
      await page.waitForTimeout(250);
    }
    const waits: number[] = await page.evaluate("waits");
    baseline ??= median(waits);
    rows.push({
      "From a stroke to its verdict": `${side} × ${side}, line solvable`,
      Strokes: waits.length,
      "Median, ms": median(waits),
      "Longest, ms": Math.max(...waits),
      "Median, times 15 × 15": median(waits) / baseline,
    });
    await page.close();
  }
  printTable(rows);
}
