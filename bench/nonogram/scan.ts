// How often `scan` reads generated screenshots and photos exactly, and what a whole process takes.
//   npm run bench -- scan [--count 500] [--first-seed 0] [--tesseract FOLDER] [--tesseract-count 100]
//   npm run bench -- scan --speed
// FOLDER has tesseract.js and @tesseract.js-data/eng installed. It is slow, and so gets only the first images.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { Budget } from "../../src/core/budget.js";
import { PuzzleError } from "../../src/core/errors.js";
import { proofread, scanStages } from "../../src/nonogram/internal.js";
import { scanScene } from "../../test/support/scans/scene.js";
import { median, printTable } from "../measure.js";
import { GRIDWRIGHT, measured, SCRATCH } from "../process.js";
import { openTesseract } from "./scan-tesseract.js";

const KINDS = ["screenshot", "photo"];
const PROCESSES = 5;

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      count: { type: "string", default: "500" },
      "first-seed": { type: "string", default: "0" },
      tesseract: { type: "string" },
      "tesseract-count": { type: "string", default: "100" },
      speed: { type: "boolean" },
    },
  });
  const first = Number(values["first-seed"]);
  if (values.speed) return printSpeeds(first);
  const tesseract = values.tesseract ? await openTesseract(values.tesseract) : undefined;
  const trials = [];
  for (let seed = first; seed < first + Number(values.count); seed++) {
    const isCompared = seed < first + Number(values["tesseract-count"]);
    trials.push(await trialOf(seed, KINDS[seed % 2], isCompared && tesseract));
  }
  await tesseract?.close();
  const byKind = KINDS.map((kind) => trials.filter((trial) => trial.kind === kind));
  printTable(
    Object.keys(trials[0].readers).flatMap((reader) =>
      byKind.map((all, index) => {
        const own = all.filter(({ readers }) => reader in readers);
        const outcomes = own.map(({ readers }) => readers[reader]);
        return {
          Reader: reader,
          Images: `${own.length} ${KINDS[index]}s`,
          "Exact, %": percent(outcomes, ({ isExact }) => isExact),
          "Lines right, %": (100 * sum(outcomes, ({ linesRight }) => linesRight)) / sum(own, ({ lines }) => lines),
          "With spaces aside, %":
            (100 * sum(outcomes, ({ digitsRight }) => digitsRight)) / sum(own, ({ lines }) => lines),
          "Given as read": sum(outcomes, ({ isRead }) => isRead),
          "Wrongly read": sum(outcomes, ({ isRead, isExact }) => isRead && !isExact),
        };
      }),
    ),
  );
  printTable(
    byKind.map((own, index) => {
      const [marked, blank] = [true, false].map((hasMarks) => own.filter((trial) => trial.hasMarks === hasMarks));
      return {
        Images: `${KINDS[index]}s`,
        "With marks": marked.length,
        "All their marks right, %": percent(marked, ({ cells, cellsRight }) => cellsRight === cells),
        "Their cells right, %": (100 * sum(marked, ({ cellsRight }) => cellsRight)) / sum(marked, ({ cells }) => cells),
        "Blank ones left blank, %": percent(blank, ({ cells, cellsRight }) => cellsRight === cells),
      };
    }),
  );
  const missed = trials.filter(({ readers }) => !readers.scan.isExact);
  const named = missed.map(({ seed, readers }) => `${seed}${readers.scan.isRead ? " (wrongly read)" : ""}`);
  console.log(`Seeds that scan missed: ${named.join(", ") || "none"}`);
}

async function printSpeeds(first) {
  printTable([
    await processesOn("A screenshot of a 15 × 15", first, "screenshot", { size: [15, 15] }),
    await processesOn("A 12-megapixel photo of a 30 × 30", first, "photo", { size: [30, 30], pixels: [3000, 4000] }),
  ]);
}

async function trialOf(seed, kind, tesseract) {
  const { bytes, puzzle, marks } = await scanScene(seed, kind);
  const stages = await scanStages(bytes).catch((error) => {
    if (!(error instanceof PuzzleError)) throw error;
  });
  const truth = [...puzzle.rows, ...puzzle.columns];
  const fits = (found) => found?.rows.length === puzzle.rows.length && found.columns.length === puzzle.columns.length;
  const scored = (found, isRead) => {
    const lines = fits(found) ? [...found.rows, ...found.columns] : [];
    const linesRight = sum(lines, (clue, line) => isDeepStrictEqual(clue, truth[line]));
    const digitsRight = sum(lines, (clue, line) => clue.join("") === truth[line].join(""));
    return { linesRight, digitsRight, isExact: linesRight === truth.length, isRead };
  };
  // Without logic a reader has no way to doubt, so whatever it gives counts as read.
  const unchecked = (readings) => {
    const cheapest = (lines) => lines.map(([{ clue }]) => clue);
    return scored(
      readings && { rows: cheapest(readings.rows), columns: cheapest(readings.columns) },
      Boolean(readings),
    );
  };
  const checked = (found) => scored(found, found?.verdict === "read");
  const readers = { scan: checked(stages?.result), "scan, no logic": unchecked(stages?.readings) };
  if (tesseract) {
    const readings = stages && (await tesseract.read(stages));
    readers["tesseract.js"] = unchecked(readings);
    readers["tesseract.js, our logic"] = checked(readings && proofread(readings, new Budget()));
  }
  const [cells, seen] = [marks.join(""), fits(stages?.result) ? stages.result.marks.join("") : ""];
  const cellsRight = sum([...cells], (symbol, at) => symbol === seen[at]);
  return { seed, kind, readers, lines: truth.length, hasMarks: /[#.]/.test(cells), cells: cells.length, cellsRight };
}

/** Each process reads another image. */
async function processesOn(name, firstSeed, kind, wishes) {
  const runs = [];
  for (let seed = firstSeed; seed < firstSeed + PROCESSES; seed++) {
    const { bytes, extension } = await scanScene(seed, kind, wishes);
    const path = join(SCRATCH, `image.${extension}`);
    writeFileSync(path, bytes);
    // Extra certificates slow every start of Node.
    runs.push(measured(`env NODE_EXTRA_CA_CERTS= ${GRIDWRIGHT} nonogram scan ${path} --json`, { isPinned: false }));
  }
  const seconds = runs.map(({ wallSeconds }) => wallSeconds);
  return {
    "A whole process": name,
    Read: `${sum(runs, ({ status }) => status === 0)} of ${PROCESSES}`,
    "Median seconds": median(seconds),
    "Most seconds": Math.max(...seconds),
    "Median CPU seconds": median(runs.map(({ cpuSeconds }) => cpuSeconds)),
    "Most MB": Math.max(...runs.map(({ peakMb }) => peakMb)),
  };
}

function sum(items, valueIn) {
  return items.reduce((total, item, index) => total + Number(valueIn(item, index)), 0);
}

function percent(items, isCounted) {
  return (100 * sum(items, isCounted)) / items.length;
}
