// Where the cells lie on the picture. As a font's hints do, the lines move a little to meet the picture's edges.

import { clamp } from "../../core/numbers.js";
import type { Artwork } from "./artwork.js";

/** The pixels at which the columns and rows begin, and the last ones end. */
export interface Lattice {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** How much the picture is stretched or cut, in cells. */
  readonly strain: number;
}

/** What lattices are allowed along one axis. */
export interface Span {
  /** The pixels of the subject, and those of ground on either side. */
  readonly length: number;
  readonly margin: number;
  /** Of cells. The first is the nearest to the subject's proportions. */
  readonly counts: readonly number[];
  readonly isMirrored: boolean;
}

/** How far the lattice may end within the subject, in cells. A curve that only touches its last line would leave a pip. */
const INSETS = [0, 0.25, -0.25];
const STRETCH_COST = 60;
const RESIZING_COST = 2;
const UNEVENNESS_COST = 2.5;

/** The best few even lattices, and each again with its lines moved. */
export function latticesFor(artwork: Artwork, [wide, tall]: readonly Span[], scale: number, most: number): Lattice[] {
  const stepOf = (lines: readonly number[]): number => (lines[lines.length - 1] - lines[0]) / (lines.length - 1);
  const { silhouette } = artwork;
  const whole = silhouette.of(1, 0, 0, silhouette.width, silhouette.height);
  const even = axesOf(wide, scale).flatMap((xs) =>
    axesOf(tall, scale).map((ys) => {
      const stretch = Math.log(stepOf(xs) / stepOf(ys));
      const cells = Math.max(xs.length, ys.length);
      const cut = whole - silhouette.of(1, xs[0], ys[0], xs[xs.length - 1], ys[ys.length - 1]);
      const isResized = xs.length - 1 !== wide.counts[0] || ys.length - 1 !== tall.counts[0];
      const strain = STRETCH_COST * cells * stretch ** 2 + RESIZING_COST * Number(isResized) + (0.6 * cut) / scale ** 2;
      return { xs, ys, strain, flaw: strain + outvoted(xs, ys, artwork) / scale ** 2 };
    }),
  );
  const best = even.sort((one, other) => one.flaw - other.flaw).slice(0, most);
  return scale <= 2 ? best : best.flatMap((lattice) => [lattice, hinted(lattice, artwork, scale, wide.isMirrored)]);
}

function axesOf({ length, margin, counts, isMirrored }: Span, scale: number): number[][] {
  const insets = margin > 0 && scale > 2 ? INSETS.map((inset) => inset * scale) : [0];
  const ends = insets.flatMap((first) =>
    (isMirrored ? [first] : insets).map((last) => [margin + first, margin + length - last]),
  );
  return counts.flatMap((count) =>
    ends
      .filter(([start, end]) => end > start)
      .map(([start, end]) => {
        const lines = Array.from({ length: count + 1 }, (_, line) =>
          Math.round(start + ((end - start) * line) / count),
        );
        return isMirrored
          ? lines.map((at, line) => (2 * line > count ? length + 2 * margin - lines[count - line] : at))
          : lines;
      }),
  );
}

export function outvoted(xs: readonly number[], ys: readonly number[], artwork: Artwork): number {
  let sum = 0;
  for (let row = 1; row < ys.length; row++) {
    for (let column = 1; column < xs.length; column++) {
      sum += artwork.outvoted(xs[column - 1], ys[row - 1], xs[column], ys[row]);
    }
  }
  return sum;
}

function hinted(even: Lattice, artwork: Artwork, scale: number, isMirrored: boolean): Lattice {
  const [xs, ys] = [[...even.xs], [...even.ys]];
  const bendOf = (lines: readonly number[], from: readonly number[], line: number): number => {
    const shift = (at: number): number => (lines[at] - from[at]) / scale;
    return (
      (UNEVENNESS_COST *
        (shift(line) ** 2 + (shift(line) - shift(line - 1)) ** 2 + (shift(line) - shift(line + 1)) ** 2)) /
      2
    );
  };
  const reach = Math.floor(0.4 * scale);
  for (const lines of [xs, ys, xs, ys]) {
    const from = lines === xs ? even.xs : even.ys;
    const mirrors = isMirrored && lines === xs;
    for (let line = 1; line < (mirrors ? (lines.length - 1) / 2 : lines.length - 1); line++) {
      let [best, least] = [lines[line], Infinity];
      for (let at = from[line] - reach; at <= from[line] + reach; at++) {
        if (Math.min(at - lines[line - 1], lines[line + 1] - at) < 0.6 * scale) continue;
        lines[line] = at;
        const strip = lines.slice(line - 1, line + 2);
        const cost =
          outvoted(lines === xs ? strip : xs, lines === ys ? strip : ys, artwork) / scale ** 2 +
          bendOf(lines, from, line);
        if (cost < least) [best, least] = [at, cost];
      }
      lines[line] = best;
      if (mirrors) lines[lines.length - 1 - line] = artwork.inks.width - best;
    }
  }
  const bends = (lines: number[], from: readonly number[]): number =>
    lines.slice(1, -1).reduce((sum, _, at) => sum + bendOf(lines, from, at + 1), 0);
  return { xs, ys, strain: even.strain + bends(xs, even.xs) + bends(ys, even.ys) };
}

/** A pixel's place among the lines, in cells. */
export function placeOf(pixel: number, lines: readonly number[]): number {
  const last = lines.findLastIndex((at) => at <= pixel);
  const line = clamp(last, 0, lines.length - 2);
  return line + (pixel - lines[line]) / (lines[line + 1] - lines[line] || 1);
}
