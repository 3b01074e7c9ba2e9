import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, mkdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";

const [LOOSE_TYPES, REPORTS] = ["build/types", "build/surface"];

// API Extractor drops global declarations.
const BOARD_TAG = `
declare global {
  interface HTMLElementTagNameMap {
    "gridwright-nonogram": GridwrightNonogram;
  }
}
`;

/** One file of types for each family, with nothing internal in it; and in `REPORTS`, what each exports. */
export function buildTypes(families) {
  rmSync("build", { recursive: true, force: true });
  mkdirSync(REPORTS, { recursive: true });
  for (const project of [".", "src/board"])
    execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", project], { stdio: "inherit" });
  for (const family of families) {
    const name = family.replace("/", "-");
    const { succeeded } = Extractor.invoke(configFor(family, name), { localBuild: true, messageCallback: hushNews });
    if (!succeeded) throw new Error(`The types of ${family} could not be bundled.`);
    if (family === "board") appendFileSync("dist/board.d.ts", BOARD_TAG);
    copyFileSync(`dist/${name}.d.ts`, `dist/${name}.d.cts`);
  }
}

function configFor(family, name) {
  const entry = resolve(`${LOOSE_TYPES}/${family}/index.d.ts`);
  // Beside the DOM's `Image`, ours would be renamed.
  const lib = ["board", "nonogram/async"].includes(family) ? ["es2023", "dom"] : ["es2023"];
  const silent = { default: { logLevel: "none" } };
  return ExtractorConfig.prepare({
    packageJsonFullPath: resolve("package.json"),
    configObject: {
      projectFolder: resolve(),
      mainEntryPointFilePath: entry,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: { module: "nodenext", lib, types: [], strict: true },
          files: [entry],
        },
      },
      dtsRollup: { enabled: true, untrimmedFilePath: resolve(`dist/${name}.d.ts`) },
      apiReport: {
        enabled: true,
        reportFileName: name,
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
