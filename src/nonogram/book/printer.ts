// What a print-on-demand service asks of a paperback. The figures are those of Amazon's KDP.
import { counted } from "../../core/words.js";
import { INCH } from "../../drawing/papers.js";

/** The least inner margin, for a book of up to so many pages. */
export const GUTTERS = [
  { mostPages: 150, gutter: 0.375 * INCH },
  { mostPages: 300, gutter: 0.5 * INCH },
  { mostPages: 500, gutter: 0.625 * INCH },
  { mostPages: 700, gutter: 0.75 * INCH },
  { mostPages: Infinity, gutter: 0.875 * INCH },
];
const [FEWEST_PAGES, FEWEST_IN_STANDARD_COLOR, MOST_PAGES] = [24, 72, 828];

export function lengthWarning(pages: number, isInColor: boolean): string | undefined {
  const has = `The book has ${counted(pages, "page")}`;
  if (pages > MOST_PAGES)
    return `${has}, too long to print on demand, where the most is ${MOST_PAGES}. Split it, or put more puzzles on a page.`;
  const fewest = isInColor
    ? `${FEWEST_IN_STANDARD_COLOR} in standard colour and ${FEWEST_PAGES} in premium colour`
    : FEWEST_PAGES;
  return pages < (isInColor ? FEWEST_IN_STANDARD_COLOR : FEWEST_PAGES)
    ? `${has}, too short to print on demand, where the fewest is ${fewest}.`
    : undefined;
}
