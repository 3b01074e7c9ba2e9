import { textOfCodes } from "../text/codes.js";

/** Enough for the notes and licence that may come before an SVG's root. */
export const IMAGE_START_BYTES = 2 ** 15;
/** Enough for any other format. */
const SIGNATURE_BYTES = 64;

const STARTS = Object.entries({
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  GIF: /^GIF8[79]a/,
  WebP: /^RIFF.{4}WEBPVP8/s,
  AVIF: /^.{4}ftyp(?:.{4}){0,8}avi[fs]/s,
  TIFF: /^(?:II[*+]\0|MM\0[*+])/,
  // Comments and declarations, and then the first element.
  SVG: /^(?:\xef\xbb\xbf)?\s*(?:(?:<!--(?:(?!-->).)*-->|<\?|<![A-Z])[^<]*)*<svg[\s:>]/s,
});

/** The name of an image's format, by how its file starts. */
export function imageTypeOf(bytes: Uint8Array): string | undefined {
  const head = textOfCodes(bytes.subarray(0, SIGNATURE_BYTES));
  const mayBeSvg = /^(?:\xef\xbb\xbf)?\s*(?:<|$)/.test(head);
  const start = mayBeSvg ? textOfCodes(bytes.subarray(0, IMAGE_START_BYTES)) : head;
  return STARTS.find(([, pattern]) => pattern.test(start))?.[0];
}
