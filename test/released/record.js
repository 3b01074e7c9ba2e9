// Records what a release promises, once; its folder is never edited afterwards. To add a release:
//   1. Make test/released/VERSION, such as v0.2.0, with the `calls.cjs`, `commands.sh` and `inputs` that try what the release adds.
//   2. Install the release in an empty project, and run `node test/released/record.js VERSION PROJECT`.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { commandFacts, copyRelease, FAMILIES, libraryFacts } from "./facts.js";

const [version, project] = [process.argv[2], resolve(process.argv[3])];
const save = (name, text) => writeFileSync(join(import.meta.dirname, version, name), text, { flag: "wx" });

function saveFacts(name, facts) {
  const lines = Object.entries(facts).map(
    ([key, list]) => `${JSON.stringify(key)}:\n  ${JSON.stringify(list.join(" "))}`,
  );
  save(name, `{\n${lines.join(",\n")}\n}\n`);
}

const folder = copyRelease(version, mkdtempSync(join(project, "record-")));
saveFacts("calls.json", libraryFacts(folder, "module"));
saveFacts("commands.json", commandFacts(folder, join(project, "node_modules/.bin")));
mkdirSync(join(import.meta.dirname, version, "types"));
for (const family of FAMILIES) {
  const types = readFileSync(join(project, `node_modules/gridwright/dist/${family}.d.ts`), "utf8");
  save(`types/${family}.d.ts`, types.replace(/\/\*\*.*?\*\//gs, "").replace(/^\s*\n/gm, ""));
}
