// The limits from both sides, and a machine that lets the command down. Every case ends in an answer or in one clear line.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { crc32, deflateSync, gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ENDLESS, GRIDWRIGHT, jsonLines, UNIQUE, workspace } from "./command.js";

vi.setConfig({ testTimeout: 120_000 });

const isLinux = process.platform === "linux";
const has = (program) => isLinux && spawnSync(program, ["--version"]).status === 0;
const heapOf = (megabytes) => ({ env: { NODE_OPTIONS: `--max-old-space-size=${megabytes}` } });
const refusal = (message, status = 2) => ({ status, stderr: expect.stringMatching(new RegExp(`^.*${message}.*\n$`)) });
const withoutWarnings = ({ status, stderr }) => ({ status, stderr: stderr.replace(/^.*: warning: .*\n/gm, "") });

const rows = (width, height, symbolAt = (_row) => "#") =>
  Array.from({ length: height }, (_, row) => symbolAt(row).repeat(width));
const goal = (...shape) => JSON.stringify({ goal: rows(...shape) });
const grid = (...shape) => rows(...shape).join("\n");
const colors = (count) => (row) => "#abcdefghijklmnopqrstuvwxyzABCD"[row % count];
const pieces = (count) => (row) => String.fromCodePoint(0x4e00 + Math.min(row, count - 1));
const padded = (length) => `${'{"board":["#"],"notes":"'.padEnd(length - 2, "x")}"}`;
const nestedJson = (depth) => `{"grid":["AB"],"notes":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
const nestedXml = (depth) => {
  const clues = ["rows", "columns"].map((type) => `<clues type="${type}"><line><count>1</count></line></clues>`);
  return `<puzzleset><puzzle>${"<a>".repeat(depth - 2)}${"</a>".repeat(depth - 2)}${clues.join("")}</puzzle></puzzleset>`;
};

/** A grey PNG, white but for a black box. `notes` is the length of a chunk that readers skip. */
function png(width, height, [left, top, right, bottom], notes = 0) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (name, body) => {
    const named = Buffer.concat([Buffer.from(name), body]);
    return [word(body.length), named, word(crc32(named))];
  };
  const lines = Buffer.alloc((width + 1) * height, 255);
  for (let y = 0, start = 0; y < height; y++, start += width + 1) {
    lines[start] = 0;
    if (y >= top && y < bottom) lines.fill(0, start + 1 + left, start + 1 + right);
  }
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    ...chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.of(8, 0, 0, 0, 0)])),
    ...chunk("noTe", Buffer.alloc(notes)),
    ...chunk("IDAT", deflateSync(lines, { level: 1 })),
    ...chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** A plain rectangle is rightly called a blob. */
const blobWarning = (file) =>
  `${file}: warning: The picture came out as a blob, with little to know it by. More colours or a larger size may show more.\n`;

describe("limits", () => {
  test.each([
    ["1,000 cells a side", "nonogram check", 0, (more) => goal(1000, 1000 + more)],
    ["30 colours", "nonogram check", 0, (more) => goal(100, 100, colors(30 + more))],
    ["4 million cells in a square", "magic-board solve", 1, (more) => grid(2000, 2000 + more, (row) => ".#"[+!row])],
    ["4 million cells in a row", "magic-board solve", 0, (more) => "#".padEnd(4e6 + more, ".")],
    ["4 million cells of pieces", "interlock solve", 0, (more) => grid(2000, 2000 + more, pieces(2))],
    ["256 pieces", "interlock solve", 0, (more) => grid(1, 300, pieces(256 + more))],
    ["50 million pixels", "nonogram make", 0, (more) => png(10_000, 5000 + more, [2000, 1000, 6000, 3000])],
    ["64 MB", "magic-board solve", 0, (more) => padded(2 ** 26 + more)],
    ["JSON 64 deep", "interlock solve", 0, (more) => nestedJson(64 + more)],
    ["XML 64 deep", "nonogram solve", 0, (more) => nestedXml(64 + more)],
  ])("%s, and no more", (_, verb, status, content) => {
    const { run } = workspace({ within: content(0), past: content(1) });
    const stderr = verb === "nonogram make" ? blobWarning("within") : "";
    expect(run(`${verb} within --json`, heapOf(500))).toMatchObject({ status, stderr });
    expect(run(`${verb} past --json`, heapOf(500))).toMatchObject(refusal("limit"));
  });

  test("a file that unpacks to more than 64 MB is refused", () => {
    const { run } = workspace({ packed: gzipSync(Buffer.alloc(2 ** 26 + 1, " "), { level: 1 }) });
    expect(run("interlock solve packed", heapOf(32))).toMatchObject(refusal("64 MB"));
  });

  test("an image's limit is on its pixels, not on 64 MB", () => {
    const { run } = workspace({ "a.png": png(8, 8, [2, 2, 6, 6], 2 ** 26) });
    expect(run("nonogram make a.png")).toMatchObject({ status: 0, stderr: blobWarning("a.png") });
  });

  test("a long, thin image does not hang the scaling", () => {
    const { run } = workspace({ "a.png": png(3e6, 3, [7, 1, 3e6 - 9, 2]) });
    expect(run("nonogram make a.png")).toMatchObject(refusal("blank"));
  });
});

describe("budgets", () => {
  test("decoding an image keeps to them", () => {
    const { run } = workspace({ "a.png": png(4000, 3000, [900, 900, 2000, 2000]) });
    expect(run("nonogram make a.png --timeout 0")).toMatchObject(refusal("time limit", 3));
    expect(run("nonogram make a.png --memory 50")).toMatchObject(refusal("image would need more than 50 MB", 3));
  });

  // A book holds one page at a time, so its pages must be huge.
  test.each(["draw -o a.svg", "draw -o a.pdf", "book --paper 1200x1200mm -o a.pdf"])("%s keeps to --memory", (verb) => {
    const { run, list } = workspace({ "a.json": goal(300, 1000, colors(30)) });
    expect(withoutWarnings(run(`nonogram ${verb} a.json --memory 100`))).toMatchObject(
      refusal("(drawing would need|needs) more than 100 MB", 3),
    );
    expect(list()).toEqual(["a.json"]);
  });

  test("a large PDF keeps to --timeout, and a small one is written all the same", () => {
    const { run, list } = workspace({ "small.json": UNIQUE });
    const stripes = JSON.stringify({ goal: Array(200).fill("#.".repeat(100)) });
    expect(run("nonogram draw - -o large.pdf --timeout 0", { input: stripes })).toMatchObject(refusal("time limit", 3));
    expect(run("nonogram draw small.json -o small.pdf --timeout 0").status).toBe(0);
    expect(list()).toEqual(["small.json", "small.pdf"]);
  });

  test("JSON with too many values is refused unparsed, and the batch goes on", () => {
    const notes = Array(5).fill(`[${"{},".repeat(2e6)}{}]`);
    const { run } = workspace({ "set.jsonl": `{"board":["#"]}\n{"board":["#"],"notes":[${notes}]}\n{"board":["#"]}` });
    const results = jsonLines(run("magic-board solve set.jsonl --json", heapOf(200)).stdout);
    expect(results.map(({ error }) => error?.code)).toEqual([undefined, "too-large", undefined]);
  });

  test("a lone puzzle that is too large for the heap does not abort the command", () => {
    const { run } = workspace({ "a.txt": grid(2000, 2000) });
    expect(run("magic-board solve a.txt --jobs 1", heapOf(64))).toMatchObject(refusal("memory", 3));
  });

  test.each([
    ["interlock", "<puzzle>", "</puzzle>"],
    ["nonogram", "<puzzleset>", "</puzzleset>"],
  ])("nor does XML that is parsed to find its puzzles: %s", (family, start, end) => {
    const { run } = workspace({ "a.xml": start + "<a/>".repeat(500_000) + end });
    expect(run(`${family} solve a.xml`, heapOf(64))).toMatchObject(refusal("memory", 3));
  });

  test("nor does a book", () => {
    const { run } = workspace({ "set.jsonl": `${goal(1, 1000)}\n`.repeat(1000) });
    expect(run("nonogram book set.jsonl -o a.pdf", heapOf(64))).toMatchObject(refusal("memory", 3));
  });
});

test.each([
  ["nonogram", '{"goal":["#"]}', 1],
  ["magic-board", '{"board":["#"]}', 100_000],
  ["interlock", '{"grid":["AB"]}', 2],
])("a batch of 100,000 with broken lines: %s", (family, puzzle, jobs) => {
  const broken = [puzzle.slice(0, -2), "nonsense", "{}", "\0\xff"];
  const lines = Array.from({ length: 100_000 }, (_, at) => (at % 997 ? puzzle : broken[at % broken.length]));
  const { run } = workspace({ "set.jsonl": lines.join("\n") });
  const { status, stdout } = run(`${family} solve set.jsonl --json --jobs ${jobs}`, heapOf(64));
  const results = jsonLines(stdout);
  const wrong = results.find(({ number, error }, at) => number !== at + 1 || !error !== (lines[at] === puzzle));
  expect([status, results.length, wrong]).toEqual([2, lines.length, undefined]);
});

describe.runIf(isLinux)("the machine", () => {
  const FILES = { "set.jsonl": `${UNIQUE}\n`.repeat(200), "u.json": UNIQUE, "hard.json": ENDLESS };
  const ERASED = "\r\x1b[K";

  test("a closed pipe ends a batch that has only errors to tell", () => {
    const { status, stdout } = workspace().shell(`yes bad | ${GRIDWRIGHT} nonogram solve --from jsonl 2>&1 | head -1`);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/not valid JSON/)]);
  });

  test.runIf(existsSync("/dev/full"))("a full standard output is named", () => {
    const { shell } = workspace(FILES);
    expect(shell(`${GRIDWRIGHT} nonogram solve set.jsonl --jobs 2 >/dev/full`)).toMatchObject(
      refusal("<stdout>: No space"),
    );
  });

  test.each(["solve set.jsonl -o out/old.txt", "draw hard.json -o out/ --to svg", "book u.json -o out/book.pdf"])(
    "a disk that fills leaves no part of a file: %s",
    (line) => {
      const { shell, list, read } = workspace({ ...FILES, "out/old.txt": "old" });
      expect(withoutWarnings(shell(`ulimit -f 2; ${GRIDWRIGHT} nonogram ${line} --force`))).toMatchObject(
        refusal("out/.*too large"),
      );
      expect([list("out"), read("out/old.txt")]).toEqual([["old.txt"], "old"]);
    },
  );

  // Root writes anywhere, until it gives up the right to.
  const isRoot = process.getuid?.() === 0;
  test.runIf(!isRoot || has("setpriv")).each(["out/", "out/a.json", "out/more/"])(
    "a read-only folder is refused before the search: %s",
    (output) => {
      const { cwd, shell } = workspace(FILES);
      mkdirSync(join(cwd, "out"));
      chmodSync(join(cwd, "out"), 0o555);
      const asUser = isRoot ? "setpriv --bounding-set -dac_override --inh-caps -dac_override" : "";
      const result = shell(`${asUser} ${GRIDWRIGHT} nonogram solve hard.json -o ${output}`);
      expect(result).toMatchObject(refusal("Permission denied"));
    },
  );

  test.runIf(has("script")).each(["", "-o out.json"])("Ctrl-C erases the line of progress %s", async (output) => {
    const { startOnTerminal, list } = workspace(FILES);
    const child = startOnTerminal(`nonogram solve hard.json ${output}`);
    let screen = "";
    child.stdout.on("data", (chunk) => {
      screen += chunk;
    });
    while (!screen.includes("hard.json #1")) await once(child.stdout, "data");
    child.stdin.write("\x03");
    const [status] = await once(child, "close");
    expect([status, screen.slice(-ERASED.length), list()]).toEqual([130, ERASED, Object.keys(FILES).sort()]);
  });

  test.runIf(has("script"))("progress stays on its line, which keeps it off the output of other programs", async () => {
    const screen = await text(workspace(FILES).startOnTerminal("nonogram solve hard.json --timeout 1 | cat").stdout);
    expect(screen).toMatch(/^[^\n]*hard.json #1[^\n]*Unknown/);
  });

  test.runIf(has("script"))("no progress is drawn over what is being typed", async () => {
    const child = workspace().startOnTerminal("nonogram solve - --json");
    child.stdin.write(`${UNIQUE}\n`);
    setTimeout(() => child.stdin.write("\x04"), 1500);
    const screen = await text(child.stdout);
    expect([screen.includes("solved"), screen.includes("done")]).toEqual([true, false]);
  });

  test.runIf(process.platform === "linux")(
    "a failed output ends the command, though its input stays open",
    async () => {
      const child = spawn("sh", ["-c", `exec ${GRIDWRIGHT} nonogram solve --json > /dev/full`]);
      onTestFinished(() => void child.kill("SIGKILL"));
      child.stdin.write(`${UNIQUE}\n`.repeat(3));
      expect(await once(child, "exit")).toEqual([2, null]);
    },
  );

  test.runIf(has("script"))("a closed pipe erases the line of progress", async () => {
    const { startOnTerminal } = workspace({ "set.jsonl": `${ENDLESS}\n`.repeat(3) });
    const child = startOnTerminal("nonogram solve set.jsonl --timeout 1 --jobs 1 --json | true");
    expect((await text(child.stdout)).slice(-ERASED.length)).toBe(ERASED);
  });

  test("one Ctrl-C ends a command whose reader has stopped reading", async () => {
    const { start, list } = workspace({ "set.jsonl": `${UNIQUE}\n`.repeat(20_000) });
    const { child } = start("nonogram solve set.jsonl --json -o out.txt");
    await vi.waitUntil(() => child.stdout.readableLength >= child.stdout.readableHighWaterMark, { timeout: 60_000 });
    child.kill("SIGINT");
    expect([(await once(child, "exit"))[1], list()]).toEqual(["SIGINT", ["set.jsonl"]]);
  });

  test("one Ctrl-C in a batch on threads leaves only whole files in a folder", { repeats: 5 }, async () => {
    const { start, list, read } = workspace({ "set.jsonl": `${UNIQUE}\n`.repeat(500) + ENDLESS, "out/.keep": "" });
    const { child, ended } = start("nonogram solve set.jsonl -o out/ --json --jobs 2");
    await vi.waitUntil(() => list("out").length > 20, { timeout: 60_000, interval: 5 });
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ signal: "SIGINT", stderr: "" });
    for (const name of list("out").slice(1)) expect(JSON.parse(read(`out/${name}`)).verdict).toBe("solved");
  });
});

describe("file names", () => {
  test("spaces, other scripts and leading dashes", () => {
    const names = ["a b.json", "猫 パズル.json", "עברית😀.json", "-x.json", "--json"];
    const { run, read } = workspace(Object.fromEntries(names.map((name) => [name, UNIQUE])));
    expect(run(["nonogram", "solve", "-o", "-ü 1.jsonl", "--", ...names]).status).toBe(0);
    expect(jsonLines(read("-ü 1.jsonl")).map(({ source }) => source)).toEqual(names);
  });

  test("results are named after a long name in another script", () => {
    const name = `${"😀".repeat(62)}.jsonl`;
    const { run, list } = workspace({ [name]: `${UNIQUE}\n`.repeat(10) });
    expect(run(["nonogram", "solve", name, "-o", "out/", "--json"]).status).toBe(0);
    expect(list("out")).toContain(`${"😀".repeat(50)}-10.json`);
  });

  test.runIf(isLinux)("a folder's files are read though their names are not UTF-8", () => {
    const { cwd, run } = workspace();
    const inLatin1 = (path) => Buffer.concat([Buffer.from(cwd), Buffer.from(path, "latin1")]);
    mkdirSync(inLatin1("/été"));
    for (const name of ["é", "è"]) writeFileSync(inLatin1(`/été/${name}.json`), UNIQUE);
    const { stdout } = run("nonogram solve . --json");
    expect(jsonLines(stdout)).toMatchObject([{ verdict: "solved" }, { verdict: "solved" }]);
    expect(run(["nonogram", "solve", jsonLines(stdout)[0].source])).toMatchObject(refusal("not in UTF-8"));
  });
});
