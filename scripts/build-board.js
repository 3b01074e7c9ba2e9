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

// Gzip finds the repeats in hexadecimal that base 64 hides.
const inHexadecimal = (kernel) => ({
  name: "hexadecimal-kernel",
  setup: ({ onLoad }) =>
    onLoad({ filter: /dist.kernel\.js$/ }, () => ({
      contents: `export default Uint8Array.from("${kernel.toString("hex")}".match(/../g), (byte) => parseInt(byte, 16))`,
    })),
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
      inHexadecimal(kernel),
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
