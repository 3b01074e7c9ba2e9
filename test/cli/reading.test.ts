import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { AMBIGUOUS, GRIDWRIGHT, jsonLines, PICTURE, UNIQUE, workspace } from "./command.js";

const GRID = PICTURE.join("\n");

describe.runIf(process.platform === "linux")("a guessed layout", () => {
  test.each([
    ["nonogram", GRID, "grid, 3 columns by 4 rows"],
    ["magic-board", "##.\n.##", "grid, 3 columns by 2 rows"],
    ["interlock", "AAB\nABB", "grid, 3 columns by 2 rows, with 2 pieces"],
  ])("is named on a terminal: %s", async (family, content, reading) => {
    const screen = await text(workspace({ "a.txt": content }).startOnTerminal(`${family} solve a.txt`).stdout);
    expect(screen).toContain(`a.txt: Read as ${reading}. --from`);
  });

  test("is not named for a pipe, with --from, for a format with a sign, or for more than a few files", async () => {
    const grids = Object.fromEntries(Array.from({ length: 9 }, (_, at) => [`in/${at}.txt`, GRID]));
    const folder = workspace({ ...grids, "a.json": UNIQUE });
    const screenOf = (line) => text(folder.startOnTerminal(`nonogram solve ${line}`).stdout);
    expect(folder.run("nonogram solve in/0.txt").stderr).toBe("");
    expect(await screenOf("in/0.txt --from grid")).not.toContain("Read as");
    expect((await screenOf("a.json in")).match(/\S+(?=: Read as)|more files/g)).toEqual([
      ...[0, 1, 2, 3, 4].map((at) => expect.stringContaining(`in/${at}.txt`)),
      "more files",
    ]);
  });
});

describe("verify reads what solve prints", () => {
  const BATCHES = {
    nonogram: [UNIQUE, '{"title":"No #1: x","goal":["rg",".g"]}', AMBIGUOUS],
    "magic-board": ['{"board":["##.",".##"]}', '{"board":["#.",".#"]}', '{"board":["#"]}'],
    interlock: ['{"grid":["AAAA","AB.A","AA.."]}', '{"grid":["AAA","ABA","AAA"]}', '{"grid":["ABC"]}'],
  };
  const piped = (folder, family, solving, file = "set.jsonl") =>
    folder.shell(`FORCE_COLOR=1 ${GRIDWRIGHT} ${family} ${solving} | ${GRIDWRIGHT} ${family} verify ${file} - --json`);
  const verdictsOf = ({ stdout }) => jsonLines(stdout).map(({ valid }) => valid);

  test.each(Object.keys(BATCHES))("of a batch with a bad puzzle, as text and as JSON: %s", (family) => {
    const folder = workspace({ "set.jsonl": BATCHES[family].toSpliced(1, 0, "{}").join("\n") });
    for (const line of ["solve set.jsonl", "solve set.jsonl --json"])
      expect(verdictsOf(piped(folder, family, line))).toEqual([true, undefined, true, true]);
  });

  test("of a folder with a bad file, and of strokes", () => {
    const [one, two] = BATCHES["magic-board"];
    const folder = workspace({ "in/a.json": one, "in/b.json": "{}", "in/c.json": two });
    expect(verdictsOf(piped(folder, "magic-board", "strokes in", "in"))).toEqual([true, undefined, true]);
  });

  test.each([
    ["magic-board", "##.\n.##", "YES\n1 2 .\n. 4 3\n"],
    ["magic-board", "##.\n.##", "NO\n"],
    ["interlock", "AAAA\nAB.A\nAA..", "Separable. Level 1, in 1 move.\n\n1. Slide B down and away\n"],
  ])("and finds it wrong once it is changed: %s", (family, puzzle, input) => {
    expect(workspace({ "a.txt": puzzle }).run(`${family} verify a.txt -`, { input }).status).toBe(1);
  });
});

describe("the second operand of hint", () => {
  test.each([
    ["nonogram", UNIQUE, "##?\n???\n???\n???"],
    ["magic-board", "#.\n##", "r1c1"],
  ])("is the marks if it can be nothing else: %s", (family, puzzle, marks) => {
    const folder = workspace({ "a.txt": puzzle, "b.txt": marks });
    expect(folder.run(`${family} hint a.txt b.txt`)).toEqual(folder.run(`${family} hint a.txt --marks b.txt`));
  });

  test("stays a puzzle if it is one, with a word on --marks if it could be either", () => {
    const folder = workspace({ "a.json": UNIQUE, "b.txt": GRID, "c.txt": "##\n#." });
    const either = folder.run("nonogram hint a.json b.txt --json");
    expect(jsonLines(either.stdout).map(({ source }) => source)).toEqual(["a.json", "b.txt"]);
    expect(either.stderr).toMatch(/^b.txt: warning: .*--marks/);
    expect(folder.run("nonogram hint a.json c.txt")).toMatchObject({ status: 0, stderr: "" });
  });
});

test.each([{ goal: ["rg", ".g"] }, { goal: ["#.", ".#"], givens: ["#?", "??"] }])(
  "convert needs no --to for %j",
  (puzzle) => {
    const { status, stdout } = workspace().run("nonogram convert", { input: JSON.stringify(puzzle) });
    expect([status, JSON.parse(stdout)]).toMatchObject([0, puzzle]);
  },
);
