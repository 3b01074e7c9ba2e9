// npm run bench -- NAME [ARGUMENTS]. Benchmarks measure the built package, so build first, and run nothing else.
const BENCHMARKS: Record<string, () => Promise<{ run(args: string[]): void | Promise<void> }>> = {
  diagnose: () => import("./diagnose.js"),
  "magic-board": () => import("./magic-board.js"),
  interlock: () => import("./interlock.js"),
};

const [name, ...args] = process.argv.slice(2);
if (Object.hasOwn(BENCHMARKS, name)) {
  await (await BENCHMARKS[name]()).run(args);
} else {
  console.error(`Name a benchmark: ${Object.keys(BENCHMARKS).join(", ")}`);
  process.exitCode = 2;
}
