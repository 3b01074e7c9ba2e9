// The search, as AssemblyScript that the build compiles to WebAssembly. It starts at full speed, where JavaScript
// would spend a short search being optimized. An instance holds one search at a time; `../kernel-pool.ts` is its host.
//
// The language has no `import type`, and the host sets variables that nothing here does, so Biome asks for neither
// `import type` nor `const` in this folder or in `sat/`.

export { begin, ints } from "../../../sat/host";
export { backtrack, forbidDecisions, isRefuted } from "../../../sat/learner";
export { isProving } from "../../../sat/proof";
export { bound, decisionAt, depth } from "../../../sat/trail";
export { assumptions, failedAssumptions, find, lastSolution, setUp, startAfresh, startNearLast } from "./search";
export * from "./tables";
