import type { Budget } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { checkOptionsObject, choiceOption } from "../../core/values.js";
import { withCommas } from "../../core/words.js";
import { type PdfOptions, toPdf } from "../../drawing/pdf.js";
import type { MakeResult } from "../create/results.js";
import type { Image } from "../picture/image.js";
import { toPuzzle } from "../validate.js";
import { contactPages, contactStrips, type Tile } from "./contact-scenes.js";

/** A result of `make`, for a contact sheet. */
export interface ContactSheetEntry {
  readonly result: MakeResult;
  /** What it was made from, to be shown beside it. */
  readonly picture?: Uint8Array | ArrayBuffer | Image;
  /** Shown under the title: the picture's file, for example. */
  readonly name?: string;
}

/** The options of `contactSheet`. */
export interface ContactSheetOptions extends PdfOptions {
  /** `pdf`, the default, has A4 pages. `png` is one image, of at most 600 results. */
  readonly format?: "pdf" | "png";
}

/** With more, the image would be too tall for many viewers. */
const MOST_IN_PNG = 600;
const PIXELS_TO_POINT = 1.5;

/** Results of `make` side by side, each with its title, size, grade, changes and warnings. */
export async function contactSheet(
  entries: readonly ContactSheetEntry[],
  options: ContactSheetOptions = {},
): Promise<Uint8Array> {
  checkOptionsObject(options);
  if (!Array.isArray(entries) || entries.length === 0 || !entries.every(holdsResult)) {
    throw new PuzzleError("invalid-puzzle", "A contact sheet needs a list of entries, each with a result of make.");
  }
  checkSheet(options.format ?? "pdf", entries.length);
  const tiles: Tile[] = [];
  for (const { result, picture, name } of entries) {
    const thumbnail = picture && (await thumbnailFor(picture));
    tiles.push({ result: { ...result, ...toPuzzle(result) }, name: name && String(name), thumbnail });
  }
  return sheetOf(tiles, options);
}

export function checkSheet(format: "pdf" | "png", count: number): void {
  choiceOption("format", format, ["pdf", "png"]);
  if (format === "png" && count > MOST_IN_PNG) {
    const message = `A PNG sheet holds ${MOST_IN_PNG} pictures, and there are ${withCommas(count)}. A PDF holds any number.`;
    throw new PuzzleError("too-large", message);
  }
}

export async function thumbnailFor(picture: Uint8Array | ArrayBuffer | Image, budget?: Budget): Promise<string> {
  return (await import("../picture/thumbnail.js")).thumbnailOf(picture, budget);
}

export async function sheetOf(tiles: readonly Tile[], options: ContactSheetOptions): Promise<Uint8Array> {
  if (options.format !== "png") return toPdf(contactPages(tiles), options);
  return (await import("../../drawing/png.js")).toPng(contactStrips(tiles), PIXELS_TO_POINT, options);
}

function holdsResult(entry: Partial<ContactSheetEntry> | undefined): boolean {
  return [entry?.result?.goal, entry?.result?.changed, entry?.result?.warnings].every(Array.isArray);
}
