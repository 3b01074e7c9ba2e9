// Text as outlines from pinned fonts, so that no image depends on what a machine has installed.
// The network that reads digits must never be trained on these families. Arimo and Tinos are Liberation Sans and Serif.
import { createRequire } from "node:module";
import { openSync } from "fontkit";

const { resolve } = createRequire(import.meta.url);

const FILES = Object.fromEntries([
  ...["DejaVuSans", "DejaVuSans-Bold", "DejaVuSansCondensed", "DejaVuSerif"].map((name) => [
    name,
    `dejavu-fonts-ttf/ttf/${name}.ttf`,
  ]),
  ...["arimo", "tinos", "lato", "nunito", "oswald", "quicksand", "bitter", "exo-2"].flatMap((family) =>
    [400, 700].map((weight) => [
      `${family}-${weight}`,
      `@fontsource/${family}/files/${family}-latin-${weight}-normal.woff`,
    ]),
  ),
]);

export const FONTS = Object.keys(FILES);

const opened = new Map();

/** Sets text in SVG. A size is the height of a digit. */
export class Lettering {
  shapes = new Map();

  constructor(name) {
    if (!opened.has(name)) opened.set(name, openSync(resolve(FILES[name])));
    this.font = opened.get(name);
    this.digitHeight = this.font.glyphForCodePoint(55).bbox.maxY;
  }

  glyphsOf(text) {
    return Array.from(text, (character) => this.font.glyphForCodePoint(character.codePointAt(0)));
  }

  widthOf(text, size) {
    return (this.glyphsOf(text).reduce((sum, glyph) => sum + glyph.advanceWidth, 0) * size) / this.digitHeight;
  }

  /** Centred on x and y, and narrowed by `squeeze`. */
  text(text, x, y, size, color, squeeze = 1) {
    let pen = 0;
    const uses = this.glyphsOf(text).map((glyph) => {
      if (!this.shapes.has(glyph.id)) this.shapes.set(glyph.id, glyph.path.toSVG());
      pen += glyph.advanceWidth;
      return `<use href="#g${glyph.id}" x="${pen - glyph.advanceWidth}"/>`;
    });
    const scale = size / this.digitHeight;
    const matrix = [scale * squeeze, 0, 0, -scale, x - (pen * scale * squeeze) / 2, y + size / 2];
    return `<g fill="${color}" transform="matrix(${matrix})">${uses.join("")}</g>`;
  }

  definitions() {
    return Array.from(this.shapes, ([id, outline]) => `<path id="g${id}" d="${outline}"/>`).join("");
  }
}
