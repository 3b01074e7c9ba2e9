// `gridwright/nonogram/async` as it is installed, and the places that have no WebAssembly.
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { build, createServer, preview } from "vite";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { LIGHTEST_CHROMIUM, launchBrowser } from "../support/browser.js";
import { svg } from "../support/images.js";
import { run } from "./install.js";

const cwd = inject("installed");

/** Needs `check` and `count`. */
const SEARCHES = `async function searches() {
  const ones = (size) => ({ rows: Array(size).fill([1]), columns: Array(size).fill([1]) });
  const endless = { goal: Array.from({ length: 120 }, (_, row) => "#".padStart(row + 1, ".").padEnd(120, ".")) };
  let reports = 0;
  const stopped = await count(endless, { onProgress: () => reports++, shouldStop: () => reports > 1 });
  const controller = new AbortController();
  const aborting = { signal: controller.signal, onProgress: () => controller.abort() };
  return {
    certain: (await check(ones(2), { ambiguous: true })).certain,
    count: (await count(ones(4))).count,
    stopped: stopped.reason.kind,
    keptItsCount: stopped.count > 0,
    aborted: await count(endless, aborting).catch((error) => error.name),
  };
}`;
const FOUND = { certain: ["??", "??"], count: 24, stopped: "stopped", keptItsCount: true, aborted: "AbortError" };

test.each([
  ["--input-type=module", 'import { check, count } from "gridwright/nonogram/async";'],
  ["--jitless", 'const { check, count } = require("gridwright/nonogram/async");'],
])("node %s searches on workers, and then leaves", (flag, load) => {
  const source = `${load} ${SEARCHES} searches().then(async (found) => {
    await count({ goal: ["#"] });
    console.log(JSON.stringify(found));
  });`;
  expect(JSON.parse(run(process.execPath, [flag, "-e", source], { cwd, timeout: 60_000 }))).toEqual(FOUND);
});

test("the library loads and plays without what React Native lacks", () => {
  const source = `for (const name of ["WebAssembly", "TextDecoder", "structuredClone"]) delete globalThis[name];
    delete Array.prototype.toSorted;
    delete Object.getPrototypeOf(Int8Array.prototype).toSorted;
    const { diagnose, drawPdf, explain, generate } = require("gridwright/nonogram");
    console.log(explain(generate({ width: 9, height: 9, grade: "expert" })).verdict);
    console.log(diagnose({ rows: [[2], [2]], columns: [[2], [1]] }).verdict);
    drawPdf({ goal: ["#"] }).catch(({ code }) => console.log(code));`;
  const output = run(process.execPath, ["--conditions=react-native", "-e", source], { cwd });
  expect(output).toBe("unique\nnone\nunsupported\n");
});

describe("in Chromium", () => {
  const root = join(cwd, "async-app");
  const script = (from, german) => `import { check, count, hint, make } from "${from}";
    import language from "${german}";
    ${SEARCHES}
    const made = () => make(new TextEncoder().encode('${svg('<circle cx="9" cy="9" r="8"/>')}'), { size: 9 });
    const hinted = () => hint({ goal: ["#"] }, [["?"]], { language });
    Object.assign(window, { searches, made, hinted });`;
  let browser = null;

  beforeAll(async () => {
    mkdirSync(root);
    const files = {
      "index.html": '<script type="module" src="./main.js"></script>',
      "main.js": script("gridwright/nonogram/async", "gridwright/languages/de"),
      "plain.html": '<script type="module" src="./plain.js"></script>',
      "plain.js": script(
        "/node_modules/gridwright/dist/nonogram-async.browser.js",
        "/node_modules/gridwright/dist/languages/de.js",
      ),
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(root, name), content);
    browser = await launchBrowser(LIGHTEST_CHROMIUM);
  });
  afterAll(() => browser?.close());

  async function open(address) {
    const page = await browser.newPage();
    await page.goto(address);
    return page;
  }

  async function expectAllToWork(address) {
    const page = await open(address);
    expect(await page.evaluate("searches()")).toEqual(FOUND);
    expect(await page.evaluate("made()")).toMatchObject({ verdict: "fair", goal: { length: 9 } });
    expect((await page.evaluate("hinted()")).text).toContain("Zeile 1");
  }

  test("built by Vite, with nothing native and no other language", async () => {
    await build({ root, logLevel: "silent" });
    const assets = readdirSync(join(root, "dist/assets")).map((name) => readFileSync(join(root, "dist/assets", name)));
    expect(assets.join()).not.toMatch(/libvips|["'`]sharp["'`]|worker_threads|Столб|столб/);
    const server = await preview({ root, logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
    onTestFinished(() => server.close());
    await expectAllToWork(server.resolvedUrls.local[0]);
  });

  test("on Vite's development server", async () => {
    const server = await createServer({ root, logLevel: "silent", server: { host: "127.0.0.1", port: 0 } });
    onTestFinished(() => server.close());
    await expectAllToWork((await server.listen()).resolvedUrls.local[0]);
  });

  test("without a bundler, under a policy that forbids WebAssembly and blobs", async () => {
    const setHeaders = (response) => response.setHeader("Content-Security-Policy", "default-src 'self'");
    const server = createHttpServer(sirv(cwd, { dev: true, setHeaders })).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const page = await open(`http://127.0.0.1:${server.address().port}/async-app/plain.html`);
    expect(await page.evaluate("searches()")).toEqual({ ...FOUND, keptItsCount: false });
  });
});
