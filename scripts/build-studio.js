import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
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
  const html = readFileSync(`${SOURCE}/index.html`, "utf8")
    .replace("main.js", basename(script))
    .replace("main.css", basename(page.metafile.outputs[script].cssBundle));
  writeFileSync(`${TARGET}/index.html`, html);
  copyFileSync(`${SOURCE}/icon.svg`, `${TARGET}/icon.svg`);
  writeFileSync(
    `${TARGET}/licenses.txt`,
    `${readFileSync("LICENSE", "utf8")}\n\n${licensesOf([page, ...results], ["dejavu-fonts-ttf"])}`,
  );
}

function outputFor({ metafile: { outputs } }, entryPoint) {
  return Object.keys(outputs).find((path) => outputs[path].entryPoint === entryPoint);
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
          contents: basename(outputFor(result, relative(resolve(), path).replaceAll("\\", "/"))),
          loader: "text",
        };
      });
    },
  };
}
