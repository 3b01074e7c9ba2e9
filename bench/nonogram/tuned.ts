// The engine with other settings: tuned.cjs VERB FILE.jsonl NAME=VALUE,...
import { readFileSync } from "node:fs";
import { Budget } from "../../src/core/budget.js";
import { Engine } from "../../src/nonogram/solve/engine.js";
import { DEFAULT_TUNING } from "../../src/nonogram/solve/tuning.js";

const [verb, path, settings] = process.argv.slice(2);
const changes = settings.split(",").map((setting) => setting.split("="));
const tuning = { ...DEFAULT_TUNING, ...Object.fromEntries(changes.map(([name, value]) => [name, Number(value)])) };
const verdicts = verb === "solve" ? ["none", "solved"] : ["none", "unique", "multiple"];

for (const line of readFileSync(path, "utf8").trim().split("\n")) {
  const budget = new Budget();
  const solutions = [];
  for (const grid of new Engine(JSON.parse(line), budget, tuning).solutions())
    if (solutions.push(grid) === verdicts.length - 1) break;
  console.log(JSON.stringify({ verdict: verdicts[solutions.length], solutions, ...budget.effort }));
}
