import { Budget, type SearchOptions } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { wholeOption } from "../../core/values.js";
import { DrawingBudget } from "../../drawing/budget.js";
import { demandScript, typesetterFor } from "../../drawing/font.js";
import { type Paper, paperSize } from "../../drawing/papers.js";
import { type Measure, paragraph, textWidth } from "../../drawing/paragraph.js";
import { type PdfOptions, toPdf } from "../../drawing/pdf.js";
import { group, type Scene } from "../../drawing/scene.js";
import { toSvg } from "../../drawing/svg.js";
import type { LanguageOptions } from "../../languages/catalogue.js";
import { catalogueOf } from "../../languages/catalogue-of.js";
import { paletteOf } from "../colors.js";
import { clueSymbols, type Grid, type Puzzle, type PuzzleInput } from "../puzzle.js";
import { pictureOf } from "../solve/picture.js";
import { toPuzzle } from "../validate.js";
import { paperPages } from "./paper-sheet.js";
import { Sheet, SMALLEST_TEXT, USUAL_CELL } from "./sheet.js";

/** The options of `draw` and `drawPdf`. */
export interface DrawOptions extends SearchOptions, LanguageOptions {
  /** Show the picture, and the title, which would give it away. */
  readonly solution?: boolean;
  /** Fill a page of this size. Without it, the page is as large as the puzzle. */
  readonly paper?: Paper;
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
  const puzzle = toPuzzle(input);
  return sheetSvg(puzzle, options?.solution ? solutionOf(puzzle, options) : undefined, options);
}

/** The same as a PDF. */
export async function drawPdf(input: PuzzleInput, options?: DrawOptions & PdfOptions): Promise<Uint8Array> {
  const puzzle = toPuzzle(input);
  return sheetPdf(puzzle, options?.solution ? solutionOf(puzzle, options) : undefined, options);
}

export function sheetSvg(puzzle: Puzzle, solution: Grid | undefined, options?: DrawOptions): string {
  const budget = new DrawingBudget(options);
  const pages = sheetPages(puzzle, solution, options, textWidth, budget);
  if (pages.length > 1) {
    const message = `On this paper the puzzle takes ${pages.length} pages, and an SVG has one. Write a PDF, or choose larger paper.`;
    throw new PuzzleError("invalid-option", message, { path: ["paper"] });
  }
  return toSvg(pages[0], budget);
}

export async function sheetPdf(
  puzzle: Puzzle,
  solution: Grid | undefined,
  options?: DrawOptions & PdfOptions,
): Promise<Uint8Array> {
  const typesetter = await typesetterFor(options ?? {});
  const { print, book } = catalogueOf(options?.language);
  if (options?.paper) demandScript(typesetter, print.sheetTitle(1, 1) + book.part(1, 1), print.font);
  const budget = new DrawingBudget(options);
  // Naming colours takes a library that a sheet without a key should not have to load.
  const hasKey = options?.paper && clueSymbols(puzzle).length > 1;
  const named = hasKey ? (await import("./color-names.js")).withColorNames(puzzle) : puzzle;
  return toPdf(sheetPages(named, solution, options, typesetter.widthOf, budget), options, budget);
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

function sheetPages(
  puzzle: Puzzle,
  solution: Grid | undefined,
  options: DrawOptions | undefined,
  measure: Measure,
  budget: DrawingBudget,
): Scene[] {
  const words = catalogueOf(options?.language);
  const shownTitle = (solution && puzzle.title) || "";
  const title = shownTitle || words.print.sheetTitle(puzzle.columns.length, puzzle.rows.length);
  if (options?.paper !== undefined)
    return paperPages(puzzle, solution, title, { paper: paperSize(options.paper), words, measure, budget });
  const sheet = new Sheet(puzzle, { measure, smallestText: SMALLEST_TEXT });
  const cell = Math.max(USUAL_CELL, sheet.smallestCell);
  const [width, height] = sheet.size(cell);
  const heading = paragraph(shownTitle, [MARGIN, MARGIN / 2], width, 12);
  const grid = group(sheet.shapes(cell, solution ?? puzzle.givens, !solution, budget), [
    MARGIN,
    MARGIN + heading.height,
  ]);
  const size = { width: width + 2 * MARGIN, height: height + heading.height + 2 * MARGIN };
  return [{ ...size, title, language: options?.language?.code, shapes: [...heading.shapes, grid] }];
}

function solutionOf(puzzle: Puzzle, options?: SearchOptions): Grid {
  const { picture, reason } = pictureOf(puzzle, new Budget(options));
  if (!picture) throw new PuzzleError("invalid-puzzle", `There is no solution to draw. ${reason?.message}`);
  return picture;
}
