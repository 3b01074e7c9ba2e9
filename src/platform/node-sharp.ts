import sharp from "sharp";

/**
 * Reads the header, and leaves it to the caller to limit the size. An SVG that is given as bytes has no address of its
 * own, and is then allowed to load nothing but `data:` addresses.
 */
export async function openImage(
  bytes: Uint8Array,
  vectorSide?: number,
): Promise<{ width: number; height: number; unpack(): Promise<Uint8Array> }> {
  // Cameras and editors leave many harmless flaws, which only raise warnings.
  const image = sharp(bytes, { autoOrient: true, ignoreIcc: true, failOn: "error", limitInputPixels: false });
  const size = (await image.metadata()).autoOrient;
  const scale = vectorSide ? vectorSide / Math.max(size.width, size.height) : 1;
  const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.round(side * scale)));
  if (vectorSide) image.resize(width, height, { fit: "fill" });
  return { width, height, unpack: () => image.toColourspace("srgb").ensureAlpha().raw().toBuffer() };
}
