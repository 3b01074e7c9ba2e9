// The pictures as the gallery has them. A picture's number is its place in the pack, from 1, which never changes.
import { signal } from "@preact/signals";
import { daily, type Grade, type Puzzle } from "../../../nonogram/index.js";
import { BACKGROUND, BLACK, GRADES, paletteOf } from "../../../nonogram/internal.js";
import { type Picture, pictures, type Theme } from "../../../pictures/index.js";
import { THEMES } from "../../../pictures/picture.js";
import type { Picture as Cells, Shell } from "../../shell/family.js";
import { canonical } from "../../shell/saves.js";
import { lightenWonGames, PLAY } from "./begun.js";
import { readWins } from "./wins.js";

export interface Exhibit extends Picture {
  readonly number: number;
  /** The longer side, rounded up. */
  readonly size: number;
}

export interface Filter {
  readonly size?: number;
  readonly grade?: Grade;
  readonly theme?: Theme;
}

const SIZE_STEP = 5;

export const byNumber: readonly Exhibit[] = pictures.map((picture, index) => ({
  ...picture,
  number: index + 1,
  size: SIZE_STEP * Math.ceil(Math.max(picture.rows.length, picture.columns.length) / SIZE_STEP),
}));

const areaOf = ({ rows, columns }: Puzzle): number => rows.length * columns.length;

/** By size, then by grade, and on each shelf the smallest first. */
export const exhibits = byNumber.toSorted(
  (one, other) =>
    one.size - other.size || GRADES.indexOf(one.grade) - GRADES.indexOf(other.grade) || areaOf(one) - areaOf(other),
);

const winsAtStart = readWins();

/** At first, the smallest size that has something left to solve. */
export const filter = signal<Filter>({ size: exhibits.find(({ number }) => !winsAtStart.has(number))?.size });

export function matching({ size, grade, theme }: Filter): Exhibit[] {
  return exhibits.filter(
    (exhibit) =>
      (!size || exhibit.size === size) && (!grade || exhibit.grade === grade) && (!theme || exhibit.theme === theme),
  );
}

/** A picture in one ink hangs in its theme's colour. */
export function artOf(exhibit: Exhibit): Cells {
  const hue = (360 * THEMES.indexOf(exhibit.theme)) / THEMES.length;
  const tinted = { [BLACK]: `oklch(42% 0.11 ${hue})`, [BACKGROUND]: `oklch(97% 0.018 ${hue})` };
  return { cells: exhibit.goal, palette: exhibit.colors ? paletteOf(exhibit) : tinted };
}

export function exhibitOn(day: string): Exhibit {
  return daily(byNumber, day);
}

/** A game gets neither the title nor the picture, so nothing that is made from it can give them away. */
export function play(studio: Shell, { number, colors, rows, columns, copyright, license }: Exhibit): Promise<void> {
  lightenWonGames();
  const puzzle = { title: `Picture ${number}`, copyright, license, colors, rows, columns };
  return studio.openPuzzle(puzzle, { route: PLAY, isResumedQuietly: true });
}

/** The first unsolved one after this, if possible of the grade and theme that were chosen. Once all are solved, any. */
export function nextAfter(number: number): Exhibit {
  const wins = readWins();
  const place = exhibits.indexOf(byNumber[number - 1]);
  const following = [...exhibits.slice(place + 1), ...exhibits.slice(0, Math.max(place, 0))];
  const unsolved = following.filter((exhibit) => !wins.has(exhibit.number));
  const chosen = new Set(matching({ ...filter.value, size: undefined }));
  return unsolved.find((exhibit) => chosen.has(exhibit)) ?? unsolved[0] ?? following[0];
}

export function hasCluesOf(number: number, { rows, columns }: Puzzle): boolean {
  const exhibit: Exhibit | undefined = byNumber[number - 1];
  return canonical([rows, columns]) === canonical([exhibit?.rows, exhibit?.columns]);
}
