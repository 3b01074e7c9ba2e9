import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build } from "esbuild";
import { licensesOf } from "./licenses.js";

const [SOURCE, TARGET] = ["src/studio", "dist/studio"];

// A file's name has a hash of its content, so that a host may cache all but the page for good.
const shared = {
  bundle: true,
  minify: true,
  splitting: true,
  format: "esm",
  target: ["chrome123", "firefox120", "safari17.5"],
  outdir: TARGET,
  entryNames: "[name]-[hash]",
  metafile: true,
  logLevel: "warning",
};

/** Needs dist/kernel.js and dist/default-font.js. */
export async function buildStudio() {
  rmSync(TARGET, { recursive: true, force: true });
  const results = [];
  const plugins = [asText, asWorker(results)];
  const page = await build({ ...shared, entryPoints: [`${SOURCE}/main.tsx`], plugins });
  const script = outputFor(page, `${SOURCE}/main.tsx`);
  const style = page.metafile.outputs[script].cssBundle;
  writeFileSync(`${TARGET}/index.html`, htmlFor(basename(script), basename(style)));
  copyFileSync(`${SOURCE}/icon.svg`, `${TARGET}/icon.svg`);
  writeFileSync(
    `${TARGET}/licenses.txt`,
    `${readFileSync("LICENSE", "utf8")}\n\n${licensesOf([page, ...results], ["dejavu-fonts-ttf"])}`,
  );
}

function htmlFor(script, style) {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="light dark" />
    <meta
      http-equiv="Content-Security-Policy"
      content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob: data:; base-uri 'none'"
    />
    <title>Gridwright</title>
    <link rel="icon" href="icon.svg" />
    <link rel="stylesheet" href="${style}" />
    <script type="module" src="${script}"></script>
  </head>
  <body>
    <noscript>The Gridwright studio needs JavaScript.</noscript>
    <div id="studio"></div>
  </body>
</html>
`;
}

function outputFor({ metafile: { outputs } }, entryPoint) {
  return Object.keys(outputs).find((path) => resolve(outputs[path].entryPoint ?? "") === resolve(entryPoint));
}

// import text from "./file?text"
const asText = {
  name: "as-text",
  setup({ onLoad }) {
    onLoad({ filter: /./ }, ({ path, suffix }) =>
      suffix === "?text" ? { contents: readFileSync(path), loader: "text" } : undefined,
    );
  },
};

// import address from "./worker.js?worker"
function asWorker(results) {
  return {
    name: "as-worker",
    setup({ onLoad }) {
      onLoad({ filter: /worker\.ts$/ }, async ({ path, suffix }) => {
        if (suffix !== "?worker") return undefined;
        const result = await build({ ...shared, entryPoints: [path] });
        results.push(result);
        return {
          contents: basename(outputFor(result, path)),
          loader: "text",
        };
      });
    },
  };
}
