// Image files, for the tests of both platforms' decoders.
import { crc32, deflateSync } from "node:zlib";
import sharp from "sharp";

export const PICTURE = ["####.", "##...", "#....", "###.#"];

/** `PICTURE` in black on white, for sharp to save in any format. */
export function pixelArt(scale = 1) {
  const shades = Buffer.from([...PICTURE.join("")].map((symbol) => (symbol === "#" ? 0 : 255)));
  const image = sharp(shades, { raw: { width: 5, height: 4, channels: 1 } });
  return image.resize(5 * scale, 4 * scale, { kernel: "nearest" });
}

export function svg(content, attributes = 'viewBox="0 0 24 24"', prolog = "") {
  return Buffer.from(`${prolog}<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`);
}

/** It takes minutes to draw. */
export const SLOW_SVG = svg(
  `<filter id="f">${'<feTurbulence baseFrequency="0.1" numOctaves="9"/>'.repeat(200)}</filter>
  <rect width="24" height="24" filter="url(#f)"/>`,
);

/** A grey PNG of one bit a pixel. */
export function bitPng(width, height, rows, isInterlaced = false) {
  const chunk = (name, body) => {
    const named = Buffer.concat([Buffer.from(name), body]);
    const [length, check] = [body.length, crc32(named)].map((value) =>
      Buffer.from(value.toString(16).padStart(8, "0"), "hex"),
    );
    return Buffer.concat([length, named, check]);
  };
  const header = Buffer.of(0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, Number(isInterlaced));
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND", Buffer.of()),
  ]);
}
