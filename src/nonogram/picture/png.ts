import { type DecodedPng, decode } from "fast-png";
import { Unzlib } from "fflate";
import { joinBytes, latin1 } from "../../core/text/decode.js";
import { broken, checkImageSize, type Image, viewOf } from "./image.js";
import type { PixelMeter } from "./pixel-meter.js";

const SIGNATURE_BYTES = 8;
/** A chunk's length, name and checksum. */
const CHUNK_OVERHEAD = 12;
/** Deflate expands at most a thousandfold, so one slice cannot carry us far past a limit. */
const SLICE_BYTES = 2 ** 12;
/** Others are dropped unread: a colour profile, for one, could unpack to any size. */
const CHUNKS_USED = ["IHDR", "PLTE", "tRNS", "IDAT", "IEND"];
const CHANNELS_BY_COLOR_TYPE = [1, 0, 3, 1, 2, 0, 4];
/** The passes of an interlaced file: first column, first row, and the steps between columns and rows. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
/** The decoder holds the samples this often, beside our four channels. */
const COPIES_OF_SAMPLES = 3;

export function pngSize(bytes: Uint8Array): [width: number, height: number] {
  const [width, height] = [16, 20].map((at) => viewOf(bytes).getUint32(at));
  checkImageSize(width, height);
  return [width, height];
}

export function readPng(bytes: Uint8Array, meter: PixelMeter): Image {
  const [width, height] = pngSize(bytes);
  const [depth, colorType, isInterlaced] = [bytes[24], bytes[25], bytes[28] === 1];
  const sampleBytes = Math.ceil((depth * (CHANNELS_BY_COLOR_TYPE[colorType] ?? 0)) / 8);
  meter.checkRoom(width * height, 4 + COPIES_OF_SAMPLES * sampleBytes);
  const chunks = chunksOf(bytes);
  const packed = joinBytes(chunks.filter(({ name }) => name === "IDAT").map(({ whole }) => whole.subarray(8, -4)));
  const rowBytes = (columns: number): number =>
    1 + Math.ceil((columns * depth * CHANNELS_BY_COLOR_TYPE[colorType]) / 8);
  const passes = (isInterlaced ? PASSES : [[0, 0, 1, 1]])
    .map(([left, top, across, down]) => ({
      left,
      top,
      across,
      down,
      columns: Math.ceil((width - left) / across),
      rows: Math.ceil((height - top) / down),
    }))
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
  const unpacked = unpackExactly(
    packed,
    passes.reduce((sum, { columns, rows }) => sum + rows * rowBytes(columns), 0),
    depth < 8,
    meter,
  );
  if (depth >= 8)
    return toImage(
      decode(joinBytes([bytes.subarray(0, SIGNATURE_BYTES), ...chunks.map(({ whole }) => whole)]), { checkCrc: true }),
    );

  // The decoder leaves pixels of less than a byte packed, and misplaces them in an interlaced file.
  const data = new Uint8Array(width * height);
  let at = 0;
  for (const { left, top, across, down, columns, rows } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes(columns));
    for (let row = 0; row < rows; row++, at += above.length) {
      meter.pass(columns);
      above = unfiltered(unpacked.subarray(at, at + above.length), above);
      for (let column = 0, bit = 8; column < columns; column++, bit += depth) {
        data[(top + row * down) * width + left + column * across] =
          (above[bit >> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
      }
    }
  }
  const body = (name: string): Uint8Array | undefined =>
    chunks.find((chunk) => chunk.name === name)?.whole.subarray(8, -4);
  const [colors, opacities] = [body("PLTE"), body("tRNS")];
  const palette =
    colorType === 3
      ? Array.from({ length: (colors?.length ?? 0) / 3 }, (_, index) => [
          ...(colors?.subarray(3 * index, 3 * index + 3) ?? []),
          opacities?.[index] ?? 255,
        ])
      : undefined;
  const transparency = !palette && opacities ? Uint16Array.of(opacities[1]) : undefined;
  return toImage({
    width,
    height,
    data,
    depth: depth as DecodedPng["depth"],
    channels: 1,
    text: {},
    palette,
    transparency,
  });
}

function chunksOf(bytes: Uint8Array): { name: string; whole: Uint8Array }[] {
  const chunks: { name: string; whole: Uint8Array }[] = [];
  for (let at = SIGNATURE_BYTES; chunks.at(-1)?.name !== "IEND"; ) {
    const end = at + CHUNK_OVERHEAD <= bytes.length ? at + CHUNK_OVERHEAD + viewOf(bytes).getUint32(at) : Infinity;
    if (end > bytes.length) throw broken("the file is cut short");
    const name = latin1(bytes.subarray(at + 4, at + 8));
    if (CHUNKS_USED.includes(name)) chunks.push({ name, whole: bytes.subarray(at, end) });
    at = end;
  }
  return chunks;
}

/** Stops as soon as there is more than the header promised. */
function unpackExactly(packed: Uint8Array, length: number, isKept: boolean, meter: PixelMeter): Uint8Array {
  const parts: Uint8Array[] = [];
  let total = 0;
  const stream = new Unzlib((part) => {
    total += part.length;
    if (total > length) throw broken("it holds more pixels than its size allows");
    meter.pass(part.length / 4);
    if (isKept) parts.push(part);
  });
  for (let at = 0; at < packed.length; at += SLICE_BYTES)
    stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
  if (total !== length) throw broken("some of its pixels are missing");
  return joinBytes(parts);
}

/** Each byte is stored as its difference from a guess, of the kind that the row's first byte names. */
function unfiltered(row: Uint8Array, above: Uint8Array): Uint8Array {
  const kind = row[0];
  if (kind > 4) throw broken("a row has an unknown filter");
  row[0] = 0;
  for (let at = 1; at < row.length; at++) {
    const [left, up, corner] = [row[at - 1], above[at], above[at - 1]];
    const miss = (guess: number): number => Math.abs(left + up - corner - guess);
    const nearest =
      miss(left) <= miss(up) && miss(left) <= miss(corner) ? left : miss(up) <= miss(corner) ? up : corner;
    row[at] += [0, left, up, (left + up) >> 1, nearest][kind];
  }
  return row;
}

function toImage({ width, height, data: samples, depth, channels, palette, transparency }: DecodedPng): Image {
  const data = new Uint8Array(4 * width * height);
  const scale = 255 / (2 ** depth - 1);
  const colorChannels = channels < 3 ? 1 : 3;
  for (let from = 0, to = 0; to < data.length; from += channels, to += 4) {
    if (palette && channels === 1) {
      const color = palette[samples[from]];
      if (!color) throw broken("a pixel's colour is not in its palette");
      for (let channel = 0; channel < 4; channel++) data[to + channel] = color[channel] ?? 255;
      continue;
    }
    let isKeyed = transparency !== undefined;
    for (let channel = 0; channel < 3; channel++) {
      const sample = samples[from + (channel % colorChannels)];
      data[to + channel] = Math.round(scale * sample);
      isKeyed &&= sample === transparency?.[channel % colorChannels];
    }
    data[to + 3] = channels > colorChannels ? Math.round(scale * samples[from + colorChannels]) : isKeyed ? 0 : 255;
  }
  return { width, height, data };
}
