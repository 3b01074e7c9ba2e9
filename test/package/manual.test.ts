// Runs what the manual shows, with the installed package: `sh` blocks, `console` blocks with their output, and `js`
// blocks with the values in their comments. Each page has a folder of its own, with the examples in it.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { run } from "./install.js";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const INSTALLED = inject("installed");
/** `.ci/run` and the tests of installing run these themselves. */
const RUN_ELSEWHERE = /^(?:npm (?:ci|test|link|pack|install|run build)\b[^&\n]*(?:&& )?)+/gm;

/** Stands before the real command. A definite no is an answer too, and the studio is ended once it is being served. */
const WRAPPER = `#!/usr/bin/env bash
real="${INSTALLED}/node_modules/.bin/gridwright"
if [ "$1" = studio ]; then
  exec 3< <(exec "$real" "$@" --port 0 --no-open)
  read -r address <&3
  kill $!
  [[ $address = http://* ]]
else
  "$real" "$@" || [ $? = 1 ]
fi`;

function blocksOf(page) {
  return Array.from(readFileSync(page, "utf8").matchAll(/^```(sh|console|js)\n(.*?)^```/gms), ([, language, code]) => [
    language,
    code.split("\n")[0],
    code,
  ]);
}

const RUNNERS = {
  sh(code, cwd) {
    const script = code
      .replace(RUN_ELSEWHERE, "")
      .replaceAll("npx gridwright", "gridwright")
      .replaceAll("npm run", `npm --prefix "${resolve()}" run`);
    const env = { ...process.env, PATH: join(cwd, "bin") + delimiter + process.env.PATH, NO_COLOR: "1" };
    const output = run("bash", ["-e", "-o", "pipefail", "-c", `exec 2>&1\n${script}`], { cwd, env });
    expect(output).not.toMatch(/^ +at .*:\d+:\d+|has a bug/m);
    return output;
  },

  console(code, cwd) {
    const script = code.match(/(?<=^\$ ).*/gm).join("\n");
    expect(RUNNERS.sh(script, cwd).trim()).toBe(code.replace(/^\$ .*\n/gm, "").trim());
  },

  js(code, cwd) {
    const checked = code.replace(
      /^(?!const |import )(\S.*); \/\/ ((?:["[{\d]|true|false|null).*)$/gm,
      "assert.deepEqual($1, $2);",
    );
    run(process.execPath, ["--input-type=module", "-e", `import assert from "node:assert/strict";\n${checked}`], {
      cwd,
    });
  },
};

describe.each(PAGES)("%s", (page) => {
  const cwd = join(INSTALLED, `manual-${basename(page, ".md")}`);

  beforeAll(() => {
    mkdirSync(join(cwd, "bin"), { recursive: true });
    writeFileSync(join(cwd, "bin/gridwright"), WRAPPER, { mode: 0o755 });
    cpSync("examples", join(cwd, "examples"), { recursive: true });
  });

  test.each(blocksOf(page))("%s: %s", (language, _, code) => RUNNERS[language](code, cwd));

  test("its links lead somewhere", () => {
    const anchorsOf = (path) =>
      Array.from(readFileSync(path, "utf8").matchAll(/^#+ (.*)/gm), ([, heading]) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
    const broken = Array.from(readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([\w-]+))?\)/g)).filter(
      ([, file, anchor]) => {
        const path = file ? join(dirname(page), file) : page;
        return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
      },
    );
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
