import { crc32, deflateSync } from "node:zlib";
import jpeg from "jpeg-js";
import omggif from "omggif";
import { describe, expect, test } from "vitest";
import { Random } from "../../core/random.js";
import { drawPng, generate, grade, make } from "../index.js";
import { decodeImage } from "./decode.js";

const PICTURE = ["####.", "##...", "#....", "###.#"];

function imageOf(width, height, colorAt) {
  const data = new Uint8Array(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++)
    data.set(colorAt(pixel % width, Math.floor(pixel / width)), 4 * pixel);
  return { width, height, data };
}

const enlarged = (scale, ink = [0, 0, 0, 255], ground = [255, 255, 255, 255]) =>
  imageOf(Math.round(5 * scale), Math.round(4 * scale), (x, y) =>
    PICTURE[Math.floor(y / scale)][Math.floor(x / scale)] === "#" ? ink : ground,
  );

/** A grey PNG of one bit a pixel. */
function bitPng(width, height, rows, isInterlaced = false) {
  const chunk = (name, body) => {
    const named = Buffer.concat([Buffer.from(name), body]);
    const [length, check] = [body.length, crc32(named)].map((value) =>
      Buffer.from(value.toString(16).padStart(8, "0"), "hex"),
    );
    return Buffer.concat([length, named, check]);
  };
  const header = Buffer.of(0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, Number(isInterlaced));
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND", Buffer.of()),
  ]);
}

function gif() {
  const bytes = Buffer.alloc(1000);
  const writer = new omggif.GifWriter(bytes, 5, 4, { palette: [0xffffff, 0] });
  writer.addFrame(
    0,
    0,
    5,
    4,
    Array.from(PICTURE.join(""), (symbol) => Number(symbol === "#")),
  );
  return bytes.subarray(0, writer.end());
}

function jpegTurned(orientation) {
  const { data } = jpeg.encode(
    imageOf(32, 16, (x, y) => (x < 16 && y < 8 ? [0, 0, 0, 255] : [255, 255, 255, 255])),
    90,
  );
  const notes = Buffer.from(
    `ffe100224578696600004d4d002a000000080001011200030000000100${String(orientation).padStart(2, "0")}000000000000`,
    "hex",
  );
  return Buffer.concat([data.subarray(0, 2), notes, data.subarray(2)]);
}

describe("pixel art", () => {
  test.each([1, 2, 7, 10.5])("keeps its pixels at %d times its size", async (scale) => {
    expect(await make(enlarged(scale))).toMatchObject({ goal: PICTURE, changed: [], verdict: "fair" });
  });

  test("takes transparency for background, even under white", async () => {
    expect(await make(enlarged(3, [255, 255, 255, 255], [0, 0, 0, 0]))).toMatchObject({
      goal: PICTURE,
      colors: { "#": { rgb: "#ffffff" } },
    });
  });

  test("comes back from our own PNG, colours and all", async () => {
    const puzzle = generate({ width: 14, height: 11, colors: 3 }, { seed: 2 });
    expect(await make(await drawPng(puzzle))).toMatchObject({ goal: puzzle.goal, colors: puzzle.colors });
  });

  test("reads a GIF, and PNGs of one bit, interlaced or not", async () => {
    const bits = (text) => [0, Number.parseInt(text.replaceAll("#", "0").replaceAll(".", "1").padEnd(8, "0"), 2)];
    const interlaced = ["#", ".", "#", "#..", "##", "..", PICTURE[1], PICTURE[3]];
    for (const file of [
      gif(),
      bitPng(5, 4, Buffer.from(PICTURE.flatMap(bits))),
      bitPng(5, 4, Buffer.from(interlaced.flatMap(bits)), true),
    ]) {
      expect((await make(file)).goal).toEqual(PICTURE);
    }
  });
});

describe("a photo", () => {
  const disc = imageOf(300, 200, (x, y) => {
    const shade = (x + y) % 20;
    return Math.hypot(x - 150, y - 100) < 80
      ? [x < 150 ? 200 : shade, shade, x < 150 ? shade : 200, 255]
      : [255 - shade, 250, 250, 255];
  });

  test("gets 30 cells along the longer side of its subject, in one colour", async () => {
    const { goal, grade: reached } = await make(disc);
    expect([goal.length, goal[0].length, goal[15][15], goal[0][0], reached]).toEqual([
      30,
      30,
      "#",
      ".",
      grade({ goal }).grade,
    ]);
  });

  test("keeps its proportions in another shape, and only the colours that can be told apart", async () => {
    const { goal } = await make(disc, { width: 40, height: 20, colors: 2 });
    expect(goal[10]).toMatch(/^\.{10}(.)\1{9}(?!\1)(.)\2{9}\.{10}$/);
  });

  test.each([
    [1, 32, [0, 0]],
    [3, 32, [31, 15]],
    [6, 16, [15, 0]],
    [8, 16, [0, 31]],
  ])("with orientation %i is turned upright", (orientation, width, [x, y]) => {
    const image = decodeImage(jpegTurned(orientation));
    expect([image.width, image.data[4 * (y * width + x)] < 50]).toEqual([width, true]);
  });
});

