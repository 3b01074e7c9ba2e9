import { createRequire } from "node:module";
import type { Sharp, SharpOptions } from "sharp";
import type { Decoding } from "./decoder.js";

// Cameras and editors leave many harmless flaws, which only raise warnings.
const OPTIONS = { autoOrient: true, ignoreIcc: true, failOn: "error", limitInputPixels: false } as const;
const USUAL_DENSITY = 72;

export type Scaling = Pick<Decoding, "vectorSide" | "longestSide">;

export interface OpenImage {
  /** As the file has it. */
  readonly size: readonly [width: number, height: number];
  /** Of the pixels that `unpack` gives. */
  readonly width: number;
  readonly height: number;
  unpack(): Promise<Uint8Array>;
}

/**
 * Reads the header, and leaves it to the caller to limit the size. An SVG that is given as bytes has no address of its
 * own, and is then allowed to load nothing but `data:` addresses.
 */
export async function openImage(
  bytes: Uint8Array,
  { vectorSide, longestSide = Infinity }: Scaling,
): Promise<OpenImage> {
  const sharp = loadSharp();
  const open = (options?: SharpOptions): Sharp => sharp(bytes, { ...OPTIONS, ...options });
  const image = open(vectorSide ? { density: await densityFor(open(), vectorSide) } : {});
  const own = (await image.metadata()).autoOrient;
  const longer = Math.max(own.width, own.height);
  const scale = (vectorSide ?? Math.min(longestSide, longer)) / longer;
  const [width, height] = [own.width, own.height].map((side) => Math.max(1, Math.round(side * scale)));
  if (scale !== 1) image.resize(width, height, { fit: "fill" });
  const unpack = (): Promise<Uint8Array> => image.toColourspace("srgb").ensureAlpha().raw().toBuffer();
  return { size: vectorSide ? [width, height] : [own.width, own.height], width, height, unpack };
}

/** An SVG's size is rounded to whole pixels, which would distort a viewBox such as 1.5 by 1 unless it is enlarged first. */
async function densityFor(image: Sharp, side: number): Promise<number> {
  const { width, height } = await image.metadata().catch(() => ({ width: 1, height: 1 }));
  return USUAL_DENSITY * Math.max(1, side / Math.max(width, height));
}

/** As CommonJS, it loads in a third of the time. */
function loadSharp(): typeof import("sharp").default {
  try {
    return createRequire(import.meta.url)("sharp");
  } catch (error) {
    throw new DOMException((error as Error).message, "NotSupportedError");
  }
}
