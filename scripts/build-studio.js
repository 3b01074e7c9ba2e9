import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import sharp from "sharp";
import { build } from "vite";
import { licensesOf } from "./licenses.js";
import { pictureLicenses } from "./pictures/sources.js";

const FOLDER = "dist/studio";
const WORKBOX = ["core", "precaching", "routing", "strategies"].map((part) => `workbox-${part}`);

const checks = { pluginTimings: false };
// What a worker starts with gets a file of its own. Safari would run the worker a second time if a later part imported it.
const start = { name: "start", tags: ["$initial"], test: (path) => !path.includes("/worker.ts") };

/** Needs the files of dist/ that package.json's `imports` name. */
export async function buildStudio() {
  const modules = [];
  const listModules = () => ({
    name: "list-modules",
    renderChunk: (_code, chunk) => void modules.push(...chunk.moduleIds),
  });
  // A file's name has a hash of its content, so that a host may cache all but the page for good.
  await build({
    configFile: false,
    root: "src/studio",
    base: "./",
    logLevel: "warn",
    plugins: [listModules()],
    worker: {
      format: "es",
      plugins: () => [listModules()],
      rolldownOptions: { checks, output: { codeSplitting: { groups: [start] } } },
    },
    build: {
      outDir: "../../dist/studio",
      emptyOutDir: true,
      assetsDir: "",
      target: ["chrome123", "firefox120", "safari17.5"],
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: { checks },
    },
  });
  const licenses = licensesOf(modules, ["dejavu-fonts-ttf", ...WORKBOX]);
  writeFileSync(`${FOLDER}/licenses.txt`, `${readFileSync("LICENSE", "utf8")}\n\n${licenses}\n\n${pictureLicenses()}`);
  await drawIcons();
  buildServiceWorker(FOLDER);
}

function drawIcons() {
  const source = readFileSync(`${FOLDER}/icon.svg`);
  const [background] = /#\w{6}/.exec(source);
  const sized = (side) => sharp(source).resize(side);
  // A system cuts these to a shape of its own, so they are filled to the corners, with a margin around the letter.
  const filled = (side, margin) =>
    sized(side - 2 * margin)
      .flatten({ background })
      .extend({ top: margin, bottom: margin, left: margin, right: margin, background });
  const icons = { 192: sized(192), 512: sized(512), maskable: filled(512, 64), apple: filled(180, 10) };
  return Promise.all(Object.entries(icons).map(([name, icon]) => icon.toFile(`${FOLDER}/icon-${name}.png`)));
}

/** Writes the worker that keeps all the other files of a folder. */
export function buildServiceWorker(folder) {
  const hashOf = (name) =>
    createHash("sha256")
      .update(readFileSync(`${folder}/${name}`))
      .digest("hex")
      .slice(0, 16);
  const files = readdirSync(folder)
    .filter((name) => name !== "service-worker.js")
    .map((url) => ({ url, revision: /\.(js|css)$/.test(url) ? null : hashOf(url) }));
  buildSync({
    entryPoints: ["src/studio/service-worker/main.ts"],
    outfile: `${folder}/service-worker.js`,
    bundle: true,
    minify: true,
    define: { FILES: JSON.stringify(files) },
  });
}
