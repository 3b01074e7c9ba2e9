// A painted picture, still in pixels, and ready to be laid under any lattice of cells.
import { GROUND } from "./flats.js";
import { dissolveFringes } from "./fringes.js";
import { type Lab, nearest } from "./oklab.js";
import { BLANK, isEye, type Painting } from "./painting.js";
import { across, type Region, type Segments } from "./regions.js";
import { Votes } from "./votes.js";

/** A spot of about a cell or two, which is stamped on the cells so that it is never lost, and its twin looks the same. */
export interface Dot {
  /** Its centre, in pixels. */
  readonly x: number;
  readonly y: number;
  readonly columns: number;
  readonly rows: number;
  readonly ink: number;
  readonly isEye: boolean;
}

export interface Artwork {
  readonly inks: Votes;
  /** Ground is 0, and subject 1. */
  readonly silhouette: Votes;
  readonly dots: readonly Dot[];
  /** The ink for an outline at a pixel. */
  outlineAt(x: number, y: number): number;
  /** The votes in a box that a cell there would go against. */
  outvoted(left: number, top: number, right: number, bottom: number): number;
}

const LINE_WIDTH = 0.7;
const [LARGEST_DOT, LARGEST_EYE] = [2.6, 3.6];

export function artworkOf(
  segments: Segments,
  painting: Painting,
  palette: readonly Lab[],
  isLineArt: boolean,
): Artwork {
  const { labels, regions, scale, width } = segments;
  const inks = [...painting.inks];
  const dots: Dot[] = [];
  for (const region of regions.slice(1)) {
    const around = surroundingInk(region, painting);
    const [columns, rows] = [(region.right - region.left) / scale, (region.bottom - region.top) / scale];
    const isSmall =
      Math.max(columns, rows) < (isEye(region) ? LARGEST_EYE : LARGEST_DOT) && Math.min(columns, rows) < LARGEST_DOT;
    if (around === undefined || !isSmall || region.area < 0.45 * columns * rows) continue;
    const [x, y] = [(region.left + region.right) / 2, (region.top + region.bottom) / 2];
    const cellsAlong = (side: number): number => Math.max(Math.round(side - 0.1), 1);
    dots.push({
      x,
      y,
      columns: cellsAlong(columns),
      rows: cellsAlong(rows),
      ink: inks[region.index],
      isEye: isEye(region),
    });
    inks[region.index] = around;
  }
  const pixels = new Uint8Array(labels.map((label) => inks[label]));
  // An outline may well be darker than what it goes around, but should not be of another hue.
  const hueOf = ([lightness, a, b]: Lab): Lab => [lightness / 6, a, b];
  const pens = palette.slice(1).map(hueOf);
  const penOf = (label: number): number => 1 + nearest(pens, hueOf(regions[label].lab));
  const isInColor = palette.length > 2;
  if (isInColor) dissolveFringes(pixels, segments, palette);
  drawLines(pixels, segments, painting, penOf);
  const subject = new Uint8Array(labels.map((label) => Number(label !== GROUND)));
  const thinnest = (kind: number): number => (kind === BLANK || isInColor ? 0.4 : isLineArt ? 0.12 : 0.25);
  const votes = new Votes(pixels, width, palette.length, scale, thinnest);
  const silhouette = new Votes(subject, width, 2, scale, thinnest);
  return {
    inks: votes,
    silhouette,
    outlineAt: (x, y) => penOf(labels[y * width + x]),
    outvoted: (left, top, right, bottom) =>
      Math.max(votes.outvoted(left, top, right, bottom), silhouette.outvoted(left, top, right, bottom)),
    dots: dots.sort((one, other) => Number(other.isEye) - Number(one.isEye)),
  };
}

/** The one ink that nearly all around a region has, if that is not its own. */
function surroundingInk(region: Region, { inks }: Painting): number | undefined {
  const lengths: number[] = [];
  for (const border of region.borders) {
    const { index } = across(border, region);
    if (index !== GROUND) lengths[inks[index]] = (lengths[inks[index]] ?? 0) + border.length;
  }
  const ink = lengths.findIndex((length) => length > (isEye(region) ? 0.5 : 0.7) * region.perimeter);
  return ink < 0 || ink === inks[region.index] ? undefined : ink;
}

function drawLines(
  pixels: Uint8Array,
  { labels, width, scale }: Segments,
  { inks, lines }: Painting,
  penOf: (label: number) => number,
): void {
  if (lines.size === 0) return;
  const keyOf = (one: number, other: number): number => Math.min(one, other) * labels.length + Math.max(one, other);
  const drawn = new Set(Array.from(lines, ({ sides }) => keyOf(sides[0].index, sides[1].index)));
  const isDrawn = (one: number, other: number): boolean => one !== other && drawn.has(keyOf(one, other));
  const reach = Math.floor((LINE_WIDTH * scale) / 2);
  for (let pixel = width; pixel < labels.length; pixel++) {
    const label = labels[pixel];
    if (!(pixel % width > 0 && isDrawn(label, labels[pixel - 1])) && !isDrawn(label, labels[pixel - width])) continue;
    const ink = inks[label] === BLANK ? penOf(label) : BLANK;
    for (let down = -reach; down <= reach; down++) {
      for (let right = -reach; right <= reach; right++) {
        const other = pixel + down * width + right;
        const isOnPen = down * down + right * right <= reach * reach + 1;
        if (isOnPen && labels[other] > GROUND) pixels[other] = ink;
      }
    }
  }
}
