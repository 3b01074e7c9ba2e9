import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { Worker } from "node:worker_threads";
import { build } from "esbuild";
import writeFile from "write-file-atomic";
import { SOURCES } from "./sources.js";

// Making takes longer than all the rest of the build, so each picture is kept by its recipe, with a hash of the tools.
const CACHE = "node_modules/.cache/gridwright/pictures.json";
const WORKER = "./scripts/pictures/worker.js";
const PACKAGES = ["sharp", "culori", ...Object.keys(SOURCES).map((prefix) => `@iconify-json/${prefix}`)];
const MOST_THREADS = 8;

/** The `colors`, `goal` and `grade` of each subject. With `mayBeStale`, what older code has made will do. */
export async function makeAll(subjects, mayBeStale) {
  const cached = existsSync(CACHE) ? JSON.parse(readFileSync(CACHE, "utf8")) : undefined;
  const tools = (mayBeStale && cached?.tools) || (await hashOfTools());
  const made = new Map(cached?.tools === tools ? cached.made : []);
  const missing = subjects.filter(({ recipe }) => !made.has(recipe));
  if (missing.length > 0) {
    for (const [recipe, picture] of await onThreads(missing)) made.set(recipe, picture);
    mkdirSync(dirname(CACHE), { recursive: true });
    await writeFile(CACHE, JSON.stringify({ tools, made: [...made] }));
  }
  return subjects.map(({ recipe }) => made.get(recipe));
}

async function hashOfTools() {
  const { outputFiles } = await build({
    entryPoints: ["src/nonogram/picture/from-image.ts"],
    bundle: true,
    minify: true,
    format: "esm",
    external: PACKAGES,
    write: false,
  });
  const hash = createHash("sha256").update(outputFiles[0].contents);
  for (const path of [WORKER, ...PACKAGES.map((name) => `node_modules/${name}/package.json`)]) {
    hash.update(readFileSync(path));
  }
  return hash.digest("hex");
}

async function onThreads(subjects) {
  const workerData = { subjects, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const length = Math.min(availableParallelism(), MOST_THREADS, subjects.length);
  const messages = await Promise.all(Array.from({ length }, () => once(new Worker(WORKER, { workerData }), "message")));
  return messages.flatMap(([made]) => made);
}
