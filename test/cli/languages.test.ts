import { expect, test } from "vitest";
import { faultsOf } from "../support/languages.js";
import { IMPOSSIBLE, jsonLines, UNIQUE, workspace } from "./command.js";

const FILES = { "u.json": UNIQUE, "i.json": IMPOSSIBLE, marks: "??#\n???\n???\n???\n" };

test.each(["DE", "de-AT", "de_CH.UTF-8"])("--language %s is German", (tag) => {
  expect(workspace(FILES).run(`nonogram hint u.json --reveal line --language ${tag}`).stdout).toBe(
    "Sieh dir Zeile 3 an.\n",
  );
});

test("a language that is not there gets the list of those that are", () => {
  expect(workspace(FILES).run("nonogram explain u.json --language pt")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("The languages are en, de, es, fr, ja and ru."),
  });
});

test.each(["hint u.json", "hint u.json --marks marks", "explain u.json", "explain i.json"])(
  "%s prints no English in Russian",
  (line) => {
    const { stdout } = workspace(FILES).run(`nonogram ${line} --language ru`);
    const lines = stdout
      .replace(/gridwright .*/, "…")
      .split("\n")
      .filter((text) => /\p{L}/u.test(text));
    expect(lines).not.toEqual([]);
    expect(lines.flatMap((text) => faultsOf(text, "ru"))).toEqual([]);
  },
);

test("a language reaches the threads of a batch, and its JSON has the same why", () => {
  const { run } = workspace(FILES);
  const [english] = jsonLines(run("nonogram hint u.json --json").stdout);
  const japanese = jsonLines(run("nonogram hint u.json u.json u.json --json --jobs 2 --language ja").stdout);
  expect(japanese).toMatchObject(Array(3).fill({ why: english.why, degrees: { line: "3行目に注目しましょう。" } }));
});

test("a page and a sheet have their language, and a PDF without its script names the font to pass", () => {
  const { run, read, list } = workspace(FILES);
  run("nonogram explain u.json --language fr -o steps.html");
  expect(read("steps.html")).toContain('<html lang="fr">');
  expect(run("nonogram draw u.json --language es --to svg").stdout).toContain("<title>Nonograma, 3 × 4</title>");
  expect(run("nonogram explain u.json --language ja -o steps.pdf")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--font.*Japanese font/),
  });
  expect(list()).not.toContain("steps.pdf");
});
