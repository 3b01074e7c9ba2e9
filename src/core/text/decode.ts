import { TextDecoder as Decoder } from "@exodus/bytes/encoding-lite.js";
import { analyse } from "chardet";

/** Enough for a byte-order mark or one character. */
const SHORTEST_SAMPLE = 4;
const LONGEST_SAMPLE = 16;

/** UTF-16 without a mark has a NUL beside each Latin letter. One stays after any other, lest it pass for two letters. */
const PADDING = /\0(?<![^\0]{2}\0|\0\0)(?!\0)/g;

/** A puzzle has too few words to tell legacy encodings apart: "ÄÖ" as piece names would pass for Shift JIS. */
function encodingOf(sample: Uint8Array): string {
  return analyse(sample).find(({ name }) => /^UTF-(?:8|16)/.test(name))?.name ?? "windows-1252";
}

/** Decodes a stream, chunk by chunk. The text has no byte-order mark, and its lines end in "\n". */
export class StreamDecoder {
  private decoder: InstanceType<typeof Decoder> | undefined;
  private held: Uint8Array = new Uint8Array(0);
  private followsReturn = false;

  push(bytes: Uint8Array, isLast: boolean): string {
    const text = this.decode(bytes, isLast).replace(PADDING, "");
    const start = this.followsReturn && text[0] === "\n" ? 1 : 0;
    if (text !== "") this.followsReturn = text.endsWith("\r");
    return text.slice(start).replace(/\r\n?/g, "\n");
  }

  /** ASCII says nothing of the encoding, so the sample starts at the first other byte, however late that comes. */
  private decode(chunk: Uint8Array, isLast: boolean): string {
    if (this.decoder) return this.decoder.decode(chunk, { stream: !isLast });
    const bytes = joinBytes([this.held, chunk]);
    const [ascii] = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes).split(/[\x80-\uffff]/, 1);
    this.held = bytes.subarray(ascii.length);
    if (this.held.length < (isLast ? 1 : SHORTEST_SAMPLE)) return ascii;
    this.decoder = new Decoder(encodingOf(this.held.subarray(0, LONGEST_SAMPLE)));
    return ascii + this.decode(this.held, isLast);
  }
}

export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const filled = chunks.filter((chunk) => chunk.length > 0);
  if (filled.length === 1) return filled[0];
  const joined = new Uint8Array(filled.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of filled) {
    joined.set(chunk, offset);
    offset += chunk.length;
  }
  return joined;
}
