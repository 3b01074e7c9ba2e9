// Runs the built files, since a worker cannot run the source.
import { getEventListeners } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { afterEach, expect, test, vi } from "vitest";
import { pixelArt } from "../../../test/support/images.js";
import { domino, oddPuzzle } from "../../../test/support/nonogram.js";

const require = createRequire(import.meta.url);
const [sync, promised] = [require("gridwright/nonogram"), require("gridwright/nonogram/async")];

const permutations = (size) => ({ rows: Array(size).fill([1]), columns: Array(size).fill([1]) });
/** Too large to count, yet its first solution is at hand. */
const endless = { goal: Array.from({ length: 120 }, (_, row) => "#".padStart(row + 1, ".").padEnd(120, ".")) };
const colored = { goal: ["#.rr", ".#..", "r..#"] };
const timeless = (result) => JSON.parse(JSON.stringify(result, (key, value) => (key === "ms" ? undefined : value)));

async function first(count, iterator) {
  const taken = [];
  for await (const item of iterator) if (taken.push(item) === count) break;
  return taken;
}

/** Returns the workers that have been sent anything since. */
function watchWorkers() {
  const { mock } = vi.spyOn(Worker.prototype, "postMessage");
  return () => [...new Set(mock.contexts)];
}

afterEach(() => void vi.restoreAllMocks());

test.each([
  ["solve", domino(4), { seed: 3 }],
  ["check", permutations(3), { ambiguous: true }],
  ["check", endless, { maxWork: 10 }],
  ["count", permutations(4), { limit: 9 }],
  ["count", endless, { shouldStop: () => true }],
  ["grade", domino(3)],
  ["hint", colored, [[..."#???"], "????", "????"]],
  ["hint", colored, undefined, { signal: null }],
  ["explain", colored],
  ["diagnose", { rows: [[2], [2]], columns: [[2], [1]] }],
  ["repair", { goal: ["#.", ".#"] }, { lock: ["#.", ".."] }],
  ["suggestFixes", { goal: ["#.", ".#"] }],
  ["generate", { width: 8, height: 6, colors: 2, seed: 5 }],
  ["make", { width: 2, height: 1, data: Uint8Array.of(0, 0, 0, 255, 255, 255, 255, 255) }, { palette: ["red"] }],
  ["make", await pixelArt(3).png().toBuffer(), { title: "Art" }],
])("%s gives what its twin gives (%#)", async (name, ...args) => {
  expect(timeless(await promised[name](...args))).toEqual(timeless(await sync[name](...args)));
});

test.each([
  ["solve", { rows: [[1, -1]], columns: [[1]] }],
  ["solve", colored, null],
  ["solve", colored, { onProgress: 3 }],
  ["count", colored, { limit: { most: 3 } }],
  ["hint", colored, ["????", ["?", "?", 0, "?"], "????"]],
  ["hint", colored, undefined, { timeoutMs: 0 }],
  ["explain", colored, { language: "de" }],
  ["repair", colored, { lock: ["#"] }],
  ["generate", { width: 0, height: 3 }],
  ["generate", undefined],
  ["make", Uint8Array.of(1, 2, 3)],
  ["make", "cat.png"],
])("%s rejects with the error that its twin throws (%#)", async (name, ...args) => {
  const expected = await (async () => sync[name](...args))().catch((error) => error);
  const error = await promised[name](...args).catch((error) => error);
  expect(error).toBeInstanceOf(sync.PuzzleError);
  expect({ ...error, message: error.message }).toEqual({ ...expected, message: expected.message });
});

test("hints and explanations come in any language, also a developer's own", async () => {
  const german = require("../../../dist/languages/de.js").default;
  const own = { ...german, code: "xx", hints: { ...german.hints, space: " | ", lookAt: () => "There!" } };
  const seen = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const puzzle = seed === 0 ? domino(3) : oddPuzzle(seed);
    const options = { language: [german, own, undefined][seed % 3] };
    const filled = puzzle.rows.map(() => "#".repeat(puzzle.columns.length));
    for (const marks of [undefined, filled, sync.explain(puzzle).grid]) {
      const hint = await promised.hint(puzzle, marks, options);
      expect(hint).toStrictEqual(sync.hint(puzzle, marks, options));
      seen.add(hint.grounds ? "grounds" : hint.why.code);
    }
    for (const limited of [options, { ...options, maxWork: 200 }]) {
      expect(timeless(await promised.explain(puzzle, limited))).toEqual(timeless(sync.explain(puzzle, limited)));
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(["hint", "grounds", "solved", "wrong-marks", "no-solution"]));
});

