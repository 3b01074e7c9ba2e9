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

const standIn = (filter, path) => ({
  name: path,
  setup: ({ onResolve }) => onResolve({ filter }, () => ({ path: resolve(path) })),
});

// Gzip finds the repeats that base 64 hides if each byte is one character. The shift keeps clear of most escapes.
const SHIFT = 40;
const asCharacters = (kernel) => ({
  name: "kernel-as-characters",
  setup({ onLoad }) {
    const text = JSON.stringify(Array.from(kernel, (byte) => String.fromCharCode(byte + SHIFT)).join(""));
    onLoad({ filter: /dist.kernel\.js$/ }, () => ({
      contents: `export default Uint8Array.from(${text}, (character) => character.charCodeAt(0) - ${SHIFT})`,
    }));
  },
});

/** `board.js` imports nothing, so that one script tag is enough. Needs the files that `imports` in package.json name. */
export async function buildBoard(kernel) {
  const worker = await build({
    ...options,
    entryPoints: ["src/board/element/hint-worker.ts"],
    format: "iife",
    write: false,
    plugins: [
      standIn(/\/catalogue-of\.js$/, "src/board/element/wordless.ts"),
      standIn(/^\.+\/validate\.js$/, "src/board/element/validated.ts"),
      asCharacters(kernel),
    ],
  });
  await build({
    ...options,
    entryPoints: { board: "src/board/index.ts", "board-formats": "src/board/element/formats.ts" },
    outdir: "dist",
    define: { HINT_WORKER: JSON.stringify(worker.outputFiles[0].text) },
    plugins: [standIn(/\/en\/index\.js$/, "src/board/element/english.ts")],
  });
}
