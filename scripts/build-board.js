import { resolve } from "node:path";
import { build } from "esbuild";

const options = {
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome123", "firefox120", "safari17.5"],
  logLevel: "warning",
};

const englishFrom = (path) => ({
  name: "english",
  setup: ({ onResolve }) => onResolve({ filter: /\/en\/index\.js$/ }, () => ({ path: resolve(path) })),
});

/** `board.js` imports nothing, so that one script tag is enough. Needs the files that `imports` in package.json name. */
export async function buildBoard() {
  const worker = await build({
    ...options,
    entryPoints: ["src/board/element/hint-worker.ts"],
    format: "iife",
    write: false,
    plugins: [englishFrom("src/board/element/wordless.ts")],
  });
  await build({
    ...options,
    entryPoints: { board: "src/board/index.ts", "board-formats": "src/board/element/formats.ts" },
    outdir: "dist",
    define: { HINT_WORKER: JSON.stringify(worker.outputFiles[0].text) },
    plugins: [englishFrom("src/board/element/english.ts")],
  });
}
