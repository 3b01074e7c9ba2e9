// Draws the samples that train.py learns from: digits as a camera or a screen leaves them, and blots that are no digit.
//
//   npx tsx scripts/digits/samples.ts FONTS samples.bin
//   python3 scripts/digits/train.py samples.bin src/nonogram/scan/clues/weights.ts
//   npm run format
//
// FONTS is a folder with a file FAMILY-latin-WEIGHT-normal.woff for each family in families.ts, as the packages
// @fontsource/FAMILY have them. A sample is the bytes of its patch, and then its class.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { create } from "fontkit";
import sharp from "sharp";
import { BLOT_SHARE, cutPatch, PATCH_LENGTH, type Plane } from "../../src/nonogram/scan/clues/patch.js";
import { FAMILIES, SKELETONS } from "./families.js";

const SAMPLES = 450_000;
const INVENTED_FACES = 24;
const NO_DIGIT = 10;
const CHARACTERS = "0123456789AEHKMNRWXYaemnx#%+=";
const TILE = 40;
const MARGIN = 3;

/** Each character fills a square tile of its own, and `aspects` tell their true widths. */
interface Face {
  readonly tiles: Uint8Array;
  readonly aspects: readonly number[];
}

interface Canvas {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;
}

let state = 1;
function between(low: number, high: number): number {
  state = (Math.imul(state, 1664525) + 1013904223) | 0;
  return low + ((state >>> 8) / 2 ** 24) * (high - low);
}
const chance = (probability: number): boolean => between(0, 1) < probability;
const below = (count: number): number => Math.floor(between(0, count));

/** `shapes` are SVG elements, each filling a tile at the origin. */
async function faceOf(shapes: readonly string[], aspects: readonly number[]): Promise<Face> {
  const placed = shapes.map((shape, index) => `<g transform="translate(0 ${index * TILE})">${shape}</g>`).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${TILE}" height="${TILE * shapes.length}">${placed}</svg>`;
  return { tiles: await sharp(Buffer.from(svg)).extractChannel("alpha").raw().toBuffer(), aspects };
}

function loadFace(file: string): Promise<Face> {
  const font = create(readFileSync(file));
  const aspects: number[] = [];
  const shapes = [...CHARACTERS].map((character) => {
    const { path } = font.glyphForCodePoint(character.charCodeAt(0));
    const { minX, minY, maxX, maxY } = path.bbox;
    aspects.push((maxX - minX) / (maxY - minY));
    const scale = `scale(${TILE / (maxX - minX)} ${-TILE / (maxY - minY)})`;
    return `<path transform="${scale} translate(${-minX} ${-maxY})" d="${path.toSVG()}"/>`;
  });
  return faceOf(shapes, aspects);
}

/** Digits alone, in one of the many ways that games draw them. */
function inventFace(): Promise<Face> {
  const pen = between(1, 2.4);
  const aspect = between(0.55, 1.05);
  const join = chance(0.6) ? "round" : "bevel";
  const aspects: number[] = [];
  const shapes = SKELETONS.map((variants, digit) => {
    const width = 10 * aspect * (digit === 1 ? between(0.25, 0.55) : 1);
    aspects.push((width + pen) / (10 + pen));
    const path = variants[below(variants.length)].replace(/(\d)(\d)/g, (_, x, y) => `${(x * width) / 8},${y * 1.25} `);
    const place = `scale(${TILE / (width + pen)} ${TILE / (10 + pen)}) translate(${pen / 2} ${pen / 2})`;
    const style = `fill="none" stroke="black" stroke-width="${pen}" stroke-linecap="square" stroke-linejoin="${join}"`;
    return `<path transform="${place}" ${style} d="${path}"/>`;
  });
  return faceOf(shapes, aspects);
}

/** Slants the character, and bends it so that its waist and its stems move. */
function drawCharacter(canvas: Canvas, face: Face, character: number, left: number, width: number, height: number) {
  const slant = chance(0.1) ? between(-0.1, 0.22) : between(-0.05, 0.05);
  const tilt = between(-0.05, 0.05);
  const [bendX, bendY] = [between(-0.2, 0.2), between(-0.25, 0.25)];
  const top = MARGIN + between(-0.5, 0.5);
  const start = character * TILE * TILE;
  for (let y = 4; y < 2 * canvas.height - 4; y++) {
    const shift = left - slant * (y / 2 - top - height / 2);
    const end = Math.min(2 * canvas.width, 2 * (shift + width));
    for (let x = Math.max(0, Math.ceil(2 * shift)); x < end; x++) {
      const across = (x / 2 - shift) / width;
      const down = (y / 2 - top + tilt * (across - 0.5) * width) / height;
      if (down < 0 || down >= 1) continue;
      const tileX = Math.floor(TILE * across * (1 + bendX * (1 - across)));
      const tileY = Math.floor(TILE * down * (1 + bendY * (1 - down)));
      canvas.values[(y >> 1) * canvas.width + (x >> 1)] += face.tiles[start + tileY * TILE + tileX] / 1020;
    }
  }
}

