// Makes pictures from the list until none is left. The threads share a counter, so that they end together.
import { createRequire } from "node:module";
import { parentPort, workerData } from "node:worker_threads";
import { make } from "../../dist/nonogram.js";

const require = createRequire(import.meta.url);
const sharp = require("sharp");

// More pixels take longer, and give no better cells.
const PIXELS_PER_CELL = 8;

const { subjects, taken } = workerData;
const next = () => subjects[Atomics.add(taken, 0, 1)];
const made = [];
for (let subject = next(); subject; subject = next()) made.push([subject.recipe, await pictureOf(subject)]);
parentPort.postMessage(made);

async function pictureOf({ icon, size, colors, style, grade }) {
  const [width, height] = size.split("x").map(Number);
  const image = await imageOf(icon, Math.max(width, height ?? 0) * PIXELS_PER_CELL);
  const result = await make(image, { ...(height ? { width, height } : { size: width }), colors, style, grade });
  return { colors: result.colors, goal: result.goal, grade: result.grade };
}

async function imageOf(icon, side) {
  const [prefix, name] = icon.split(":");
  const set = require(`@iconify-json/${prefix}/icons.json`);
  if (!set.icons[name]) throw new Error(`There is no icon ${icon}.`);
  const { body, width, height } = { ...set, ...set.icons[name] };
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="0 0 ${width} ${height}">${body}</svg>`;
  const data = await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer();
  return { width: side, height: side, data, isNotPixelArt: true };
}
