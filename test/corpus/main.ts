// Runs the built command on public puzzles whose answers are known: npm run test:corpus -- FOLDER
import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { cnfChecks } from "./cnf.js";
import { explanationChecks } from "./explanations.js";
import { interlockChecks } from "./interlock.js";
import { magicBoardChecks } from "./magic-board.js";
import { nonogramChecks } from "./nonogram.js";
import { pictureChecks } from "./pictures.js";
import { scanChecks } from "./scans.js";
import { studioChecks } from "./studio.js";

// Each group runs in a process of its own. The longest come first, so that the cores finish together.
const GROUPS = {
  explanationChecks,
  nonogramChecks,
  studioChecks,
  pictureChecks,
  scanChecks,
  interlockChecks,
  cnfChecks,
  magicBoardChecks,
};

// Node parses these certificates at every start, which takes longer than most runs of the command.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: "" };

async function runChecks(checks) {
  for (const [name, check] of checks) {
    try {
      await check();
      process.send("passed");
    } catch (error) {
      console.log(`FAIL ${name}\n${error.message}`);
      process.send("failed");
    }
  }
}

async function runGroups(folder) {
  const tally = { passed: 0, failed: 0 };
  const waiting = Object.keys(GROUPS);
  const work = async () => {
    while (waiting.length > 0) {
      const group = waiting.shift();
      const child = fork(import.meta.filename, [folder, group], { env });
      child.on("message", (outcome) => tally[outcome]++);
      const [status, signal] = await once(child, "close");
      if (status === 0) continue;
      console.log(`FAIL ${group} ended with ${signal ?? status}`);
      tally.failed++;
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  console.log(`corpus: ${tally.passed} passed, ${tally.failed} failed`);
  process.exitCode = tally.failed > 0 ? 1 : 0;
}

const [folder, group] = process.argv.slice(2);
if (!folder || !existsSync(folder)) {
  console.error("Give the corpus's folder: npm run test:corpus -- FOLDER");
  process.exit(2);
}
await (group ? runChecks(GROUPS[group](folder)) : runGroups(folder));
