import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";

const [LOOSE_TYPES, REPORTS] = ["build/types", "build/surface"];

/** One file of types for each family, with nothing internal in it; and in `REPORTS`, what each exports. */
export function buildTypes(families) {
  rmSync("build", { recursive: true, force: true });
  mkdirSync(REPORTS, { recursive: true });
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
  for (const family of families) {
    const { succeeded } = Extractor.invoke(configFor(family), { localBuild: true, messageCallback: hushNews });
    if (!succeeded) throw new Error(`The types of ${family} could not be bundled.`);
    copyFileSync(`dist/${family}.d.ts`, `dist/${family}.d.cts`);
  }
}

function configFor(family) {
  const entry = resolve(`${LOOSE_TYPES}/${family}/index.d.ts`);
  const silent = { default: { logLevel: "none" } };
  return ExtractorConfig.prepare({
    packageJsonFullPath: resolve("package.json"),
    configObject: {
      projectFolder: resolve(),
      mainEntryPointFilePath: entry,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: { module: "nodenext", lib: ["es2023"], types: [], strict: true },
          files: [entry],
        },
      },
      dtsRollup: { enabled: true, untrimmedFilePath: resolve(`dist/${family}.d.ts`) },
      apiReport: {
        enabled: true,
        reportFileName: family,
        reportFolder: resolve(REPORTS),
        reportTempFolder: resolve("build"),
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: "error" } },
        extractorMessageReporting: silent,
        tsdocMessageReporting: silent,
      },
    },
  });
}

function hushNews(message) {
  message.handled = message.logLevel !== "error";
}
