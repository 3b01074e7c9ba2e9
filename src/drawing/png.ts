// Scenes as pixels. The platform's decoder draws them from SVG, with text as outlines, so that it needs no fonts.
import { ANCHOR_SHARES, type FontOptions, type Typesetter, typesetterFor } from "./font.js";
import { BASELINE_DROP, group, path, type Scene, type Shape } from "./scene.js";
import { toSvg } from "./svg.js";

/** Scenes of one size, one below the other, with `scale` pixels to a point. Only one at a time is held as SVG. */
export async function toPng(strips: readonly Scene[], scale: number, options: FontOptions = {}): Promise<Uint8Array> {
  const [{ decode }, { encode }] = await Promise.all([import("#image-decoder"), import("fast-png")]);
  const typesetter = await typesetterFor(options);
  const [width, height] = [strips[0].width, strips[0].height].map((side) => Math.round(side * scale));
  const decoding = {
    vectorSide: Math.max(width, height),
    isSmall: false,
    admit() {},
    signal: new AbortController().signal,
  };
  const data = new Uint8Array(3 * width * height * strips.length);
  for (const [index, strip] of strips.entries()) {
    const svg = toSvg({ ...strip, shapes: strip.shapes.map((shape) => outlined(shape, typesetter)) });
    const { data: drawn } = await decode(new TextEncoder().encode(svg), decoding);
    for (let pixel = 0; pixel < width * height; pixel++) {
      const at = 3 * (index * width * height + pixel);
      for (let channel = 0; channel < 3; channel++) data[at + channel] = drawn[4 * pixel + channel];
    }
  }
  typesetter.finish();
  return encode({ width, height: height * strips.length, data, channels: 3 });
}

function outlined(shape: Shape, typesetter: Typesetter): Shape {
  if (shape.kind === "path") return shape;
  if (shape.kind === "group") return { ...shape, shapes: shape.shapes.map((inner) => outlined(inner, typesetter)) };
  const { font, partsOf } = typesetter;
  const { squeeze } = shape;
  let [outline, advance] = ["", 0];
  for (const { glyphs, positions } of partsOf(shape.text).map((part) => font.layout(part))) {
    positions.forEach(({ xOffset, yOffset, xAdvance }, index) => {
      outline += glyphs[index].path.transform(squeeze, 0, 0, -1, advance + squeeze * xOffset, -yOffset).toSVG();
      advance += squeeze * xAdvance;
    });
  }
  const scale = shape.size / font.unitsPerEm;
  const left = shape.x - ANCHOR_SHARES[shape.anchor] * advance * scale;
  return group([path(outline, { fill: shape.fill })], [left, shape.y + BASELINE_DROP * shape.size], scale);
}