/** A straight stroke through a point. A strength of 0 rubs out. */
function drawStroke(canvas: Canvas, atX: number, atY: number, angle: number, thickness: number, strength: number) {
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  for (let y = 2; y < canvas.height - 2; y++) {
    for (let x = 2; x < canvas.width - 2; x++) {
      const cover = Math.min(1, thickness / 2 + 0.5 - Math.abs((x + 0.5 - atX) * sine - (y + 0.5 - atY) * cosine));
      const index = y * canvas.width + x;
      if (cover <= 0) continue;
      const value = canvas.values[index];
      canvas.values[index] = strength ? Math.max(value, cover * strength) : value * (1 - cover);
    }
  }
}

function blur({ values, width }: Canvas, share: number): void {
  for (const step of [1, width]) {
    const source = values.slice();
    for (let index = step; index < values.length - step; index++) {
      values[index] += share * (source[index - step] + source[index + step] - 2 * source[index]);
    }
  }
}

/** Strikes a number through, or crosses it out. */
function strike(canvas: Canvas, height: number): void {
  const [x, y] = [canvas.width / 2 + between(-0.1, 0.1) * height, MARGIN + height * between(0.38, 0.62)];
  const kind = between(0, 1);
  const slash = -Math.PI / 4 + (chance(0.5) ? between(-0.4, 0.25) : 0);
  const angles = kind < 0.2 ? [between(-0.05, 0.05)] : kind < 0.65 ? [slash] : kind < 0.75 ? [-slash] : [slash, -slash];
  const [thickness, strength] = [height * between(0.05, 0.13), between(0.5, 1.3)];
  for (const angle of angles) drawStroke(canvas, x, y, angle, thickness, strength);
}

/** Now and then leaves a bit of a rule on the number, or rubs out too much with one. */
function addRule(canvas: Canvas, left: number, width: number, height: number): void {
  const thickness = height * between(0.05, 0.13);
  const kind = between(0, 1);
  if (kind < 0.02) drawStroke(canvas, 0, MARGIN + height * between(0.4, 0.6), 0, thickness * 1.3, 0);
  else if (kind < 0.07) drawStroke(canvas, left + below(2) * width, 0, Math.PI / 2, thickness, below(2) * 0.5);
  else if (kind < 0.11) drawStroke(canvas, 0, MARGIN + below(2) * height, 0, thickness, below(2) * 0.5);
}

/** Lowers the quality, and enlarges the result as the straightening of a strip does. */
function photograph(canvas: Canvas, height: number): Plane {
  const { values, width } = canvas;
  if (chance(0.15)) {
    const threshold = between(0.3, 0.55);
    for (let index = 0; index < values.length; index++) values[index] = values[index] > threshold ? 1 : 0;
  }
  for (let passes = below(height < 9 ? 2 : height < 13 ? 3 : 4); passes > 0; passes--) blur(canvas, between(0.08, 0.3));
  const strongest = values.reduce((most, value) => Math.max(most, value), 0.01);
  const noise = between(0, 0.4) ** 2;
  const ground = between(0, 0.5) ** 2;
  const gain = (chance(0.25) ? between(1, 1.6) : 1) / strongest;
  for (let index = 0; index < values.length; index++) {
    values[index] = 200 * Math.max(0, Math.min(1, values[index] * gain) - ground + between(-noise, noise));
  }
  if (height > 12) return { ...canvas, values: new Uint8Array(values) };
  const large = { width: 2 * width - 2, height: 2 * canvas.height - 2 };
  const enlarged = new Uint8Array(large.width * large.height);
  for (let y = 0; y < large.height; y++) {
    for (let x = 0; x < large.width; x++) {
      const above = (y >> 1) * width + (x >> 1);
      const under = above + (y & 1) * width;
      enlarged[y * large.width + x] =
        (values[above] + values[above + (x & 1)] + values[under] + values[under + (x & 1)]) / 4;
    }
  }
  return { ...large, values: enlarged };
}

