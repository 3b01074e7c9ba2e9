// What a release promises. After a change that is meant, `npm run test:package -- surface -u` rewrites the reports.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { run } from "./install.js";

const REPORTS = "../../docs/surface";

describe.each(["nonogram", "nonogram/async", "magic-board", "interlock", "pictures", "board"])(
  "gridwright/%s",
  (family) => {
    const name = family.replace("/", "-");
    const report = () => readFileSync(`build/surface/${name}.api.md`, "utf8");

    test("exports what its report says", async () => {
      const declarations = report()
        .replace(/^ *\/\/.*\n/gm, "")
        .replace(/^## .*/, `# gridwright/${family}`);
      await expect(declarations).toMatchFileSnapshot(`${REPORTS}/${name}.md`);
    });

    test("has a doc comment on every export", () => {
      expect(report()).toMatch(/^\/\/ @public\nexport /m);
      expect(report().match(/(?<=\(undocumented\)\n)export .*/g)).toBeNull();
    });
  },
);

/** The help of a command and of all below it. */
function helpsOf(words) {
  const help = run(process.execPath, ["dist/gridwright.cjs", ...words, "--help"]);
  const names = /^Commands:\n((?: .*\n)+)/m.exec(help)?.[1].match(/(?<=^ {2})(?!help)[a-z-]+/gm) ?? [];
  return [help, ...names.flatMap((name) => helpsOf([...words, name]))];
}

test("the commands and flags are those of the report, and every help has an example", async () => {
  const helps = helpsOf([]);
  for (const help of helps) expect(help).toMatch(/^Examples?:\n(?: {2}#.*\n)? {2}gridwright \w/m);
  const entries = helps.map((help) => {
    const options = /^Options:\n((?: .*\n)+)/m
      .exec(help)[1]
      .replace(/\n {4,}/g, " ")
      .trimEnd()
      .split("\n");
    const flags = options.map((line) =>
      [/^ {2}(\S.*?)(?: {2}|$)/.exec(line)[1], /\(choices: .*?\)/.exec(line)?.[0]].join(" ").trimEnd(),
    );
    return [/^Usage: (.*)/.exec(help)[1], ...flags].join("\n    ");
  });
  await expect(`# Commands and flags\n\n\`\`\`\n${entries.join("\n\n")}\n\`\`\`\n`).toMatchFileSnapshot(
    `${REPORTS}/commands.md`,
  );
});
