// Files as the text of a link.

import { PuzzleError } from "../../core/errors.js";
import { MAX_PUZZLE_LENGTH } from "../../core/input/splitters.js";
import { damagedLink } from "./address.js";

export function checkSize(file: Blob): void {
  if (file.size > MAX_PUZZLE_LENGTH) throw fileTooLarge();
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  checkSize(file);
  return new Uint8Array(await file.arrayBuffer());
}

function fileTooLarge(): PuzzleError {
  return new PuzzleError("too-large", "It holds more than 64 MB, which is the limit.");
}

export async function pack(text: string): Promise<string> {
  const packed = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpack(data: string): Promise<Blob> {
  const chunks: BlobPart[] = [];
  let length = 0;
  try {
    // A link in a sentence often comes with the punctuation that followed it.
    const base64 = data
      .replace(/[\s.,;:!)>\]"']/g, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const packed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
    for (let read = await reader.read(); !read.done && length <= MAX_PUZZLE_LENGTH; read = await reader.read()) {
      chunks.push(read.value);
      length += read.value.length;
    }
  } catch {
    throw damagedLink();
  }
  if (length > MAX_PUZZLE_LENGTH) throw fileTooLarge();
  return new Blob(chunks);
}
