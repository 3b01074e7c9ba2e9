// How fast pictures become puzzles, and how much they have to be repaired.
//   npm run bench -- pictures [FOLDER] [--photo FILE] [--baseline COMMIT]
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import type { MakeResult, make } from "gridwright/nonogram";
import sharp from "sharp";
import { Random } from "../../src/core/random.js";
import { checkoutOf } from "../baseline.js";
import { median, printTable } from "../measure.js";
import { measuredTree, SCRATCH } from "../process.js";

interface Build {
  readonly name: string;
  readonly command: string;
  readonly make: typeof make;
}

type Row = Record<string, string | number>;

const ROUNDS = 5;

export async function run(args: string[]): Promise<void> {
  const options = { photo: { type: "string" }, baseline: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const builds = [await buildAt("Ours", join(import.meta.dirname, "../.."))];
  if (values.baseline) builds.push(await buildAt("Baseline", checkoutOf(values.baseline)));
  const folder = positionals[0] ?? clipArtFolder();
  const files = readdirSync(folder)
    .filter((name) => /\.(svg|png|jpe?g|gif|webp|avif|tiff?)$/i.test(name))
    .map((name) => join(folder, name));
  const rows = await clipArtRows("as given", files, builds.slice(0, 1));
  // A baseline may read no SVG, so the builds are compared on the same pictures as PNG.
  if (values.baseline) rows.push(...(await clipArtRows("as PNG", await asPngs(files), builds)));
  printTable(rows);
  printTable(await photoRows(values.photo ?? (await photoFile()), builds));
}

async function buildAt(name: string, folder: string): Promise<Build> {
  const { make } = await import(pathToFileURL(resolve(folder, "dist/nonogram.js")).href);
  return { name, command: resolve(folder, "dist/gridwright.cjs"), make };
}

async function clipArtRows(form: string, files: readonly string[], builds: readonly Build[]): Promise<Row[]> {
  const calls = builds.map((): { ms: number; result?: MakeResult }[] => []);
  for (const file of files) {
    const bytes = readFileSync(file);
    for (const [at, build] of builds.entries()) {
      const started = performance.now();
      const result = await build.make(bytes, { width: 20, height: 20 }).catch(() => undefined);
      calls[at].push({ ms: performance.now() - started, result });
    }
  }
  const rows: Row[] = [];
  for (const [at, build] of builds.entries()) {
    const fair = calls[at].flatMap(({ result }) => (result?.verdict === "fair" ? result.changed.length : []));
    const alone: number[] = [];
    for (const file of files.slice(0, 2 * ROUNDS + 1)) alone.push((await makeWith(build, [file], "20x20")).seconds);
    const batch = await makeWith(build, files, "20x20");
    rows.push({
      [`20 × 20 from ${files.length} pictures`]: `${build.name}, ${form}`,
      "Library, median ms": median(calls[at].map(({ ms }) => ms)),
      "Command for one, median ms": 1000 * median(alone),
      "Command for all, ms each": (1000 * batch.seconds) / files.length,
      "Its peak, MB": batch.peakMb,
      "Fair, %": (100 * fair.length) / files.length,
      "Cells repaired, median": median(fair) ?? "",
      Most: Math.max(0, ...fair),
    });
  }
  return rows;
}

async function photoRows(file: string, builds: readonly Build[]): Promise<Row[]> {
  const { width, height } = await sharp(file).metadata();
  const runs = builds.map((): Awaited<ReturnType<typeof makeWith>>[] => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [at, build] of builds.entries()) runs[at].push(await makeWith(build, [file], "60x60"));
  if (runs.flat().some(({ status }) => status !== 0)) throw new Error(`No puzzle was made from ${file}.`);
  return builds.map(({ name }, at) => ({
    [`60 × 60 from ${Math.round((width * height) / 1e6)} megapixels`]: name,
    "Command, median s": median(runs[at].map(({ seconds }) => seconds)),
    "Peak, MB": Math.max(...runs[at].map(({ peakMb }) => peakMb)),
  }));
}

function makeWith({ command }: Build, files: readonly string[], size: string): ReturnType<typeof measuredTree> {
  return measuredTree(process.execPath, [command, "nonogram", "make", "--size", size, "--json", "--", ...files]);
}

async function asPngs(files: readonly string[]): Promise<string[]> {
  const copies = files.map((_, index) => join(SCRATCH, `${index}.png`));
  for (const [index, file] of files.entries()) {
    const image = sharp(file);
    await (extname(file).toLowerCase() === ".svg" ? image.resize(512, 512, { fit: "inside" }) : image).toFile(
      copies[index],
    );
  }
  return copies;
}

/** A seeded face in flat colours, with ears and eyes. */
function face(seed: number): string {
  const random = new Random(seed);
  const between = (least: number, most: number): number => least + random.below(most - least + 1);
  const coat = (): string => `hsl(${between(0, 359)}, 60%, ${between(35, 75)}%)`;
  const pair = (x: number, y: number, radius: number, fill: string): string =>
    [50 - x, 50 + x].map((cx) => `<circle cx="${cx}" cy="${y}" r="${radius}" fill="${fill}"/>`).join("");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
    ${pair(between(22, 32), between(18, 30), between(8, 16), coat())}
    <ellipse cx="50" cy="55" rx="${between(32, 44)}" ry="${between(30, 42)}" fill="${coat()}"/>
    <ellipse cx="50" cy="70" rx="${between(10, 22)}" ry="${between(8, 14)}" fill="#f4e3c8"/>
    ${pair(between(12, 20), between(42, 50), between(3, 6), "#222")}${pair(0, 66, between(3, 6), "#222")}</svg>`;
}

function clipArtFolder(): string {
  const folder = join(SCRATCH, "clip-art");
  mkdirSync(folder);
  for (let seed = 0; seed < 60; seed++) writeFileSync(join(folder, `${seed}.svg`), face(seed));
  return folder;
}

/** A face on a pale ground, under grain, which makes the file as large as a camera's. */
async function photoFile(): Promise<string> {
  const [width, height, file] = [4000, 3000, join(SCRATCH, "photo.jpg")];
  const ground = sharp(Buffer.from(face(1))).resize(width, height, { fit: "contain", background: "#cfd8dc" });
  const data = new Uint8ClampedArray(await ground.flatten({ background: "#cfd8dc" }).removeAlpha().raw().toBuffer());
  const random = new Random(1);
  for (let at = 0; at < data.length; at++) data[at] += random.below(33) - 16;
  await sharp(data, { raw: { width, height, channels: 3 } })
    .jpeg({ quality: 92 })
    .toFile(file);
  return file;
}
