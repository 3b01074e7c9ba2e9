import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ENTRY = "src/nonogram/solve/kernel/index.ts";
const TUNABLE_ENTRY = "src/nonogram/solve/kernel/tunable.ts";

// With no `abort`, a failed check is a trap, whose stack has the functions' names under `--debug`.
const FLAGS = "--enable simd --runtime stub --use abort= --importMemory --outFile kernel.wasm";
const FAST = "-O3 --noAssert --uncheckedBehavior always";
const BUILDS = {
  shipped: `${ENTRY} ${FAST}`,
  fast: `${TUNABLE_ENTRY} ${FAST}`,
  checked: `${TUNABLE_ENTRY} -O1 --debug --uncheckedBehavior never`,
};

// Compiling takes longer than all the rest of the build, so the result is kept with the text of every file it came from.
const CACHE = "node_modules/.cache/gridwright";
const TOOLS = ["scripts/compile-kernel.js", "node_modules/assemblyscript/package.json"];

const textOf = (path) => (existsSync(path) ? readFileSync(path, "utf8") : null);

/** Returns the WebAssembly of one of the `BUILDS`, and its declarations for the host. */
export async function compileKernel(build) {
  const path = join(CACHE, `kernel-${build}.json`);
  let result = JSON.parse(textOf(path));
  if (!result?.sources.every(([source, text]) => textOf(source) === text)) {
    result = await compile(`${FLAGS} ${BUILDS[build]}`.split(" "));
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(path, JSON.stringify(result));
  }
  return { bytes: Buffer.from(result.binary, "base64"), declarations: result.declarations };
}

async function compile(flags) {
  const { default: asc } = await import("assemblyscript/asc");
  const result = { sources: TOOLS.map((path) => [path, textOf(path)]) };
  const { error, stderr } = await asc.main(flags, {
    readFile(name, folder) {
      const path = join(folder, name);
      const text = textOf(path);
      result.sources.push([path, text]);
      return text;
    },
    writeFile(_name, contents) {
      result.binary = Buffer.from(contents).toString("base64");
    },
    transforms: [
      {
        afterInitialize(program) {
          result.declarations = declarationsOf(program.filesByName.get(ENTRY.replace(/\.ts$/, "")));
        },
      },
    ],
  });
  if (error) throw new Error(stderr.toString());
  return result;
}

/** To the host, every value is a number: an array is its address, and a boolean is 0 or 1. */
function declarationsOf(file) {
  const members = [file, ...file.exportsStar].flatMap(({ exports }) =>
    Array.from(exports, ([name, { functionTypeNode }]) => {
      if (!functionTypeNode) return `  readonly ${name}: { value: number };`;
      const parameters = functionTypeNode.parameters.map((parameter) => `${parameter.name.text}: number`);
      const returned = functionTypeNode.returnType.name.identifier.text === "void" ? "void" : "number";
      return `  ${name}(${parameters.join(", ")}): ${returned};`;
    }),
  );
  return `// Generated from ${ENTRY}, whose exports are described where they are written.
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
${members.join("\n")}
}
declare const bytes: Uint8Array;
export default bytes;
`;
}
