// omggif finds the frame. Its unpacking is not used: on damaged data that prints to the console, or never ends.
import omggif from "omggif";
import { joinBytes } from "../../core/text/decode.js";
import { broken, checkImageSize, type Image, viewOf } from "./image.js";
import type { PixelMeter } from "./pixel-meter.js";

const LONGEST_CODE = 12;
/** Its place in the palette, and its four channels. */
const BYTES_PER_PIXEL = 5;
/** The passes of an interlaced frame: the first row, and the step between rows. */
const PASSES = [
  [0, 8],
  [4, 8],
  [2, 4],
  [1, 2],
];

export function gifSize(bytes: Uint8Array): [width: number, height: number] {
  const [width, height] = [6, 8].map((at) => viewOf(bytes).getUint16(at, true));
  checkImageSize(width, height);
  return [width, height];
}

/** The first frame. */
export function readGif(bytes: Uint8Array, meter: PixelMeter): Image {
  const [width, height] = gifSize(bytes);
  meter.checkRoom(width * height, BYTES_PER_PIXEL);
  const reader = new omggif.GifReader(bytes as never);
  const frame = reader.frameInfo(0);
  if (frame.x + frame.width > width || frame.y + frame.height > height) throw broken("its first frame lies outside it");
  const blocks: Uint8Array[] = [];
  for (let at = frame.data_offset + 1; bytes[at] > 0; at += 1 + bytes[at])
    blocks.push(bytes.subarray(at + 1, at + 1 + bytes[at]));
  const indexes = unpacked(joinBytes(blocks), bytes[frame.data_offset], frame.width * frame.height);
  const data = new Uint8Array(4 * width * height);
  let from = 0;
  for (const [first, step] of frame.interlaced ? PASSES : [[0, 1]]) {
    for (let y = first; y < frame.height; y += step) {
      meter.pass(frame.width);
      for (let x = 0, to = 4 * ((frame.y + y) * width + frame.x); x < frame.width; x++, to += 4) {
        const index = indexes[from++];
        if (index === frame.transparent_index) continue;
        if (index >= (frame.palette_size ?? 0)) throw broken("a pixel's colour is not in its palette");
        for (let channel = 0; channel < 3; channel++)
          data[to + channel] = bytes[(frame.palette_offset ?? 0) + 3 * index + channel];
        data[to + 3] = 255;
      }
    }
  }
  return { width, height, data };
}

/** LZW: a code stands for a run of pixels seen before, and each code defines another, for its own run and one pixel more. */
function unpacked(packed: Uint8Array, depth: number, count: number): Uint8Array {
  if (!(depth >= 1 && depth <= 8)) throw broken("its pixels are damaged");
  const [clear, end] = [2 ** depth, 2 ** depth + 1];
  const pixels = new Uint8Array(count);
  const [starts, lengths] = [new Int32Array(2 ** LONGEST_CODE), new Int32Array(2 ** LONGEST_CODE)];
  for (let bit = 0, size = depth + 1, next = end + 1, done = 0; done < count; ) {
    const at = bit >>> 3;
    const code = ((packed[at] | (packed[at + 1] << 8) | (packed[at + 2] << 16)) >> (bit & 7)) & ((1 << size) - 1);
    bit += size;
    if (code === end || bit > 8 * packed.length) throw broken("some of its pixels are missing");
    if (code >= next) throw broken("its pixels are damaged");
    if (code === clear) {
      [size, next] = [depth + 1, end + 1];
      continue;
    }
    const length = code < clear ? 1 : lengths[code];
    if (code < clear) pixels[done] = code;
    else for (let step = 0; step < length; step++) pixels[done + step] = pixels[starts[code] + step];
    if (next < starts.length) {
      if (next >= 1 << size) size++;
      starts[next] = done;
      lengths[next++] = length + 1;
    }
    done += length;
  }
  return pixels;
}
