// Seeded images of puzzles, with the truth about each, for the tests and the benchmark of `scan`.
import sharp from "sharp";
import { addNoise, aim, expose, pickShot } from "./camera.js";
import { Dice } from "./dice.js";
import { layOutPage } from "./page.js";
import { marksOf, pickSize, pictureOf } from "./puzzle.js";
import { pickStyle } from "./style.js";

function rasterize(page, pixels) {
  const [left, top] = [page.left, page.top].map((length) => Math.round(length * pixels));
  return {
    image: sharp(Buffer.from(page.svg(pixels))).removeAlpha(),
    at: (x, y) => [x * pixels - left, y * pixels - top],
  };
}

async function screenshot(dice, page, style) {
  const wanted =
    style.source === "app" ? dice.between(700, 1170) / Math.min(page.width, page.height) : dice.between(16, 36);
  const pixels = Math.round(Math.max(16, Math.min(wanted, 2400 / Math.max(page.width, page.height))));
  const { image, at } = rasterize(page, pixels);
  const extension = dice.chance(0.25) ? "jpg" : "png";
  const bytes = await (extension === "jpg" ? image.jpeg({ quality: 65 + dice.below(28) }) : image.png()).toBuffer();
  return { bytes, extension, at, details: { pixels } };
}

async function photo(dice, page, wishes) {
  const shot = { ...pickShot(dice), ...wishes.shot };
  const { left, top, right, bottom } = page.frame;
  const wanted = dice.between(750, 1600) / Math.max(right - left, bottom - top);
  const camera = aim(page, shot, Math.min(Math.max(wanted, 22), 70), wishes.pixels);
  const { image, at } = rasterize(page, Math.ceil(camera.scale * 1.15));
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  const raw = { width: camera.width, height: camera.height, channels: 3 };
  const exposed = sharp(expose({ data, ...info, at }, camera, shot), { raw });
  const blurred = new Uint8ClampedArray(
    await exposed
      .blur(Math.max(0.5, shot.blur * camera.scale))
      .raw()
      .toBuffer(),
  );
  addNoise(dice, blurred, shot.noise);
  const bytes = await sharp(blurred, { raw }).jpeg({ quality: shot.quality }).toBuffer();
  return { bytes, extension: "jpg", at: camera.at, details: { pixels: camera.scale, shot } };
}

/**
 * A `kind` of image, "screenshot" or "photo": its `bytes` and `extension`, and the true `puzzle`, `goal`, `marks` and
 * `lattice`. `wishes` may fix the `size` in cells, parts of the `style`, and a photo's `pixels` and parts of its `shot`.
 * `wishes.print` changes the clues that are printed. Seeds below 1,000 are the benchmark's, and nothing may be tuned to them.
 */
export async function scanScene(seed, kind, wishes = {}) {
  const dice = new Dice(2 * seed + Number(kind === "photo"));
  const [columns, rows] = wishes.size ?? pickSize(dice);
  const { goal, ...puzzle } = pictureOf(dice, columns, rows);
  // A phone has no room for the largest puzzles.
  const source = kind === "photo" ? "magazine" : columns <= 30 && dice.chance(0.55) ? "app" : "site";
  const style = { ...pickStyle(dice, source), ...wishes.style };
  const marks = marksOf(dice, goal, style.marksShare, style.cross !== "none");
  const page = layOutPage(dice, { ...(wishes.print?.(puzzle) ?? puzzle), goal }, marks, style);
  const { bytes, extension, at, details } = await (kind === "photo"
    ? photo(dice, page, wishes)
    : screenshot(dice, page, style));
  return { bytes, extension, puzzle, goal, marks, lattice: { columns, rows, at }, style: { ...style, ...details } };
}
