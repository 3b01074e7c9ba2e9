import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { build } from "esbuild";

// minifySyntax inlines constants across modules, which the solvers' inner loops rely on for speed.
const shared = { bundle: true, target: "node20", minifySyntax: true, logLevel: "warning" };

rmSync("dist", { recursive: true, force: true });

await build({
  ...shared,
  entryPoints: { nonogram: "src/nonogram/index.ts" },
  outdir: "dist",
  format: "esm",
  splitting: true,
  packages: "external",
});

// CommonJS, because Node starts it several milliseconds sooner than a module.
await build({
  ...shared,
  entryPoints: ["src/cli/main.ts"],
  outfile: "dist/gridwright.cjs",
  format: "cjs",
  platform: "node",
  packages: "external",
});

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
