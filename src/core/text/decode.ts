import { TextDecoder as Decoder, getBOMEncoding, normalizeEncoding } from "@exodus/bytes/encoding-lite.js";

/** Enough for a byte-order mark or one character. */
const SHORTEST_SAMPLE = 4;
const LONGEST_SAMPLE = 16;
/** Enough for an XML declaration, or the longest row of a grid. */
const START_LENGTH = 2 ** 13;
const LINE_FEED = 0x0a;
const XML_DECLARATION = /^\s*<\?xml\s[^>]*encoding\s*=\s*["'](?!utf|ucs|unicode)([\w.:-]+)/i;
/** The library's light edition leaves the large tables of these to the platform. */
const EAST_ASIAN = /^(?:big5|euc-|gb|shift_jis|iso-2022)/;

type ChunkDecoder = Pick<InstanceType<typeof Decoder>, "decode">;

/** All files share it, since it takes longer to make than a small file does to decode. */
let utf8: ChunkDecoder | undefined;

/**
 * A puzzle has too few words to tell legacy encodings apart: "ÄÖ" as piece names would pass for Shift JIS. So only a
 * declaration names one, and it yields to Unicode, since an editor that saves a file anew leaves it as it was.
 */
function decoderFor(sample: Uint8Array, start: string): ChunkDecoder {
  if (startsAsUtf8(sample)) return new TextDecoder();
  const declared = normalizeEncoding(XML_DECLARATION.exec(start)?.[1] ?? "");
  const encoding = getBOMEncoding(sample) ?? (declared && declared !== "replacement" ? declared : "windows-1252");
  return EAST_ASIAN.test(encoding) ? new TextDecoder(encoding) : new Decoder(encoding);
}

function startsAsUtf8(sample: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(sample, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** UTF-16 without a mark shows in its line ends, or else in its first two letters. */
function utf16DecoderFor(start: Uint8Array): ChunkDecoder | undefined {
  if (!start.includes(0)) return undefined;
  const lineFeeds = start.filter((byte) => byte === LINE_FEED).length;
  const readings = ["utf-16le", "utf-16be"].map((name) => ({ name, text: new Decoder(name).decode(start) }));
  const reading =
    readings.find(({ text }) => text.split("\n").length - 1 > Math.min(lineFeeds / 2, 1)) ??
    readings.find(({ text }) => /^[\t-\xff]{2}|\r.*\r/s.test(text));
  return reading && new Decoder(reading.name);
}

/** Decodes a stream, chunk by chunk. The text has no byte-order mark, and its lines end in "\n". */
export class StreamDecoder {
  private decoder: ChunkDecoder | undefined;
  private held: Uint8Array = new Uint8Array(0);
  /** The first of the text, as long as it is all ASCII. */
  private start = "";
  private followsReturn = false;

  push(bytes: Uint8Array, isLast: boolean): string {
    const text = this.decode(bytes, isLast);
    const start = this.followsReturn && text[0] === "\n" ? 1 : 0;
    if (text !== "") this.followsReturn = text.endsWith("\r");
    return text.includes("\r") ? text.slice(start).replace(/\r\n?/g, "\n") : text.slice(start);
  }

  /** ASCII says nothing of the encoding, so the sample starts at the first other byte, however late that comes. */
  private decode(chunk: Uint8Array, isLast: boolean): string {
    if (this.decoder) return this.decoder.decode(chunk, { stream: !isLast });
    const bytes = joinBytes([this.held, chunk]);
    this.held = bytes;
    if (this.start === "") {
      if (bytes.length < SHORTEST_SAMPLE && !isLast) return "";
      this.decoder = utf16DecoderFor(bytes.subarray(0, START_LENGTH));
      if (this.decoder) return this.decode(bytes, isLast);
    }
    utf8 ??= new TextDecoder("utf-8", { ignoreBOM: true });
    const asUtf8 = utf8.decode(bytes);
    if (isLast && !/[\ufeff\ufffd]/.test(asUtf8)) return asUtf8;
    const [ascii] = asUtf8.split(/[\x80-\uffff]/, 1);
    this.start += ascii.slice(0, START_LENGTH - this.start.length);
    this.held = bytes.subarray(ascii.length);
    if (this.held.length < (isLast ? 1 : SHORTEST_SAMPLE)) return ascii;
    this.decoder = decoderFor(this.held.subarray(0, LONGEST_SAMPLE), this.start);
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
