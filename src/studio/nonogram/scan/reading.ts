// The worker's part of a scan.
import { Budget, type SearchOptions } from "../../../core/budget.js";
import { PuzzleError } from "../../../core/errors.js";
import type { Point } from "../../../drawing/scene.js";
import type { Line, ScanResult } from "../../../nonogram/index.js";
import { clueOutline, decodeImage, type Lattice, type Readings, scanStages } from "../../../nonogram/internal.js";

export { proofread } from "../../../nonogram/internal.js";

/** Clockwise from the top left. */
export type Corners = readonly Point[];

/** Where a line's clue lies in the photo, and how many cells wide and high that is. */
export interface Strip {
  readonly corners: Corners;
  readonly size: Point;
}

/** Every point is in a photo of this width and height. */
export interface Photo {
  readonly width: number;
  readonly height: number;
  /** Why no puzzle was found. */
  readonly fault?: string;
  readonly found?: {
    readonly result: ScanResult;
    readonly corners: Corners;
    readonly readings: Readings;
    readonly strips: Readonly<Record<Line["kind"], readonly Strip[]>>;
  };
}

export async function readPhoto(
  bytes: Uint8Array,
  corners: Corners | undefined,
  search: SearchOptions,
): Promise<Photo> {
  const image = await decodeImage(bytes, new Budget(search));
  const { width, height } = image;
  try {
    const { lattice, readings, result } = await scanStages(image, { ...search, corners });
    const strips = {
      row: stripsOf(lattice, "row", readings.rows),
      column: stripsOf(lattice, "column", readings.columns),
    };
    const outline = [0, 2, 4, 6].map((at): Point => [result.corners[at], result.corners[at + 1]]);
    return { width, height, found: { result, corners: outline, readings, strips } };
  } catch (error) {
    if (error instanceof PuzzleError) return { width, height, fault: error.message };
    throw error;
  }
}

function stripsOf(lattice: Lattice, kind: Line["kind"], lines: Readings["rows"]): Strip[] {
  return lines.map((readings, index) => {
    const numbers = Math.max(...readings.map(({ clue }) => clue.length));
    const size: Point = kind === "row" ? [numbers + 1, 1] : [1, numbers + 1];
    return { corners: clueOutline(lattice, { kind, index }, numbers), size };
  });
}
