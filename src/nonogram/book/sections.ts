// The puzzles as they are printed, with their numbers, in sections.
import { PURE_BLACK } from "../../drawing/scene.js";
import type { BookWords } from "../../languages/catalogue.js";
import { symbolsOf } from "../colors.js";
import { type Lettering, Sheet } from "../draw/sheet.js";
import type { Puzzle } from "../puzzle.js";
import type { Chapter } from "./contents.js";

export interface Entry extends Chapter {
  /** From 1. */
  readonly number: number;
  readonly sheet: Sheet;
}

export interface Section {
  readonly name: string;
  readonly entries: readonly Entry[];
}

/** With one ink in every puzzle, the book is black on white. Otherwise its colours get names, for their keys. */
export async function asPrinted(puzzles: readonly Puzzle[], isInColor: boolean): Promise<Puzzle[]> {
  if (isInColor) return puzzles.map((await import("../draw/color-names.js")).withColorNames);
  return puzzles.map((puzzle) => ({
    ...puzzle,
    colors: Object.fromEntries(symbolsOf(puzzle).map((symbol) => [symbol, { rgb: PURE_BLACK }])),
  }));
}

export function entriesOf(puzzles: readonly Puzzle[], chapters: readonly Chapter[], lettering: Lettering): Entry[] {
  return chapters.map((chapter, place) => ({
    ...chapter,
    number: place + 1,
    sheet: new Sheet(puzzles[chapter.index], lettering),
  }));
}

export function sectionsOf(entries: readonly Entry[], isByGrade: boolean, words: BookWords): Section[] {
  if (!isByGrade || entries.every(({ grade }) => !grade)) return [{ name: words.puzzles, entries }];
  return [...new Set(entries.map(({ grade }) => grade))].map((grade) => ({
    name: grade ? words.grades[grade] : words.ungraded,
    entries: entries.filter((entry) => entry.grade === grade),
  }));
}

/** "Puzzles 1–5, 8". */
export function numbersOf(entries: readonly Entry[], words: BookWords): string {
  const runs: [first: number, last: number][] = [];
  for (const { number } of entries) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  const ranges = runs.map(([first, last]) => (first === last ? first : `${first}–${last}`));
  return words.numbered(ranges.join(", "), entries.length);
}
