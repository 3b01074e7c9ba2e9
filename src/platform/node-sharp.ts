import sharp from "sharp";

// Cameras and editors leave many harmless flaws, which only raise warnings.
const OPTIONS = { autoOrient: true, ignoreIcc: true, failOn: "error", limitInputPixels: false } as const;
const USUAL_DENSITY = 72;

/**
 * Reads the header, and leaves it to the caller to limit the size. An SVG that is given as bytes has no address of its
 * own, and is then allowed to load nothing but `data:` addresses.
 */
export async function openImage(
  bytes: Uint8Array,
  vectorSide?: number,
): Promise<{ width: number; height: number; unpack(): Promise<Uint8Array> }> {
  const image = sharp(bytes, vectorSide ? { ...OPTIONS, density: await densityFor(bytes, vectorSide) } : OPTIONS);
  const size = (await image.metadata()).autoOrient;
  const scale = vectorSide ? vectorSide / Math.max(size.width, size.height) : 1;
  const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.round(side * scale)));
  if (vectorSide) image.resize(width, height, { fit: "fill" });
  return { width, height, unpack: () => image.toColourspace("srgb").ensureAlpha().raw().toBuffer() };
}

/** An SVG's size is rounded to whole pixels, which would distort a viewBox such as 1.5 by 1 unless it is enlarged first. */
async function densityFor(bytes: Uint8Array, side: number): Promise<number> {
  const { width, height } = await sharp(bytes, OPTIONS)
    .metadata()
    .catch(() => ({ width: 1, height: 1 }));
  return USUAL_DENSITY * Math.max(1, side / Math.max(width, height));
}
