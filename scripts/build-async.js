import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

/** What `dist/nonogram-async.js` needs beside it. Returns the files that went into the worker. */
export async function buildAsync(shared) {
  // A page without a bundler knows nothing of `imports` in package.json.
  const entry = readFileSync("dist/nonogram-async.js", "utf8");
  writeFileSync("dist/nonogram-async.browser.js", entry.replace('"#threads"', '"./platform/browser-threads.js"'));

  // One file that imports nothing: import maps do not reach a worker, and by default Vite cannot split one.
  const { metafile } = await build({
    ...shared,
    metafile: true,
    entryPoints: { "nonogram-worker": "src/nonogram/async/worker.ts" },
    outdir: "dist",
    format: "esm",
    minify: true,
  });
  return metafile.inputs;
}
