// Runs the built command on public puzzles whose answers are known: npm run test:corpus -- FOLDER
import { existsSync } from "node:fs";
import { cnfChecks } from "./cnf.js";
import { explanationChecks } from "./explanations.js";
import { interlockChecks } from "./interlock.js";
import { magicBoardChecks } from "./magic-board.js";
import { nonogramChecks } from "./nonogram.js";
import { pictureChecks } from "./pictures.js";
import { studioChecks } from "./studio.js";

const [folder] = process.argv.slice(2);
if (!folder || !existsSync(folder)) {
  console.error("Give the corpus's folder: npm run test:corpus -- FOLDER");
  process.exit(2);
}

const checks = [
  ...nonogramChecks(folder),
  ...cnfChecks(folder),
  ...pictureChecks(folder),
  ...explanationChecks(folder),
  ...magicBoardChecks(folder),
  ...interlockChecks(folder),
  ...studioChecks(folder),
];
let failed = 0;
for (const [name, check] of checks) {
  try {
    await check();
  } catch (error) {
    failed++;
    console.log(`FAIL ${name}\n${error.message}`);
  }
}
console.log(`corpus: ${checks.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
