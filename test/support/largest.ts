// The largest inputs that the command allows, and every verb on them.
import { gzipSync } from "node:zlib";
import { convert } from "gridwright/nonogram";
import sharp from "sharp";
import { Random } from "../../src/core/random.js";
import { puzzleOf, randomPicture } from "./nonogram.js";
import { blobs } from "./pictures.js";

const rowsOf = (height, rowAt) => Array.from({ length: height }, (_, row) => rowAt(row));

/** Two pieces whose teeth, of uneven length, lie between each other. */
function combs(random, side) {
  return rowsOf(side, (row) => {
    const tooth = 1 + random.below(side - 2);
    return row % 2 ? `A${"B".repeat(tooth).padStart(side - 1, ".")}` : `${"A".repeat(tooth).padEnd(side - 1, ".")}B`;
  });
}

/** By file name. */
export async function largestFiles() {
  const random = new Random(1);
  const noise = randomPicture(random, 1000, 1000, 0.5);
  const holes = blobs(random, 1000);
  const pixels = Buffer.alloc(10_000 * 5000).map((_, at) => ((at % 10_000) * Math.floor(at / 10_000)) >> 14);
  const image = sharp(pixels, { raw: { width: 10_000, height: 5000, channels: 1 } });
  const voxels = `<voxel x="2000" y="2000" z="1" type="0">${"#".repeat(4e6)}</voxel>`;
  return {
    "noise.json": JSON.stringify(puzzleOf(noise)),
    "noise.xml": convert(puzzleOf(noise), "xml"),
    "noise.txt": noise.join("\n"),
    "colours.txt": randomPicture(random, 1000, 1000, 0.9, "#abcdefghijklmnopqrstuvwxyzABC").join("\n"),
    "holes.json": JSON.stringify(puzzleOf(holes)),
    "holes.txt": holes.join("\n"),
    "padded.json": `${'{"goal":["#"],"notes":"'.padEnd(2 ** 26 - 2, "x")}"}`,
    "lists.json": `{"goal":["#"],"notes":[${Array(20_000).fill(`[${Array(1000).fill("[]")}]`)}]}`,
    "photo.jpg": await image.jpeg().toBuffer(),
    "photo.png": await image.png({ compressionLevel: 1 }).toBuffer(),
    "board.txt": rowsOf(2000, () => "#".repeat(2000)).join("\n"),
    "drawn-board.txt": rowsOf(500, () => "#".repeat(500)).join("\n"),
    "sequence.json": "[[0, 0], [0, 1]]",
    "combs.txt": combs(random, 2000).join("\n"),
    "small-combs.txt": combs(random, 500).join("\n"),
    "pieces.txt": rowsOf(2000, () =>
      rowsOf(2000, () => String.fromCodePoint(0x4e00 + random.below(256))).join(""),
    ).join("\n"),
    "plan.json": '{"moves":[]}',
    "shapes.xmpuzzle": gzipSync(`<puzzle version="2"><shapes>${voxels.repeat(15)}</shapes></puzzle>`),
  };
}

const each = (verbs, files) => verbs.flatMap((verb) => files.map((file) => `${verb} ${file}`));
const SEARCHES = ["solve", "check --ambiguous", "count", "hint", "explain", "grade", "repair", "diagnose"];
const WRITINGS = [
  ...["draw -o out.svg", "draw -o out.pdf", "draw -o out.png", "book -o out.pdf", "explain -o out.html"],
  ...["explain -o out.pdf", "convert -o out.xml", "convert -o out.cnf"],
];

/** The arguments of each run. */
export const LARGEST_RUNS = [
  ...[
    ...each([...SEARCHES, ...WRITINGS], ["noise.json", "holes.json"]),
    ...each(["check"], ["noise.xml", "noise.txt", "colours.txt", "padded.json", "lists.json"]),
    ...each(["draw -o out.svg", "repair"], ["colours.txt"]),
    ...each(["make", "make --size 1000x1000 --colors 8"], ["photo.jpg", "photo.png"]),
    "verify holes.json holes.txt",
    "generate --size 1000x1000",
  ].map((run) => `nonogram ${run}`),
  ...[
    ...each(["solve", "strokes", "hint"], ["board.txt"]),
    ...each(["draw", "draw -o out.svg", "draw -o out.pdf"], ["drawn-board.txt"]),
    "verify board.txt sequence.json",
    "generate --size 2000x2000",
  ].map((run) => `magic-board ${run}`),
  ...[
    ...each(["solve"], ["combs.txt", "pieces.txt"]),
    ...each(["draw", "draw -o out.svg", "draw -o out.pdf"], ["small-combs.txt"]),
    "solve shapes.xmpuzzle",
    "verify pieces.txt plan.json",
    "generate --size 100x100x100 --pieces 20",
  ].map((run) => `interlock ${run}`),
];
