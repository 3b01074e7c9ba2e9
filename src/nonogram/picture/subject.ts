// Finds the subject of a photo: what edges wall off from the frame, in colours that its surroundings lack.

import { clamp } from "../../core/numbers.js";
import type { Image } from "./image.js";
import { squaredStep } from "./oklab.js";
import { barriers, COLORS, type Photo, patches, settler, smallCopy, spreadSmoothly } from "./photo.js";

/** Grounds lie in layers, such as sky, hills and grass, so their colours are counted in this many bands of rows. */
const BANDS = 8;
const LEAST_CLARITY = 0.55;
const SURE_CLARITY = 0.8;

/** The opaque image with its ground made transparent, or undefined if no subject clearly stands out. */
export function cutOut(image: Image): Image | undefined {
  const photo = smallCopy(image);
  const { width, height, colors } = photo;
  const field = (value: (x: number, y: number) => number) =>
    new Float32Array(colors.length).map((_, pixel) => value(pixel % width, Math.floor(pixel / width)));
  const frame = field((x, y) => Number(Math.min(x, y, width - 1 - x, height - 1 - y) < 2));
  const centre = field((x, y) => Math.exp(-8 * ((x / width - 0.5) ** 2 + (y / height - 0.5) ** 2)));
  const settle = settler(photo);

  // The frame is ground, except where it has the centre's colours. Shoulders and towers often cross its foot.
  const arch = field((x, y) => (y < height - 2 || Math.abs(x / width - 0.5) > 0.3 ? frame[y * width + x] : 0));
  const centreOdds = colorOdds(colors, centre, arch);
  const rim = settle(centreOdds.map((odds) => odds - 0.6)).map((own, pixel) => frame[pixel] * (1 - own));

  const cutFrom = (ground: Uint8Array) => {
    const walls = barriers(photo, ground);
    const wallLevel = splitLevel(walls);
    const placeOdds = walls.map((wall, pixel) => Math.min(1, wall / wallLevel - 1) + centre[pixel] - 0.8);
    let odds = centreOdds;
    let mask: Uint8Array = ground.map((own, pixel) => Number(!own && placeOdds[pixel] + odds[pixel] / 2 > -0.1));
    for (let round = 0; round < 4; round++) {
      const rest = mask.map((own) => 1 - own);
      odds = colorOdds(colors, mask, rest);
      mask = settle(odds.map((own, pixel) => (ground[pixel] ? -4 : own + placeOdds[pixel])));
      tidy(mask, width, (pixel) => walls[pixel] > wallLevel);
    }
    return { mask, clarity: clarityOf(photo, mask, odds) };
  };
  let cut = cutFrom(rim);
  if (cut.clarity < SURE_CLARITY) {
    // A glow or a shadow may have passed for subject. This comes second because it can leak through a soft outline.
    const other = cutFrom(spreadSmoothly(photo, rim));
    if (other.clarity > cut.clarity) cut = other;
  }
  return cut.clarity > LEAST_CLARITY ? withMask(image, photo, cut.mask) : undefined;
}

/** For each pixel, the log of how much commoner its colour is in the subject than in the ground at its height. */
function colorOdds(colors: Uint8Array, subject: ArrayLike<number>, ground: ArrayLike<number>): Float32Array {
  const bandOf = (pixel: number) => Math.floor((pixel * BANDS) / colors.length);
  const logShares = (weights: ArrayLike<number>, fadePerBand: number) => {
    const counts = Array.from({ length: BANDS }, () => new Float32Array(COLORS));
    for (let pixel = 0; pixel < colors.length; pixel++) counts[bandOf(pixel)][colors[pixel]] += weights[pixel];
    return counts.map((own, band) => {
      const nearby = own.map((_, color) =>
        counts.reduce((sum, other, at) => sum + other[color] * fadePerBand ** Math.abs(band - at), 0),
      );
      const total = nearby.reduce((sum, count) => sum + count, 1);
      return nearby.map((count) => Math.log(count / total + 0.001));
    });
  };
  const [inside] = logShares(subject, 1);
  const odds = logShares(ground, 0.3).map((band) =>
    band.map((outside, color) => clamp(inside[color] - outside, -3, 3)),
  );
  return new Float32Array(colors.length).map((_, pixel) => odds[bandOf(pixel)][colors[pixel]]);
}

/** The level midway between the mean of the values below it and the mean of those above. */
function splitLevel(values: Float32Array): number {
  const mean = (some: Float32Array) => some.reduce((sum, value) => sum + value, 0) / (some.length || 1);
  let level = mean(values);
  for (let round = 0; round < 3; round++) {
    level = (mean(values.filter((value) => value <= level)) + mean(values.filter((value) => value > level))) / 2;
  }
  return Math.max(level, 0.05);
}

/** Drops specks and fills holes. A hole that is well walled off is a marking rather than a gap, so it may be larger. */
function tidy(mask: Uint8Array, width: number, isWalled: (pixel: number) => boolean): void {
  const [largest = [], ...others] = patches(mask, width, 1);
  for (const patch of others) if (patch.length < largest.length / 4) for (const pixel of patch) mask[pixel] = 0;
  for (const hole of patches(mask, width, 0)) {
    if (hole.length < largest.length / (hole.every(isWalled) ? 4 : 60)) for (const pixel of hole) mask[pixel] = 1;
  }
}

/**
 * How clearly the mask is a subject, up to 1. A piece of a landscape shares the ground's colours and has a faint
 * outline; a line drawing is paper inside, or all outline.
 */
function clarityOf(photo: Photo, mask: Uint8Array, odds: Float32Array): number {
  let [area, distinct, outline, faint] = [0, 0, 0, 0];
  for (let pixel = photo.width; pixel < mask.length - 2 * photo.width; pixel++) {
    area += mask[pixel];
    if (mask[pixel] && odds[pixel] > 1.5) distinct++;
    for (const step of [1, photo.width]) {
      if (mask[pixel] === mask[pixel + step]) continue;
      outline++;
      if (squaredStep(photo.labs, pixel - step, pixel + 2 * step) < 0.1 ** 2) faint++;
    }
  }
  return area > mask.length / 50 && area > 2 * outline ? distinct / area - (2 * faint) / outline : 0;
}

/** Enlarges the mask. Along its outline, each pixel sides with the small pixels that are nearest and most like it. */
function withMask({ width, height, data: source }: Image, photo: Photo, mask: Uint8Array): Image {
  const data = new Uint8ClampedArray(source);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const x = Math.max(0, Math.min(photo.width - 1.001, (((pixel % width) + 0.5) * photo.width) / width - 0.5));
    const y = Math.max(
      0,
      Math.min(photo.height - 1.001, ((Math.floor(pixel / width) + 0.5) * photo.height) / height - 0.5),
    );
    const first = Math.floor(y) * photo.width + Math.floor(x);
    let votes = mask[first] + mask[first + 1] + mask[first + photo.width] + mask[first + photo.width + 1] - 2;
    if (Math.abs(votes) < 2) {
      votes = 0;
      for (const small of [first, first + 1, first + photo.width, first + photo.width + 1]) {
        const nearness =
          (1 - Math.abs((small % photo.width) - x)) * (1 - Math.abs(Math.floor(small / photo.width) - y));
        let unlikeness = 3000;
        for (let channel = 0; channel < 3; channel++) {
          unlikeness += (source[4 * pixel + channel] - photo.data[4 * small + channel]) ** 2;
        }
        votes += ((mask[small] - 0.5) * nearness) / unlikeness;
      }
    }
    if (votes <= 0) data[4 * pixel + 3] = 0;
  }
  return { width, height, data };
}
