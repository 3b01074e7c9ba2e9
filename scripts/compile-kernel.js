import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const FLAGS =
  "-O3 --enable simd --runtime stub --noAssert --uncheckedBehavior always --use abort= --outFile kernel.wasm";

// Compiling takes longer than all the rest of the build, so the result is kept with the text of every file it came from.
const CACHE = "node_modules/.cache/gridwright/kernel.json";
const TOOLS = ["scripts/compile-kernel.js", "node_modules/assemblyscript/package.json"];

const textOf = (path) => (existsSync(path) ? readFileSync(path, "utf8") : null);

/** Compiles AssemblyScript that manages its own memory, and returns the WebAssembly. */
export async function compileKernel(entry) {
  const cached = JSON.parse(textOf(CACHE));
  const isFresh = cached?.entry === entry && cached.sources.every(([path, text]) => textOf(path) === text);
  if (isFresh) return Buffer.from(cached.binary, "base64");

  const { binary, sources } = await compile(entry);
  mkdirSync(dirname(CACHE), { recursive: true });
  writeFileSync(CACHE, JSON.stringify({ entry, sources, binary: Buffer.from(binary).toString("base64") }));
  return binary;
}

async function compile(entry) {
  const { default: asc } = await import("assemblyscript/asc");
  const sources = TOOLS.map((path) => [path, textOf(path)]);
  let binary;
  const { error, stderr } = await asc.main([entry, ...FLAGS.split(" ")], {
    readFile(name, folder) {
      const path = join(folder, name);
      const text = textOf(path);
      sources.push([path, text]);
      return text;
    },
    writeFile(_name, contents) {
      binary = contents;
    },
  });
  if (error) throw new Error(stderr.toString());
  return { binary, sources };
}
