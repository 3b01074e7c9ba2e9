import { readdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

/** Each folder of src/languages becomes one module that needs no other, for `import` and `require`, with its types. */
export async function buildLanguages(options) {
  const codes = readdirSync("src/languages", { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
  await build({
    ...options,
    entryPoints: Object.fromEntries(codes.map((code) => [code, `src/languages/${code}/index.ts`])),
    outdir: "dist/languages",
    format: "esm",
    charset: "utf8",
  });
  for (const code of codes) {
    const files = {
      "d.ts": `import type { Language } from "../nonogram.js";\ndeclare const ${code}: Language;\nexport default ${code};\n`,
      "d.cts": `import type { Language } from "../nonogram.cjs";\ndeclare const ${code}: Language & { readonly default: Language };\nexport = ${code};\n`,
      cjs: `const language = require("./${code}.js").default;\nmodule.exports = { ...language, default: language };\n`,
    };
    for (const [extension, text] of Object.entries(files)) writeFileSync(`dist/languages/${code}.${extension}`, text);
  }
}