describe("a bad image", () => {
  test.each([
    [bitPng(10_000, 10_000, Buffer.of()), "too-large"],
    [bitPng(8, 1, Buffer.alloc(1e7)), "syntax"],
    [bitPng(8, 2, Buffer.of(0, 1)), "syntax"],
    [jpegTurned(1).subarray(0, 300), "syntax"],
    [Buffer.from("BM"), "unknown-format"],
    [imageOf(3, 3, () => [255, 255, 255, 255]), "invalid-puzzle"],
  ])("is refused in case %#", async (file, code) => {
    await expect(make(file)).rejects.toMatchObject({ name: "PuzzleError", code });
  });

  test("damaged at random gives an image or a PuzzleError", async () => {
    const random = new Random(1);
    const files = [gif(), jpegTurned(6), await drawPng({ goal: PICTURE }, { scale: 2 }), bitPng(8, 1, Buffer.of(0, 5))];
    for (let round = 0; round < 600; round++) {
      const bytes = Uint8Array.from(random.pick(files));
      bytes[random.below(bytes.length)] ^= 1 << random.below(8);
      let outcome: unknown;
      try {
        const { width, height, data } = decodeImage(round % 9 ? bytes : bytes.subarray(0, random.below(bytes.length)));
        outcome = data.length === 4 * width * height;
      } catch (error) {
        outcome = error.name === "PuzzleError";
      }
      expect(outcome).toBe(true);
    }
  });
});

test.each([false, true])("a GIF that fills the code table is read exactly, interlaced: %s", (isInterlaced) => {
  const random = new Random(1);
  const bytes = Buffer.alloc(1e5);
  const writer = new omggif.GifWriter(bytes, 200, 201, { palette: [0, 1, 2, 3] });
  writer.addFrame(
    0,
    0,
    200,
    201,
    Array.from({ length: 200 * 201 }, () => random.below(5) % 4),
    { transparent: 3 },
  );
  const file = bytes.subarray(0, writer.end());
  if (isInterlaced) file[new omggif.GifReader(file).frameInfo(0).data_offset - 1] |= 0x40;
  const expected = Buffer.alloc(4 * 200 * 201);
  new omggif.GifReader(file).decodeAndBlitFrameRGBA(0, expected);
  expect(expected.equals(decodeImage(file).data)).toBe(true);
});

test("a GIF with too few pixels is refused", async () => {
  const file = gif();
  file[8] = file[new omggif.GifReader(file).frameInfo(0).data_offset - 3] = 9;
  await expect(make(file)).rejects.toThrow("pixels are missing");
});

test("white ink on transparency gets a ground that it shows on", async () => {
  const puzzle = await make(enlarged(3, [255, 255, 255, 255], [0, 0, 0, 0]));
  expect(puzzle.colors["."].rgb).toBe("#c8d4e0");
});

test("a threshold fills exactly what is darker", async () => {
  const image = imageOf(4, 1, (x) => [...Array(3).fill([0, 140, 255, 115][x]), 255]);
  expect((await make(image, { threshold: 0.5 })).goal).toEqual(["#..#"]);
});

test("a budget that ends while steering leaves the fair puzzle", async () => {
  const file = await drawPng(generate({ width: 12, height: 12 }, { seed: 1 }));
  const { goal, work } = await make(file);
  expect(await make(file, { grade: "extreme", maxWork: 2 * work })).toMatchObject({
    verdict: "fair",
    goal,
    reason: { kind: "work-limit" },
  });
});

test("a light shape on transparency keeps its outline, and its dark details are cut out", async () => {
  const side = 200;
  const data = new Uint8Array(4 * side * side);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const [x, y] = [pixel % side, Math.floor(pixel / side)];
    const isEye = Math.hypot(x - 100, y - 100) < 25;
    if (Math.hypot(x - 100, y - 100) < 95) data.set(isEye ? [0, 0, 0, 255] : [255, 235, y, 255], 4 * pixel);
  }
  const { goal } = await make({ width: side, height: side, data });
  expect(goal[15]).toMatch(/^\.?#+\.{5,}#+\.?$/);
});

test("a drawing on a white card with round corners is not turned into its negative", async () => {
  const side = 200;
  const data = new Uint8Array(4 * side * side);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const radius = Math.hypot((pixel % side) - 100, Math.floor(pixel / side) - 100);
    if (radius < 125) data.set(radius < 40 ? [0, 0, pixel % 97, 255] : [255, 255, 255, 255], 4 * pixel);
  }
  const { goal } = await make({ width: side, height: side, data });
  expect(goal[15]).toMatch(/^\.+#+\.+$/);
});
