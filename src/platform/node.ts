// A thread cannot be ended, nor the process leave, while sharp is at work, and sharp's own timeout cannot break into an
// SVG's filters or an AVIF. So whatever may take long is decoded in a process that can be killed.
import type { Decoder } from "./decoder.js";
import { withProcess } from "./node-pool.js";
import { type OpenImage, openImage } from "./node-sharp.js";

/** After a larger image a process is ended, which gives its memory back at once. */
const MOST_PIXELS_FOR_REUSE = 2 ** 22;

export const decode: Decoder = async (bytes, decoding) => {
  if (!decoding.isSmall) return decodeApart(bytes, decoding);
  const { size, width, height, unpack } = await openImage(bytes, decoding);
  decoding.admit(...size);
  return { width, height, data: await unpack() };
};

const decodeApart: Decoder = (bytes, { vectorSide, longestSide, admit, signal }) =>
  withProcess(signal, async (decoder) => {
    const { size, width, height } = await decoder.ask<Omit<OpenImage, "unpack">>({ bytes, vectorSide, longestSide });
    admit(...size);
    const data = new Uint8Array(4 * width * height);
    for (let start = 0; start < data.length; ) {
      const slice = await decoder.ask<Uint8Array>({ start });
      data.set(slice, start);
      start += slice.length;
    }
    if (width * height > MOST_PIXELS_FOR_REUSE) decoder.end();
    return { width, height, data };
  });
