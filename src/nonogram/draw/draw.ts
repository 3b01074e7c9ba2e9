import { Budget, type SearchOptions } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { wholeOption } from "../../core/values.js";
import { DrawingBudget } from "../../drawing/budget.js";
import { paragraph } from "../../drawing/paragraph.js";
import { type PdfOptions, toPdf } from "../../drawing/pdf.js";
import { group, type Scene } from "../../drawing/scene.js";
import { toSvg } from "../../drawing/svg.js";
import type { Language, LanguageOptions } from "../../languages/catalogue.js";
import { catalogueOf } from "../../languages/catalogue-of.js";
import { paletteOf } from "../colors.js";
import type { Grid, Puzzle, PuzzleInput } from "../puzzle.js";
import { pictureOf } from "../solve/picture.js";
import { toPuzzle } from "../validate.js";
import { Sheet, USUAL_CELL } from "./sheet.js";

/** The options of `draw` and `drawPdf`. */
export interface DrawOptions extends SearchOptions, LanguageOptions {
  /** Show the picture, and the title, which would give it away. */
  readonly solution?: boolean;
}

/** The options of `drawPng`. */
export interface PngOptions extends SearchOptions {
  /** Pixels to a cell. */
  readonly scale?: number;
}

const MARGIN = 18;
const USUAL_PNG_SIDE = 600;
const LARGEST_PNG_SIDE = 7000;

/** The puzzle, or its solution, as an SVG document. */
export function draw(input: PuzzleInput, options?: DrawOptions): string {
  const { scene, budget } = sceneFor(input, options);
  return toSvg(scene, budget);
}

/** The same as a PDF. */
export async function drawPdf(input: PuzzleInput, options?: DrawOptions & PdfOptions): Promise<Uint8Array> {
  const { scene, budget } = sceneFor(input, options);
  return toPdf([scene], options, budget);
}

/** The picture alone, with `scale` pixels to a cell; by default, enough for about 600 along its longer side. */
export async function drawPng(input: PuzzleInput, options?: PngOptions): Promise<Uint8Array> {
  const puzzle = toPuzzle(input);
  return pngOf(puzzle, solutionOf(puzzle, options), options);
}

export async function pngOf(puzzle: Puzzle, picture: Grid, options?: PngOptions): Promise<Uint8Array> {
  const budget = new DrawingBudget(options);
  const longer = Math.max(picture.length, picture[0].length);
  const scale = wholeOption(
    "scale",
    options?.scale ?? Math.ceil(USUAL_PNG_SIDE / longer),
    1,
    Math.floor(LARGEST_PNG_SIDE / longer),
  );
  const [width, height] = [scale * picture[0].length, scale * picture.length];
  const colors = paletteOf(puzzle);
  const symbols = Object.keys(colors);
  const palette = symbols.map((symbol) => [1, 3, 5].map((at) => Number.parseInt(colors[symbol].slice(at, at + 2), 16)));
  // The encoder cannot be interrupted, so it gets the fewest bits to a pixel that hold the palette. It makes a copy.
  const depth = ([1, 2, 4] as const).find((bits) => symbols.length <= 2 ** bits) ?? 8;
  const bytesPerLine = Math.ceil((width * depth) / 8);
  budget.charge(2 * bytesPerLine * height);
  const data = new Uint8Array(bytesPerLine * height);
  picture.forEach((text, row) => {
    const line = new Uint8Array(bytesPerLine);
    for (let x = 0; x < width; x++)
      line[(x * depth) >> 3] |= symbols.indexOf(text[Math.floor(x / scale)]) << (8 - depth - ((x * depth) % 8));
    for (let y = row * scale; y < (row + 1) * scale; y++) data.set(line, bytesPerLine * y);
  });
  return (await import("fast-png")).encode({ width, height, data, depth, palette, channels: 1 });
}

export function sheetScene(
  puzzle: Puzzle,
  solution: Grid | undefined,
  budget: DrawingBudget,
  language?: Language,
): Scene {
  const { print } = catalogueOf(language);
  const sheet = new Sheet(puzzle, Math.max(USUAL_CELL, Sheet.smallestCell(puzzle)));
  const title = solution && puzzle.title;
  const heading = paragraph(title ?? "", [MARGIN, MARGIN / 2], sheet.width, 12);
  return {
    width: sheet.width + 2 * MARGIN,
    height: sheet.height + heading.height + 2 * MARGIN,
    title: title || print.sheetTitle(puzzle.columns.length, puzzle.rows.length),
    language: language?.code,
    shapes: [
      ...heading.shapes,
      group(sheet.shapes(solution ?? puzzle.givens, budget), [MARGIN, MARGIN + heading.height]),
    ],
  };
}

function sceneFor(input: PuzzleInput, options?: DrawOptions): { scene: Scene; budget: DrawingBudget } {
  const puzzle = toPuzzle(input);
  const solution = options?.solution ? solutionOf(puzzle, options) : undefined;
  const budget = new DrawingBudget(options);
  return { scene: sheetScene(puzzle, solution, budget, options?.language), budget };
}

function solutionOf(puzzle: Puzzle, options?: SearchOptions): Grid {
  const { picture, reason } = pictureOf(puzzle, new Budget(options));
  if (!picture) throw new PuzzleError("invalid-puzzle", `There is no solution to draw. ${reason?.message}`);
  return picture;
}