test("takes a framework's proxies, and a puzzle as it was at the call", async () => {
  const reactive = (value) =>
    Object(value) === value ? new Proxy(value, { get: (target, key) => reactive(target[key]) }) : value;
  const puzzle = { rows: [[[1, "r"]]], columns: [[[1, "r"]]], onWin() {} };
  const repaired = promised.repair(reactive(puzzle), reactive({ lock: ["#"] }));
  puzzle.rows[0][0][0] = 2;
  expect((await repaired).goal).toEqual(["r"]);
});

test("a stop keeps what was found, and progress comes before it", async () => {
  let reports = 0;
  const result = await promised.count(endless, { onProgress: () => reports++, shouldStop: () => reports > 2 });
  expect(result).toMatchObject({ complete: false, reason: { kind: "stopped" } });
  expect(result.count).toBeGreaterThan(0);
});

test.each(["onProgress", "shouldStop"])("what %s throws is the rejection", async (name) => {
  const mine = new Error("mine");
  const options = {
    [name]() {
      throw mine;
    },
  };
  await expect(promised.count(endless, options)).rejects.toBe(mine);
});

test("an abort rejects with its reason, ends only its own worker, and frees the calls that wait", async () => {
  const workers = watchWorkers();
  const controller = new AbortController();
  const { signal } = controller;
  let isOver = false;
  const other = promised.count(endless, { shouldStop: () => isOver });
  const aborted = Promise.allSettled(Array.from({ length: 40 }, () => promised.count(endless, { signal })));
  const waiting = promised.check(colored);
  const [spared, ...doomed] = workers();
  expect(doomed.length).toBeLessThan(16);
  expect(getEventListeners(signal, "abort")).toHaveLength(1);
  controller.abort("why");
  expect(await aborted).toEqual(Array(40).fill({ status: "rejected", reason: "why" }));
  expect((await waiting).solutions).toEqual(sync.check(colored).solutions);
  await expect.poll(() => doomed.every(({ threadId }) => threadId === -1), { timeout: 20_000 }).toBe(true);
  expect(spared.threadId).not.toBe(-1);
  isOver = true;
  expect((await other).reason.kind).toBe("stopped");
});

test("a signal that is aborted already starts nothing, and a controller is no signal", async () => {
  const workers = watchWorkers();
  const signal = AbortSignal.abort();
  await expect(promised.solve(colored, { signal })).rejects.toBe(signal.reason);
  await expect(promised.make(Uint8Array.of(1), { signal })).rejects.toBe(signal.reason);
  await expect(promised.solutions(colored, { signal }).next()).rejects.toBe(signal.reason);
  await expect(promised.solve(colored, { signal: new AbortController() })).rejects.toMatchObject({ path: ["signal"] });
  expect(workers()).toEqual([]);
});

test("a worker is used again, and one that dies rejects its call and is replaced", async () => {
  const workers = watchWorkers();
  await promised.solve(colored);
  const counting = promised.count(endless).catch((error) => error);
  expect(workers()).toHaveLength(1);
  await workers()[0].terminate();
  expect(await counting).toMatchObject({ name: "PuzzleError", code: "worker-died" });
  expect((await promised.solve(colored)).verdict).toBe("solved");
});

test("solutions come in their twin's order, even if the worker is ended between them", async () => {
  const workers = watchWorkers();
  const iterator = promised.solutions(permutations(4));
  const early = [(await iterator.next()).value, (await iterator.next()).value];
  await workers()[0].terminate();
  expect([...early, ...(await first(Infinity, iterator))]).toEqual([...sync.solutions(permutations(4))]);
  await expect(first(Infinity, promised.solutions(endless, { maxWork: 1e5 }))).rejects.toMatchObject({
    code: "work-limit",
  });
});

test("paused iterators hold no worker", async () => {
  const iterators = Array.from({ length: 20 }, () => promised.solutions(permutations(3)));
  for (const iterator of iterators) await iterator.next();
  const rest = [...sync.solutions(permutations(3))].slice(1);
  for (const iterator of iterators) expect(await first(Infinity, iterator)).toEqual(rest);
});
