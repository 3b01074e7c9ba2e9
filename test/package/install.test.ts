import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { build, preview } from "vite";
import { beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { launchBrowser, serveStudio } from "../support/browser.js";
import { bitPng, PICTURE, pixelArt, svg } from "../support/images.js";
import { installInto, run } from "./install.js";

const ONE_LINERS = `[
  nonograms.check({ rows: [[1], [1]], columns: [[1], [1]] }).verdict,
  boards.ableToUnlock(["##"]),
  pieces.canSlideApart(["AB", "BA"]),
]`;
const FAMILIES = { nonograms: "nonogram", boards: "magic-board", pieces: "interlock" };
const loading = (statement) =>
  Object.entries(FAMILIES)
    .map(([name, family]) => statement(name, `"gridwright/${family}"`))
    .join("\n");
const IMPORTS = Object.keys(JSON.parse(readFileSync("package.json", "utf8")).exports)
  .filter((path) => path !== "./package.json")
  .map((path) => path.replace(".", "gridwright").replace("*", "ja"));

/** A repository of its own, so that what is not committed yet is tested too. */
function commitWorkingTree() {
  const repository = join(inject("scratch"), "repository");
  run("git", ["init", "--quiet", repository]);
  const git = (...args) => run("git", ["--git-dir", join(repository, ".git"), "--work-tree", resolve(), ...args]);
  git("add", "--all");
  git(
    "-c",
    "user.name=Gridwright",
    "-c",
    "user.email=",
    "commit",
    "--quiet",
    "--no-gpg-sign",
    "--message",
    "The working tree",
  );
  return repository;
}

test("publint and arethetypeswrong pass the tarball", () => {
  expect(run("npx", ["publint", "run", inject("tarball"), "--strict"])).toContain("All good");
  expect(run("npx", ["attw", inject("tarball")])).toContain("No problems found");
});

describe.each([
  ["the tarball", () => inject("installed")],
  ["a git URL", () => installInto(join(inject("scratch"), "from git"), `git+${pathToFileURL(commitWorkingTree())}`)],
])("installed from %s", (_, install) => {
  let cwd = "";
  const gridwright = (...args) => run(join(cwd, "node_modules/.bin/gridwright"), args, { cwd });
  const node = (type, source) => run(process.execPath, [`--input-type=${type}`, "-e", source], { cwd });

  beforeAll(() => {
    cwd = install();
  }, 400_000);

  test("the command works, on worker threads too, and its PDF has the font", () => {
    gridwright("nonogram", "generate", "--count", "6", "--seed", "1", "-o", "six.jsonl");
    expect(gridwright("nonogram", "check", "six.jsonl", "--jobs", "2", "--json").match(/"unique"/g)).toHaveLength(6);
    gridwright("nonogram", "book", "six.jsonl", "-o", "book.pdf");
    expect(readFileSync(join(cwd, "book.pdf"), "latin1")).toMatch(/DejaVuSans.*FontFile2|FontFile2.*DejaVuSans/s);
  });

  test("each family can be imported and required, and loads its codecs", () => {
    const print = `console.log(String(${ONE_LINERS}))`;
    expect(node("module", `${loading((name, path) => `import * as ${name} from ${path};`)}${print}`)).toBe(
      "multiple,YES,false\n",
    );
    expect(node("commonjs", `${loading((name, path) => `const ${name} = require(${path});`)}${print}`)).toBe(
      "multiple,YES,false\n",
    );
    const roundTrip = `import { drawPdf, drawPng, make } from "gridwright/nonogram";
      const made = await make(await drawPng({ goal: ["##", "#."] }));
      console.log(String(made.goal), (await drawPdf(made)).length > 1000);`;
    expect(node("module", roundTrip)).toBe("##,#. true\n");
    const fromSvg = `require("gridwright/nonogram").make(Buffer.from('${svg('<circle cx="9" cy="9" r="8"/>')}'))
      .then(({ goal }) => console.log(String(goal.length)));`;
    expect(node("commonjs", fromSvg)).toBe("30\n");
  });

  test("every entry of the exports can be imported and required", () => {
    const source = `const names = ${JSON.stringify(IMPORTS)};
      Promise.all(names.map(async (name) => [require(name), await import(name)])).then((all) => console.log(String(all.length)));`;
    expect(node("commonjs", source)).toBe(`${IMPORTS.length}\n`);
  });

  test("the command has its pictures, and reads images", () => {
    expect(gridwright("nonogram", "pictures", "--theme", "animals", "--json")).toContain('"title":"Cat"');
    const picture = "node_modules/gridwright/examples/pictures/apple.png";
    expect(JSON.parse(gridwright("nonogram", "make", picture, "--size", "10", "--json")).verdict).toBe("fair");
  });

  test("a language can be imported and required, with its type", () => {
    const ask = "hint({ rows: [[1]], columns: [[1]] }, undefined, { language }).text";
    const imports = 'import { hint } from "gridwright/nonogram"; import language from "gridwright/languages/es";';
    const requires = 'const { hint } = require("gridwright/nonogram"), language = require("gridwright/languages/es");';
    for (const [type, head] of [
      ["module", imports],
      ["commonjs", requires],
    ])
      expect(node(type, `${head} console.log(${ask})`)).toMatch(/^Fila 1: el bloque de 1/);
    const files = ["language.mts", "language.cts"];
    const wrong = ask.replace("{ language }", '{ language: "es" }');
    for (const name of files) writeFileSync(join(cwd, name), `${imports} ${ask};\n// @ts-expect-error\n${wrong};`);
    expect(
      run(resolve("node_modules/.bin/tsc"), ["--noEmit", "--strict", "--module", "nodenext", ...files], { cwd }),
    ).toBe("");
  });

  test("its types check, and catch a mistake", () => {
    const source = `${loading((name, path) => `import * as ${name} from ${path};`)}
      export const answers: [string, "YES" | "NO", boolean] = ${ONE_LINERS};
      // @ts-expect-error
      nonograms.solve({ rows: [[1]] });`;
    for (const name of ["use.mts", "use.cts"]) writeFileSync(join(cwd, name), source);
    expect(
      run(resolve("node_modules/.bin/tsc"), ["--noEmit", "--strict", "--module", "nodenext", "use.mts", "use.cts"], {
        cwd,
      }),
    ).toBe("");
  });

  test("the studio runs", async () => {
    const [browser, server] = await Promise.all([
      launchBrowser(),
      serveStudio([], join(cwd, "node_modules/.bin/gridwright")),
    ]);
    onTestFinished(() => Promise.all([server.stop(), browser.close()]));
    const page = await browser.newPage();
    await page.goto(server.address);
    await page.getByRole("link", { name: "Free play" }).click();
    await page.locator(".heading", { hasText: "· easy" }).waitFor();
    expect(await page.locator(".heading p").textContent()).toBe("10 × 10 · easy");
  });
});

test("a Vite app that imports only the nonogram solver is under 30 kB gzipped", async ({ annotate }) => {
  const root = join(inject("installed"), "solver-app");
  mkdirSync(root);
  const script =
    'import { solve } from "gridwright/nonogram"; document.title = solve(JSON.parse(window.name)).verdict;';
  writeFileSync(join(root, "index.html"), `<script type="module">${script}</script>`);
  await build({ root, logLevel: "silent" });
  const assets = readdirSync(join(root, "dist/assets")).map((name) => readFileSync(join(root, "dist/assets", name)));
  const bytes = assets.reduce((sum, asset) => sum + gzipSync(asset).length, 0);
  await annotate(`${bytes} bytes`);
  expect(assets.join()).toContain("search-exhausted");
  expect(assets.join()).not.toContain("Look at");
  expect(bytes).toBeLessThan(30_000);
});

test("a browser bundle of all the imports needs nothing native, and nothing of Node", async () => {
  const contents = IMPORTS.map((name, index) => `export * as entry${index} from "${name}";`).join("\n");
  const { metafile } = await esbuild.build({
    stdin: { contents, resolveDir: inject("installed") },
    bundle: true,
    platform: "browser",
    format: "esm",
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs);
  expect(inputs).toContainEqual(expect.stringContaining("platform/browser.js"));
  expect(inputs.filter((path) => /\/(sharp|@img)\/|platform\/node|\.node$/.test(path))).toEqual([]);
});

test("a Vite app that makes puzzles holds nothing native, and reads images in a page and in a worker", async () => {
  const root = join(inject("installed"), "maker-app");
  mkdirSync(root);
  const files = {
    "outcome.js": `import { make } from "gridwright/nonogram";
      export const outcome = (bytes) => make(Uint8Array.from(bytes)).then(({ goal }) => goal, ({ code }) => code);`,
    "worker.js": `import { outcome } from "./outcome.js"; onmessage = async ({ data }) => postMessage(await outcome(data));`,
    "index.html": `<script type="module">import { outcome } from "./outcome.js";
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      window.inBoth = async (bytes) => {
        worker.postMessage(bytes);
        const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
        return [await outcome(bytes), data];
      };</script>`,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(root, name), content);
  await build({ root, logLevel: "silent", worker: { format: "es" } });
  const assets = readdirSync(join(root, "dist/assets")).map((name) => readFileSync(join(root, "dist/assets", name)));
  expect(assets.join()).not.toMatch(/libvips|["'`]sharp["'`]|node-process/);

  const [browser, server] = await Promise.all([launchBrowser(), preview({ root, preview: { port: 0 } })]);
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  const inBoth = async (file) => page.evaluate((bytes) => inBoth(bytes), [...(await file)]);
  for (const format of ["png", "gif", "webp"]) {
    expect(await inBoth(pixelArt(3).toFormat(format, { lossless: true }).toBuffer())).toEqual([PICTURE, PICTURE]);
  }
  expect(await inBoth(bitPng(10_000, 10_000, Buffer.of()))).toEqual(["too-large", "too-large"]);
  expect(await inBoth((await pixelArt(3).png().toBuffer()).subarray(0, -30))).toEqual(["syntax", "syntax"]);
  expect(await inBoth(svg('<circle cx="9" cy="9" r="8"/>'))).toMatchObject([{ length: 30 }, "unknown-format"]);
});
