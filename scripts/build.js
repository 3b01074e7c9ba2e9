import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "esbuild";
import { buildAsync } from "./build-async.js";
import { buildBoard } from "./build-board.js";
import { buildLanguages } from "./build-languages.js";
import { buildStudio } from "./build-studio.js";
import { compileKernel } from "./compile-kernel.js";
import { licensesOf } from "./licenses.js";
import { buildPictures } from "./pictures/build.js";
import { pictureLicenses } from "./pictures/sources.js";

const require = createRequire(import.meta.url);
const { dependencies } = require("../package.json");

const FAMILIES = ["nonogram", "magic-board", "interlock"];

// The font becomes a module, so that it loads on demand in the same way in Node and in a browser.
const FONT = "dejavu-fonts-ttf";

// Packages that reading a puzzle needs are built into the command and the library, since finding and loading their
// files would take longer than a small puzzle does. The others stay outside, to be loaded by the verb that wants them.
const BUILT_IN = [
  "commander",
  "color-name",
  "jsonc-parser",
  "@exodus/bytes",
  "entities",
  "saxes",
  "papaparse",
  "fflate",
  "image-dimensions",
];

const external = [
  "#default-font",
  "#image-decoder",
  "#threads",
  "#picture-pack",
  ...Object.keys(dependencies).filter((name) => !BUILT_IN.includes(name)),
];

// minifySyntax inlines constants across modules, which the solvers' inner loops rely on for speed.
const shared = { bundle: true, target: "node20", minifySyntax: true, logLevel: "warning" };

// Commander loads child_process up front, which takes milliseconds, for a kind of subcommand that is not used here.
const lazyChildProcess = {
  name: "lazy-child-process",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /node_modules.commander./.test(importer) ? { path, namespace: "lazy" } : undefined,
    );
    onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, name) => require("${path}")[name] });`,
    }));
  },
};

// Readers are synchronous and cannot await an import, yet only a file that needs one of these should pay for its start.
const READERS = /^(@exodus\/bytes|entities|saxes|papaparse|fflate|jsonc-parser)/;
const lazyReaders = (filter) => ({
  name: "lazy-readers",
  setup({ onResolve, onLoad }) {
    onResolve({ filter }, ({ path, importer, namespace }) =>
      namespace === "file" && !importer.includes("node_modules") ? { path, namespace: "reader" } : undefined,
    );
    onLoad({ filter: /./, namespace: "reader" }, ({ path }) => {
      const getters = Object.keys(require(path)).map(
        (name) => `get "${name}"() { return require("${path}")["${name}"] }`,
      );
      return { contents: `module.exports = { ${getters} };`, resolveDir: "." };
    });
  },
});

// Node decodes base 64 itself. The portable decoder in dist/kernel.js takes longer than a small puzzle does.
const nativelyDecoded = (bytes) => ({
  name: "natively-decoded-kernel",
  setup: ({ onLoad }) => onLoad({ filter: /dist.kernel\.js$/ }, () => ({ contents: bytes, loader: "binary" })),
});

// The tests want fresh code quickly, whether or not its types are right.
const isCodeOnly = process.argv.includes("--code-only");

const kernel = await compileKernel("shipped");

if (!isCodeOnly) rmSync("dist", { recursive: true, force: true });

// The bundles below take this in. It stays for tests and benchmarks that run the source.
await build({
  ...shared,
  stdin: { contents: kernel.bytes, loader: "binary" },
  outfile: "dist/kernel.js",
  format: "esm",
});
writeFileSync("dist/kernel.d.ts", kernel.declarations);

const library = await build({
  ...shared,
  metafile: true,
  entryPoints: {
    ...Object.fromEntries(FAMILIES.map((family) => [family, `src/${family}/index.ts`])),
    "nonogram-async": "src/nonogram/async/index.ts",
    "react-native": "src/platform/react-native.ts",
    // Code is split by the entry points that reach it. These give the formats a file of their own, without the parts
    // that they share with the solver and the drawing, and a user's bundler can leave that file out whole.
    "nonogram-formats": "src/nonogram/convert.ts",
    "nonogram-solver": "src/nonogram/solve/verbs.ts",
    "nonogram-drawing": "src/nonogram/draw/draw.ts",
  },
  outdir: "dist",
  format: "esm",
  splitting: true,
  // As it loads, this library asks for a kind of TextDecoder that React Native lacks.
  plugins: [lazyReaders(/^@exodus\/bytes/)],
  // Through `imports` in package.json, these can be kept from React Native.
  alias: { pdfkit: "#pdfkit", fontkit: "#fontkit" },
  external: [...external, "#pdfkit", "#fontkit"],
});

// Threads make the pictures while the steps that do not need them go on.
const picturesMade = buildPictures(isCodeOnly);

const workerInputs = await buildAsync(shared);

await build({
  ...shared,
  stdin: { contents: `export { default as bytes } from "${FONT}/ttf/DejaVuSans.ttf"`, resolveDir: "." },
  outfile: "dist/default-font.js",
  format: "esm",
  loader: { ".ttf": "binary" },
});

await buildLanguages(shared);

// These stay apart, for `imports` in package.json to choose from.
await build({
  ...shared,
  bundle: false,
  entryPoints: ["src/platform/browser*.ts", "src/platform/node*.ts"],
  outdir: "dist/platform",
});

await buildBoard(kernel.bytes);

// Node can require a module, so CommonJS gets the very same code.
for (const name of [...FAMILIES, "nonogram-async", "pictures", "board"])
  writeFileSync(`dist/${name}.cjs`, `module.exports = require("./${name}.js");\n`);

// CommonJS, because Node starts it several milliseconds sooner than a module.
const command = await build({
  ...shared,
  metafile: true,
  entryPoints: { gridwright: "src/cli/launcher.ts", command: "src/cli/main.ts" },
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  // Code from a cache cannot use import(). Node can require an ES module since 20.19.
  supported: { "dynamic-import": false },
  format: "cjs",
  platform: "node",
  minifyWhitespace: true,
  minifyIdentifiers: true,
  plugins: [lazyChildProcess, lazyReaders(READERS), nativelyDecoded(kernel.bytes)],
  mainFields: ["module", "main"],
  external,
});

// The launcher saves what this run has had to compile.
spawnSync(
  process.execPath,
  ["dist/gridwright.cjs", "nonogram", "check", "examples/nonogram/lighthouse.non", "--json"],
  {
    env: { ...process.env, GRIDWRIGHT_SAVE_CODE_CACHE: "1" },
  },
);

writeFileSync(
  "dist/THIRD-PARTY-LICENSES.txt",
  `${licensesOf(Object.keys({ ...library.metafile.inputs, ...workerInputs, ...command.metafile.inputs }), [FONT])}\n\n${pictureLicenses()}`,
);

if (!isCodeOnly) (await import("./build-types.js")).buildTypes([...FAMILIES, "nonogram/async", "pictures", "board"]);

await picturesMade;
// One file that imports nothing, so that a page can load it alone.
await build({
  ...shared,
  entryPoints: { pictures: "src/pictures/index.ts" },
  outdir: "dist",
  format: "esm",
  minify: true,
});

await buildStudio();
