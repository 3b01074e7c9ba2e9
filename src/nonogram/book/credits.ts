// Whose work the puzzles are, gathered from the puzzles themselves.
import type { Design } from "./design.js";
import { flowed, headingOf, heightOf, linesOf, opening, type Page, stacked } from "./pages.js";
import { type Entry, numbersOf } from "./sections.js";

/** None if no puzzle names an author, a copyright or a licence. */
export function creditPages(entries: readonly Entry[], design: Design): Page[] {
  const { body, small, words } = design;
  const byCredit = new Map<string, Entry[]>();
  for (const entry of entries) {
    const { author, copyright, license } = entry.sheet.puzzle;
    const parts = [copyright, ...[author, license].filter((part) => !copyright?.includes(part ?? ""))];
    const credit = parts.filter((part) => part?.trim()).join(" · ");
    if (credit && !byCredit.get(credit)?.push(entry)) byCredit.set(credit, [entry]);
  }
  if (byCredit.size === 0) return [];
  const gap = { height: body };
  const credits = [...byCredit].flatMap(([credit, credited]) => {
    const lines = [
      ...linesOf(design, credit, body),
      ...linesOf(design, numbersOf(credited, words.book), small, { left: 1.5 * body }),
    ];
    return [...(heightOf(lines) < design.height / 4 ? [stacked(lines)] : lines), gap];
  });
  const blocks = [headingOf(design, words.book.credits), ...linesOf(design, words.book.adapted, body), gap, ...credits];
  return opening(words.book.credits, flowed(design, blocks, words.book.credits), "credits");
}
