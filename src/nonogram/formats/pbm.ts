// Netpbm's bitmaps, plain (P1) or packed (P4), in which 1 is black. Images may follow one another in a file.

import { isomorphicDecode } from "@exodus/bytes/encoding-lite.js";
import { PuzzleError, quote } from "../../core/errors.js";
import type { Format, Piece, Splitter } from "../../core/input/format.js";
import { MAX_PUZZLE_LENGTH, tooLarge } from "../../core/input/splitters.js";
import { textOfCodes } from "../../core/text/codes.js";
import { joinBytes, StreamDecoder } from "../../core/text/decode.js";
import { placeAt } from "../../core/text/lines.js";
import { plain } from "../../core/text/plain.js";
import { counted } from "../../core/words.js";
import { BACKGROUND, BLACK, type Puzzle } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { readSide } from "./parts/refusals.js";
import { asLines, type PictureWriter } from "./parts/writer.js";

/** Netpbm allows 70 characters a line. */
const LINE_OF_CELLS = /.{1,70}/g;
/** Enough for any header but one with very long comments. */
const HEADER_BYTES = 2 ** 16;

/** A piece is the raster after this header; if it is packed, with a character for each byte. */
interface Header {
  readonly isPacked: boolean;
  readonly width: number;
  readonly height: number;
}

export const PBM: Format<Puzzle, Header> & PictureWriter = {
  name: "pbm",
  extensions: [".pbm"],
  recognizes: ({ bytes, text }) =>
    [textOfCodes(bytes.subarray(0, 200)), plain(text.slice(0, 200))].some((start) =>
      /^\s*P[1-6]\s*(#|\s\d)/i.test(start),
    ),
  splitter,
  read,
  holds: ["goal"],
  writePicture(picture) {
    const bits = picture.map((row) => Array.from(row, (symbol) => Number(symbol !== BACKGROUND)).join(""));
    return asLines([
      "P1",
      `${picture[0].length} ${picture.length}`,
      ...bits.flatMap((row) => row.match(LINE_OF_CELLS) ?? []),
    ]);
  },
};

function splitter(): Splitter<Uint8Array, Header> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  return (chunk, isLast) => {
    chunks.push(chunk);
    // A picture past the limit is refused by its header, before the rest is read.
    if (length <= HEADER_BYTES && length + chunk.length > HEADER_BYTES) readHeader(textOf(joinBytes(chunks)), 0, 1);
    length += chunk.length;
    if (length > MAX_PUZZLE_LENGTH) throw tooLarge(1);
    return isLast ? imagesIn(textOf(joinBytes(chunks))) : [];
  };
}

/** A packed raster is bytes, which no decoding may change. */
function textOf(bytes: Uint8Array): string {
  const raw = isomorphicDecode(bytes);
  return /^(?:\xef\xbb\xbf)?[ \t]*P4[\s#]/im.test(raw) ? raw : plain(new StreamDecoder().push(bytes, true));
}

function* imagesIn(text: string): Generator<Piece<Header>> {
  const [filled, magic] = [/[^ \t\r\n]/g, /^[ \t]*P[14][\s#]/gm];
  for (let start = 0, line = 1; filled.test(text); filled.lastIndex = start) {
    const { end: first, ...context } = readHeader(text, start, line);
    magic.lastIndex = first;
    const end = context.isPacked
      ? (packedEnd(text, first, context) ?? text.length)
      : (magic.exec(text)?.index ?? text.length);
    const raster = {
      text: text.slice(first, end),
      ...placeAt({ text: text.slice(start, first), line }, first - start),
    };
    yield { ...raster, context };
    [start, line] = [end, placeAt(raster, raster.text.length).line];
  }
}

function readHeader(text: string, start: number, line: number): Header & { end: number } {
  const tokens = /#[^\r\n]*|[^ \t-\r#]+/g;
  tokens.lastIndex = start;
  const next = (): string => {
    let token = tokens.exec(text);
    while (token?.[0].startsWith("#")) token = tokens.exec(text);
    if (!token) throw new PuzzleError("syntax", "The PBM file ends in its header.", { line });
    return token[0];
  };
  const magic = next().toUpperCase();
  if (/^P[2356]$/.test(magic)) {
    throw new PuzzleError("unsupported", "This picture has shades (PGM or PPM). Only PBM is read as a puzzle.", {
      line,
    });
  }
  if (magic !== "P1" && magic !== "P4")
    throw new PuzzleError("syntax", 'A PBM image starts with "P1" or "P4".', { line });
  const [width, height] = [readSide("width", next(), { line }), readSide("height", next(), { line })];
  const header = { isPacked: magic === "P4", width, height };
  const after = (ending: RegExp): number[] => {
    ending.lastIndex = tokens.lastIndex;
    return ending.test(text) ? [ending.lastIndex] : [];
  };
  // One byte ends the header. Programs differ on whether a comment's line end is that byte, and on Windows they may
  // make it two, so the raster's length decides.
  const [usual] = after(/(?:#[^\r\n]*)?\s?/y);
  const others = header.isPacked ? [/(?:#[^\r\n]*[\r\n])+[ \t-\r]/y, /(?:#[^\r\n]*)?\r\n/y].flatMap(after) : [];
  return { ...header, end: others.find((end) => packedEnd(text, end, header) !== undefined) ?? usual };
}

/** Undefined unless the raster is whole, and only white space or another image follows it. */
function packedEnd(text: string, start: number, header: Header): number | undefined {
  const sequel = /[ \t\r\n]*(?:$|P\d)/iy;
  const end = start + packedLength(header);
  sequel.lastIndex = end;
  return sequel.test(text) ? end : undefined;
}

function packedLength({ width, height }: Header): number {
  return Math.ceil(width / 8) * height;
}

function read(piece: Piece<Header>): Puzzle {
  const header = piece.context as Header;
  const { isPacked, width, height } = header;
  const bits = isPacked ? unpacked(piece.text.slice(0, packedLength(header) + 1)) : plainBits(piece, width * height);
  const step = isPacked ? 8 * Math.ceil(width / 8) : width;
  if (bits.length !== step * height) {
    const found = bits.length < step * height ? "is cut short" : "has more";
    const message = `A ${width}×${height} picture has ${counted(width * height, "cell")}, but this one ${found}.`;
    throw new PuzzleError("syntax", message, { line: piece.line });
  }
  const rows = Array.from({ length: height }, (_, row) => bits.slice(row * step, row * step + width));
  return toPuzzle({ goal: rows.map((row) => row.replaceAll("0", BACKGROUND).replaceAll("1", BLACK)) });
}

function unpacked(bytes: string): string {
  return Array.from(bytes, (byte) => (byte.charCodeAt(0) & 0xff).toString(2).padStart(8, "0")).join("");
}

function plainBits(piece: Piece, cells: number): string {
  const text = piece.text.replace(/#.*/g, (comment) => " ".repeat(comment.length));
  const words = /\S+/g;
  let bits = "";
  for (let word = words.exec(text); word && bits.length <= cells; word = words.exec(text)) {
    const stray = /[^01]/.exec(word[0]);
    // Anything may follow the raster after white space. More cells there mean that the size is wrong.
    if (stray && bits.length === cells) break;
    if (stray) {
      const place = placeAt(piece, word.index + stray.index);
      throw new PuzzleError("syntax", `A cell is 0 or 1, not ${quote(stray[0])}.`, place);
    }
    bits += word[0];
  }
  return bits;
}
