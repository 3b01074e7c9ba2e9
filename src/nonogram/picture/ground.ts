// Tells the subject from its ground where the ground is not plain, and a photo from clip art.
import type { Image } from "./image.js";
import type { Size } from "./options.js";
import { withoutPaper } from "./paper.js";
import type { PixelMeter } from "./pixel-meter.js";
import { type Frame, frameOf, wholeOf } from "./resample.js";
import { cutOut } from "./subject.js";

const SIDE_OF_PHOTO = 600;
const LEAST_WHITE_CHANNEL = 235;

/** The image with a transparent ground, if it is a drawing on paper or a photo with a clear subject, and its frame. */
export function withGround(
  image: Image,
  size: Size,
  isInColor: boolean,
  meter: PixelMeter,
): { image: Image; frame: Frame } {
  const { width, height, data } = image;
  const corners = [width - 1, width * (height - 1), width * height - 1];
  // The first pixel stands for the ground, but a subject on transparency may reach that corner.
  if (data[3] > 0 && corners.some((pixel) => data[4 * pixel + 3] === 0)) {
    return withGround(withRim(image), size, isInColor, meter);
  }
  const frame = frameOf(image, size, meter);
  // On a white ground, margins alone find the subject better than `cutOut` does.
  if (frame.hasMargins && isOnWhite(image)) return { image, frame };
  const small = wholeOf(image, Math.max(SIDE_OF_PHOTO, 2 * frame.columns, 2 * frame.rows), meter);
  // Flat art that fills its frame has no ground to lose, unless one ink cannot show it all.
  if ((frame.hasMargins || isInColor) && !hasGrain(small)) return { image, frame };
  const subject = withoutPaper(small) ?? cutOut(small);
  const chosen = subject ? withRim(subject) : small;
  return { image: chosen, frame: frameOf(chosen, size, meter) };
}

/** True if the first pixel is white or transparent. */
export function isOnWhite({ data: [red, green, blue, opacity] }: Image): boolean {
  return opacity < 255 || Math.min(red, green, blue) > LEAST_WHITE_CHANNEL;
}

/** A subject may reach the image's edge, so it gets a transparent pixel all around. */
function withRim({ width, height, data }: Image): Image {
  const wider = new Uint8Array(4 * (width + 2) * (height + 2));
  for (let y = 0; y < height; y++)
    wider.set(data.subarray(4 * y * width, 4 * (y + 1) * width), 4 * ((y + 1) * (width + 2) + 1));
  return { width: width + 2, height: height + 2, data: wider };
}

/** True if few of the subject's pixels are just like their neighbours, as they are in flat colours and smooth gradients. */
export function hasGrain({ width, data }: Image): boolean {
  const stepOf = (at: number, other: number): number =>
    Math.abs(data[at] - data[other]) +
    Math.abs(data[at + 1] - data[other + 1]) +
    Math.abs(data[at + 2] - data[other + 2]);
  let [grainy, all] = [0, 0];
  for (let at = 4 * width; at < data.length - 4 * width; at += 4) {
    if (data[at + 3] < 255 || (data[3] === 255 && stepOf(at, 0) < 30)) continue;
    all++;
    const bend = Math.abs(2 * data[at + 1] - data[at - 3] - data[at + 5]);
    if (bend > 1 && Math.min(stepOf(at, at - 4 * width), stepOf(at, at + 4 * width)) > 1) grainy++;
  }
  return grainy > 0.4 * all;
}
