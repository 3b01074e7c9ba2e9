// The engine with other settings: tuned.cjs KERNEL.wasm VERB FILE.jsonl SECONDS NAME=VALUE,...
import { readFileSync } from "node:fs";
import { Budget, budgetReason } from "../../src/core/budget.js";
import { Engine } from "../../src/nonogram/solve/engine.js";
import { KernelPool } from "../../src/nonogram/solve/kernel-pool.js";

const [kernel, verb, path, seconds, settings] = process.argv.slice(2);
const changes = settings.split(",").map((setting) => setting.split("="));
const kernels = new KernelPool(
  readFileSync(kernel),
  Object.fromEntries(changes.map(([name, value]) => [name, Number(value)])),
);
const verdicts = verb === "solve" ? ["none", "solved"] : ["none", "unique", "multiple"];

for (const line of readFileSync(path, "utf8").trim().split("\n")) {
  const budget = new Budget({ timeoutMs: 1000 * Number(seconds) });
  const engine = new Engine(JSON.parse(line), budget, kernels);
  try {
    const solutions = verb === "solve" ? [engine.first()].filter(Boolean) : engine.firstTwo();
    console.log(JSON.stringify({ verdict: verdicts[solutions.length], solutions, ...budget.effort }));
  } catch (error) {
    console.log(JSON.stringify({ verdict: "unknown", solutions: [], reason: budgetReason(error), ...budget.effort }));
  }
}
