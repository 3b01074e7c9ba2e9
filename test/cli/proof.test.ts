import { expect, test } from "vitest";
import { domino } from "../support/nonogram.js";
import { AMBIGUOUS, GRIDWRIGHT, IMPOSSIBLE, jsonLines, UNIQUE, workspace } from "./command.js";

const CONTRADICTION = '{"rows":[[2]],"columns":[[1],[],[1]]}';
const dom = (size) => JSON.stringify(domino(size));

test("check writes a proof for each verdict that needs one, and verify checks them", () => {
  const { run, list } = workspace({ "set.jsonl": [dom(5), CONTRADICTION, AMBIGUOUS, IMPOSSIBLE].join("\n") });
  const checked = run("nonogram check set.jsonl --proof proofs --json");
  expect(jsonLines(checked.stdout).map(({ verdict, proof }) => [verdict, proof?.drat])).toEqual([
    ["unique", "proofs/set.drat"],
    ["none", "proofs/set-2.drat"],
    ["multiple", undefined],
    ["none", undefined],
  ]);
  expect([checked.status, list("proofs")]).toEqual([1, ["set-2.cnf", "set-2.drat", "set.cnf", "set.drat"]]);
  const verified = run("nonogram verify set.jsonl proofs --json");
  expect(verified.status).toBe(0);
  expect(jsonLines(verified.stdout).map((each) => [each.proves, each.solutions.length, each.needsProof])).toEqual([
    ["unique", 1, undefined],
    ["none", 0, undefined],
    ["multiple", 2, false],
    ["none", 0, false],
  ]);
  expect(run("nonogram verify set.jsonl proofs").stdout).toMatch(/Multiple solutions.*No solution.*plain arithmetic/s);
});

test("verify does not take a folder of answers for one of proofs", () => {
  const { run } = workspace({ "two.json": '{"rows":[[1],[1]],"columns":[[1],[1]]}', "answers/two.txt": "##\n.." });
  expect(run("nonogram verify two.json answers")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^answers: This folder holds no proofs/),
  });
});

test("verify accepts no puzzle whose proof is needed and missing", () => {
  const { run } = workspace({ "set.jsonl": [dom(5), CONTRADICTION].join("\n"), "p/other.drat": "" });
  expect(run("nonogram verify set.jsonl p")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^p.set.drat: .* needs one.*\np.set-2.drat: .* needs one/),
  });
  const [unsure] = jsonLines(run("nonogram verify set.jsonl p --max-work 0 --json").stdout);
  expect(unsure.error).toMatchObject({ code: "work-limit", message: expect.stringContaining("may need one") });
});

test("verify names the file and line at which a proof fails", () => {
  const { run, read, write } = workspace({ "a.json": dom(4), "b.json": UNIQUE });
  expect(run("nonogram check a.json --proof p/").stdout).toContain("The proof is in p/a.drat");
  expect(run("nonogram verify a.json p/a.drat")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Valid. .* the only solution/),
  });
  expect(run("nonogram verify b.json p/a.drat")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/p\/a.cnf:\d+: .* another puzzle/),
  });
  write("p/a.drat", `0\n${read("p/a.drat")}`);
  expect(run("nonogram verify a.json p/")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Wrong. p\/a.drat:1: /),
  });
  write("p/a.drat", "c cut short\n12 -3");
  expect(run("nonogram verify a.json p/")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^p\/a.drat:2: .*cut short/),
  });
});

test("an older proof stays unless it is forced out", () => {
  const { run, read } = workspace({ "a.json": UNIQUE, "p/a.drat": "mine" });
  expect(run("nonogram check a.json --proof p")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/p\/a.drat: The file exists/),
  });
  expect(read("p/a.drat")).toBe("mine");
  expect(run("nonogram check a.json --proof p --force").status).toBe(0);
  expect(read("p/a.drat")).toMatch(/\n0\n$/);
  expect(run("nonogram check a.json --proof a.json")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^a.json: /),
  });
});

test("a proof that cannot be finished leaves no file, and exits with 3", () => {
  const { run, shell, list } = workspace({ "a.json": dom(10) });
  expect(run("nonogram check a.json --proof p --max-work 500000")).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/work limit/),
  });
  const full = shell(`ulimit -f 64; ${GRIDWRIGHT} nonogram check a.json --proof p`);
  expect(full).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/could not be written to p\/a.drat: File too large/),
  });
  expect(list("p")).toEqual([]);
});

test("without WebAssembly, a proof that takes a search cannot be finished, and says so", () => {
  const { run, list } = workspace({ "a.json": dom(3), "b.json": UNIQUE, "bare.cjs": "delete globalThis.WebAssembly" });
  const env = { NODE_OPTIONS: "--require ./bare.cjs" };
  const { status, stdout } = run("nonogram check a.json b.json --proof p --json", { env });
  expect([status, list("p")]).toEqual([3, ["b.cnf", "b.drat"]]);
  expect(jsonLines(stdout)[0]).toMatchObject({
    verdict: "unknown",
    reason: { kind: "unsupported", message: expect.stringContaining("WebAssembly") },
  });
});

test("an interrupted proof leaves no file", async () => {
  const { start, list } = workspace({ "a.json": dom(30), "p/other": "" });
  const { child, ended } = start("nonogram check a.json --proof p");
  await expect.poll(() => list(`p/${list("p")[0]}`), { timeout: 60_000 }).toEqual(["a.drat"]);
  child.kill("SIGINT");
  await ended;
  expect(list("p")).toEqual(["other"]);
});
