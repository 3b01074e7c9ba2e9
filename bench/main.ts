// npm run bench -- [NAME] [ARGUMENTS], where NAME is nonogram if left out.
// Benchmarks measure the built package, so build first, and run nothing else.
const BENCHMARKS: Record<string, () => Promise<{ run(args: string[]): void | Promise<void> }>> = {
  nonogram: () => import("./nonogram/compare.js"),
  easy: () => import("./nonogram/easy.js"),
  ambiguity: () => import("./nonogram/ambiguity.js"),
  scaling: () => import("./nonogram/scaling.js"),
  hints: () => import("./nonogram/hints.js"),
  create: () => import("./nonogram/create.js"),
  pictures: () => import("./nonogram/pictures.js"),
  scan: () => import("./nonogram/scan.js"),
  book: () => import("./nonogram/book.js"),
  diagnose: () => import("./nonogram/diagnose.js"),
  "magic-board": () => import("./magic-board.js"),
  limits: () => import("./limits.js"),
  studio: () => import("./studio.js"),
  interlock: () => import("./interlock.js"),
  assemble: () => import("./assemble.js"),
};

const args = process.argv.slice(2);
const name = Object.hasOwn(BENCHMARKS, args[0]) ? args.shift() : undefined;
await (await BENCHMARKS[name ?? "nonogram"]()).run(args);