/** The patch of what lies between two shares of the plane's width. */
function patchBetween(plane: Plane, from: number, to: number): Float32Array | undefined {
  const threshold = plane.values.reduce((most, value) => Math.max(most, value)) * BLOT_SHARE * between(0.8, 1.15);
  const box = { left: plane.width, top: plane.height, right: 0, bottom: 0 };
  for (let y = 0; y < plane.height; y++) {
    for (let x = Math.max(0, Math.round(from * plane.width)); x < Math.min(1, to) * plane.width - 0.5; x++) {
      if (plane.values[y * plane.width + x] <= threshold) continue;
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x + 1);
      box.top = Math.min(box.top, y);
      box.bottom = y + 1;
    }
  }
  return box.bottom - box.top > 0.3 * plane.height ? cutPatch(plane, box) : undefined;
}

/** One drawing, of a character or a close pair, gives some samples. */
function* drawSamples(face: Face): Generator<[Float32Array | undefined, number]> {
  const height = between(6.5, 18);
  const kind = between(0, 1);
  const isPair = kind < 0.3;
  const isLetter = kind > 0.96 && face.aspects.length > 10;
  const isScribble = kind > 0.93 && !isLetter;
  const squeeze = chance(isPair ? 0.5 : 0.2) ? between(0.55, 0.9) : between(0.85, 1.15);
  const widthOf = (character: number): number => Math.max(1, face.aspects[character] * height * squeeze);
  const first = isLetter ? 10 + below(CHARACTERS.length - 10) : isPair && chance(0.35) ? 1 : below(10);
  const second = below(10);
  const gap = height * between(-0.02, 0.14);
  const width = widthOf(first) + (isPair ? gap + widthOf(second) : 0);
  const isStruck = height > 9 && kind < 0.93 && chance(0.25);
  const left = MARGIN + (isStruck ? Math.max(0, height * between(0.6, 1.15) - width) / 2 : 0);
  const size = { width: Math.ceil(width + 2 * left), height: Math.ceil(height) + 2 * MARGIN };
  const canvas = { ...size, values: new Float32Array(size.width * size.height) };
  if (isScribble) {
    for (let strokes = 2 + below(3); strokes > 0; strokes--) {
      const angle = chance(0.5) ? (below(2) * Math.PI) / 2 : between(0, Math.PI);
      drawStroke(
        canvas,
        MARGIN + between(0, width),
        MARGIN + between(0, height),
        angle,
        between(0.7, 4),
        between(0.5, 1),
      );
    }
  } else drawCharacter(canvas, face, first, left + between(-0.25, 0.25), widthOf(first), height);
  if (isPair) drawCharacter(canvas, face, second, left + widthOf(first) + gap, widthOf(second), height);
  if (isStruck) strike(canvas, height);
  else addRule(canvas, left, width, height);
  const plane = photograph(canvas, height);
  const shareAt = (x: number): number => (left + x) / size.width;
  if (isPair) {
    const cut = shareAt(widthOf(first) + gap / 2 + height * between(-0.05, 0.05));
    yield [patchBetween(plane, 0, cut), first];
    yield [patchBetween(plane, cut, 1), second];
    if (chance(0.6)) yield [patchBetween(plane, 0, 1), NO_DIGIT];
    return;
  }
  yield [patchBetween(plane, 0, 1), isLetter || isScribble ? NO_DIGIT : first];
  if (first !== 1 && chance(0.12)) {
    const cut = shareAt(width * between(0.35, 0.6));
    yield [chance(0.5) ? patchBetween(plane, 0, cut) : patchBetween(plane, cut, 1), NO_DIGIT];
  }
}

const [fonts, output] = process.argv.slice(2);
const faces: Face[] = [];
for (const family of FAMILIES) {
  const fileOf = (weight: number): string => `${fonts}/${family}-latin-${weight}-normal.woff`;
  faces.push(await loadFace(fileOf(400)));
  for (const file of [300, 700].map(fileOf).filter(existsSync)) faces.push(await loadFace(file));
}
for (let count = 0; count < INVENTED_FACES; count++) faces.push(await inventFace());
const samples = new Uint8Array(SAMPLES * (PATCH_LENGTH + 1));
for (let filled = 0; filled < samples.length; ) {
  for (const [patch, label] of drawSamples(faces[below(faces.length)])) {
    if (!patch || filled === samples.length) continue;
    for (let index = 0; index < PATCH_LENGTH; index++) samples[filled++] = 255 * patch[index];
    samples[filled++] = label;
  }
}
writeFileSync(output, samples);
