import type { Decoder, Pixels } from "./decoder.js";

export const decode: Decoder = async (bytes, { type, vectorSide, longestSide = Infinity, admit }) => {
  const file = new Blob([bytes as BlobPart], { type: vectorSide ? "image/svg+xml" : "" });
  if (vectorSide) return drawVector(file, vectorSide);
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch((error) => {
    throw type === "TIFF" ? unsupported("This browser cannot read this TIFF. Save it as a PNG.") : error;
  });
  try {
    admit(bitmap.width, bitmap.height);
    return pixelsOf(bitmap, bitmap.width, bitmap.height, Math.min(longestSide, Math.max(bitmap.width, bitmap.height)));
  } finally {
    bitmap.close();
  }
};

/** In an `<img>`, an SVG runs no script and loads nothing but `data:` addresses. */
async function drawVector(file: Blob, side: number): Promise<Pixels> {
  if (typeof document === "undefined") throw unsupported("A browser reads an SVG only in a page, not in a worker.");
  const image = document.createElement("img");
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return pixelsOf(image, image.naturalWidth, image.naturalHeight, side);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** With `side` pixels along the longer side. */
function pixelsOf(source: CanvasImageSource, ownWidth: number, ownHeight: number, side: number): Pixels {
  const scale = side / Math.max(ownWidth, ownHeight);
  const [width, height] = [ownWidth, ownHeight].map((length) => Math.max(1, Math.round(length * scale)));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

function unsupported(message: string): DOMException {
  return new DOMException(message, "NotSupportedError");
}
