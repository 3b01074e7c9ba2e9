// Bytes to text, as files really come: UTF-8 or UTF-16 with or without a mark, old Windows text, and any line end.

const BYTES_TO_TELL_ENCODING = 4;
const BYTES_TO_INSPECT = 1024;

/** What Windows-1252 has at 0x80 to 0x9f. Node's own decoder leaves these bytes as control characters. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

const UTF8_SEQUENCE_OR_STRAY_BYTE =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

type Decode = (bytes: Uint8Array, isLast: boolean) => string;

/** Decodes a stream, chunk by chunk. The text has no byte-order mark, and its lines end in "\n". */
export class StreamDecoder {
  private decode: Decode | undefined;
  private held: Uint8Array = new Uint8Array(0);
  private isAtStart = true;
  private followsReturn = false;

  push(bytes: Uint8Array, isLast: boolean): string {
    if (this.decode) return this.tidy(this.decode(bytes, isLast));
    const start = joinBytes([this.held, bytes]);
    if (start.length < BYTES_TO_TELL_ENCODING && !isLast) {
      this.held = start;
      return "";
    }
    this.decode = decoderFor(start);
    return this.tidy(this.decode(start, isLast));
  }

  private tidy(text: string): string {
    if (text === "") return text;
    const skipsFirst = (this.isAtStart && text[0] === "\ufeff") || (this.followsReturn && text[0] === "\n");
    this.isAtStart = false;
    this.followsReturn = text.endsWith("\r");
    return text.slice(skipsFirst ? 1 : 0).replace(/\r\n?/g, "\n");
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

function decoderFor(start: Uint8Array): Decode {
  const encoding = utf16Encoding(start);
  if (!encoding) return utf8Decoder();
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  return (bytes, isLast) => decoder.decode(bytes, { stream: !isLast });
}

/** Without a mark, UTF-16 shows in the zero byte of each digit, space and line end. */
function utf16Encoding(start: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (start[0] === 0xff && start[1] === 0xfe) return "utf-16le";
  if (start[0] === 0xfe && start[1] === 0xff) return "utf-16be";
  const inspected = start.subarray(0, BYTES_TO_INSPECT);
  if (!inspected.includes(0)) return undefined;
  const zeros = [0, 0];
  for (let at = 0; at < inspected.length; at++) if (inspected[at] === 0) zeros[at % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) * 8 < inspected.length) return undefined;
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

/** Reads each byte that is not UTF-8 as Windows-1252, so that the text does not depend on where chunks end. */
function utf8Decoder(): Decode {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const decodeSequence = (sequence: string): string =>
    decoder.decode(Uint8Array.from(sequence, (byte) => byte.charCodeAt(0)));
  let held: Uint8Array = new Uint8Array(0);
  return (chunk, isLast) => {
    const all = joinBytes([held, chunk]);
    const bytes = all.subarray(0, isLast ? all.length : endOfWholeSequences(all));
    held = all.slice(bytes.length);
    const text = decoder.decode(bytes);
    if (!text.includes("\ufffd")) return text;
    return latin1(bytes).replace(UTF8_SEQUENCE_OR_STRAY_BYTE, (match) =>
      match.length > 1 ? decodeSequence(match) : (WINDOWS_1252[match.charCodeAt(0) - 0x80] ?? match),
    );
  };
}

/** Where the sequence starts that the next chunk may go on with, or the length if there is none. */
function endOfWholeSequences(bytes: Uint8Array): number {
  for (let at = bytes.length - 1; at >= bytes.length - 3 && bytes[at] >= 0x80; at--) {
    if (bytes[at] >= 0xc0) return at;
  }
  return bytes.length;
}

/** One character a byte. */
export function latin1(bytes: Uint8Array): string {
  const argumentsPerCall = 4096;
  let text = "";
  for (let at = 0; at < bytes.length; at += argumentsPerCall) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + argumentsPerCall));
  }
  return text;
}
