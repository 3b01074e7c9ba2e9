import jpeg from "jpeg-js";
import { latin1 } from "../../core/text/decode.js";
import { broken, checkImageSize, type Image, MAX_PIXELS, rearranged, viewOf } from "./image.js";
import type { PixelMeter } from "./pixel-meter.js";

const FRAME_MARKERS = [0xc0, 0xc1, 0xc2];
const [EXIF_MARKER, SCAN_MARKER] = [0xe1, 0xda];
const ORIENTATION_TAG = 0x0112;
/** The decoder's own estimate for the largest image that is allowed. */
const MOST_DECODER_MB = 2048;
/** What the decoder was measured to take. */
const [BYTES_PER_PIXEL, BYTES_PER_SAMPLE] = [7, 8];

interface Header {
  pixels: number;
  samplesPerPixel: number;
  orientation: number;
}

/** Turned upright, as the camera noted. */
export function readJpeg(bytes: Uint8Array, meter: PixelMeter): Image {
  const { pixels, samplesPerPixel, orientation } = jpegHeader(bytes);
  meter.checkRoom(pixels, BYTES_PER_PIXEL + BYTES_PER_SAMPLE * samplesPerPixel);
  const limits = { maxResolutionInMP: MAX_PIXELS / 1e6, maxMemoryUsageInMB: MOST_DECODER_MB };
  const image = jpeg.decode(bytes, { useTArray: true, tolerantDecoding: false, ...limits });
  meter.pass(pixels);
  return upright(image, orientation);
}

export function jpegHeader(bytes: Uint8Array): Header {
  const view = viewOf(bytes);
  const header = { pixels: 0, samplesPerPixel: 0, orientation: 1 };
  for (let at = 2; bytes[at + 1] !== SCAN_MARKER; at += bytes[at + 1] === 0xff ? 1 : 2 + view.getUint16(at + 2)) {
    if (bytes[at] !== 0xff) throw broken(at < bytes.length ? "its header is damaged" : "the file is cut short");
    if (FRAME_MARKERS.includes(bytes[at + 1])) {
      const [width, height] = [view.getUint16(at + 7), view.getUint16(at + 5)];
      checkImageSize(width, height);
      header.pixels = width * height;
      header.samplesPerPixel = samplesPerPixelIn(bytes.subarray(at + 10, at + 10 + 3 * bytes[at + 9]));
    }
    if (bytes[at + 1] === EXIF_MARKER && latin1(bytes.subarray(at + 4, at + 8)) === "Exif") {
      header.orientation = orientationIn(viewOf(bytes.subarray(at + 10, at + 2 + view.getUint16(at + 2))));
    }
  }
  return header;
}

/** A channel has three bytes. The second says how densely it is sampled, across and down. */
function samplesPerPixelIn(channels: Uint8Array): number {
  const densities = [...channels].filter((_, at) => at % 3 === 1).map((byte) => (byte >> 4) * (byte & 15));
  return densities.reduce((sum, density) => sum + density, 0) / Math.max(1, ...densities);
}

/** From 1 to 8. Notes that are damaged do not spoil the picture. */
function orientationIn(notes: DataView): number {
  if (notes.byteLength < 8) return 1;
  const isLittleEndian = notes.getUint8(0) === 0x49;
  const list = notes.getUint32(4, isLittleEndian);
  for (
    let at = list + 2;
    at + 12 <= notes.byteLength && at < list + 12 * notes.getUint16(list, isLittleEndian);
    at += 12
  ) {
    if (notes.getUint16(at, isLittleEndian) === ORIENTATION_TAG) return notes.getUint16(at + 8, isLittleEndian);
  }
  return 1;
}

function upright(image: Image, orientation: number): Image {
  if (orientation < 2 || orientation > 8) return image;
  const { width, height } = image;
  const isTransposed = orientation > 4;
  const [flipsX, flipsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const numberOf = (x: number, y: number): number =>
    (flipsY ? height - 1 - y : y) * width + (flipsX ? width - 1 - x : x);
  return isTransposed
    ? rearranged(image, height, width, (x, y) => numberOf(y, x))
    : rearranged(image, width, height, numberOf);
}
