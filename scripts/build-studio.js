import { readFileSync, writeFileSync } from "node:fs";
import { build } from "vite";
import { licensesOf } from "./licenses.js";
import { pictureLicenses } from "./pictures/sources.js";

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
  const licenses = licensesOf(modules, ["dejavu-fonts-ttf"]);
  writeFileSync(
    "dist/studio/licenses.txt",
    `${readFileSync("LICENSE", "utf8")}\n\n${licenses}\n\n${pictureLicenses()}`,
  );
}
