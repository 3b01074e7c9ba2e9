// Puts the parts of a book in order, and writes them.
import { PuzzleError } from "../../core/errors.js";
import { DrawingBudget } from "../../drawing/budget.js";
import { typesetterFor } from "../../drawing/font.js";
import { paperSize } from "../../drawing/papers.js";
import { toPdf } from "../../drawing/pdf.js";
import type { Scene } from "../../drawing/scene.js";
import { catalogueOf } from "../../languages/catalogue-of.js";
import en from "../../languages/en/index.js";
import { clueSymbols, type Puzzle, type PuzzleInput } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { answerPages } from "./answer-pages.js";
import { type Chapter, chaptersOf } from "./contents.js";
import { creditPages } from "./credits.js";
import { Design } from "./design.js";
import { flawsOf } from "./flaws.js";
import {
  answersCover,
  type ContentsLine,
  contentsPages,
  copyrightPages,
  sectionPage,
  titlePage,
} from "./front-pages.js";
import { type BookOptions, checkedBookOptions } from "./options.js";
import { opening, type Page } from "./pages.js";
import { GUTTERS, lengthWarning } from "./printer.js";
import { puzzlePages } from "./puzzle-pages.js";
import { rulePages } from "./rules.js";
import { asPrinted, type Entry, entriesOf, numbersOf, sectionsOf } from "./sections.js";

/** Enough to draw any puzzle that fits a page, so that a limit meant to cut the grading short still gives a book. */
const LEAST_MS_PER_PUZZLE = 500;
/** With fewer pages of puzzles than this, it is a booklet, and no page is spent on opening a section. */
const FEWEST_FOR_SECTION_PAGES = 16;

interface Plan {
  readonly design: Design;
  readonly pages: readonly Page[];
  readonly warnings: readonly string[];
}

/** A PDF ready to print: front matter, the puzzles, their answers and their credits. */
export async function book(inputs: readonly PuzzleInput[], options: BookOptions = {}): Promise<Uint8Array> {
  if (!Array.isArray(inputs) || inputs.length === 0)
    throw new PuzzleError("invalid-option", "A book needs a list of puzzles, with at least one.");
  const puzzles = inputs.map((input) => toPuzzle(input));
  const checked = await checkedBookOptions(options);
  const chapters = chaptersOf(puzzles, checked);
  for (const { message } of flawsOf(puzzles, chapters)) options.onWarning?.(message);
  return bookOf(puzzles, chapters, checked);
}

export async function bookOf(
  puzzles: readonly Puzzle[],
  chapters: readonly Chapter[],
  options: BookOptions,
): Promise<Uint8Array> {
  const words = catalogueOf(options.language);
  const typesetter = await typesetterFor(options);
  const timeoutMs = puzzles.length * Math.max(options.timeoutMs ?? Infinity, LEAST_MS_PER_PUZZLE);
  const budget = new DrawingBudget({ ...options, timeoutMs });
  const paper = paperSize(options.paper ?? "a4");
  const title = options.title?.trim() || words.book.title;
  const isInColor = puzzles.some((puzzle) => clueSymbols(puzzle).length > 1);
  const printed = await asPrinted(puzzles, isInColor);

  // A thicker book needs a wider inner margin, and narrower pages may make it thicker still.
  const planFrom = (thickness: number): Plan => {
    const { gutter, mostPages } = GUTTERS[thickness];
    const design = new Design({
      paper,
      gutter,
      isLargePrint: Boolean(options.largePrint),
      words,
      measure: typesetter.widthOf,
    });
    const plan = planOf(title, entriesOf(printed, chapters, design), options, design, budget);
    const { length } = plan.pages;
    return length <= mostPages ? plan : planFrom(GUTTERS.findIndex((thicker) => length <= thicker.mostPages));
  };
  const { design, pages, warnings } = planFrom(0);
  for (const warning of [...warnings, lengthWarning(pages.length, isInColor)])
    if (warning) options.onWarning?.(warning);

  const numbers = new Map(pages.flatMap(({ anchors = [] }, index) => anchors.map((anchor) => [anchor, index + 1])));
  function* scenes(): Generator<Scene> {
    for (const [index, { head, bookmarks, shapes }] of pages.entries()) {
      const drawn = budget.borrow(() => shapes((anchor) => numbers.get(anchor) as number));
      const isLeft = index % 2 === 1;
      const framed = design.framed(drawn, index + 1, head && isLeft ? title : head);
      yield {
        width: paper[0],
        height: paper[1],
        title,
        author: options.author,
        language: words.code,
        bookmarks,
        shapes: [framed],
      };
    }
  }
  return toPdf(scenes(), options, budget);
}

function planOf(
  title: string,
  entries: readonly Entry[],
  options: BookOptions,
  design: Design,
  budget: DrawingBudget,
): Plan {
  const words = design.words.book;
  const sections = sectionsOf(entries, options.order !== "given", words);
  const { bySection, tooLarge, tiled } = puzzlePages(sections, options.perPage, design, budget);
  const hasSectionPages = sections.length > 1 && bySection.flat().length >= FEWEST_FOR_SECTION_PAGES;
  const credits = creditPages(entries, design);
  const contents: ContentsLine[] = [
    { title: words.howToSolve, anchor: "rules" },
    ...sections.map(
      ({ name, entries }, index): ContentsLine => ({
        title: name,
        detail: numbersOf(entries, words),
        anchor: `section ${index}`,
      }),
    ),
    { title: words.answers, anchor: "answers" },
    ...(credits.length > 0 ? [{ title: words.credits, anchor: "credits" } as const] : []),
  ];
  const extraRules = [
    entries.some(({ sheet }) => sheet.hasColors) && words.colorRule,
    tiled.length > 0 && words.tileRule,
  ];
  const isAllUnique = entries.every(({ verdict }) => verdict === "unique");
  const pages = [
    titlePage(title, options, entries.length, design),
    ...copyrightPages(title, options, isAllUnique, credits.length > 0, design),
    ...contentsPages(contents, design),
    ...rulePages(
      extraRules.filter((rule) => rule !== false),
      design,
      budget,
    ),
    ...sections.flatMap((section, index) =>
      opening(
        section.name,
        [...(hasSectionPages ? [sectionPage(section, design)] : []), ...bySection[index]],
        `section ${index}`,
      ),
    ),
  ];
  if (pages.length % 2 === 0) pages.push(answersCover(design));
  pages.push(...answerPages(entries, !options.noSymbols, design, budget), ...credits);
  const naming = (problem: string, named: readonly Entry[]): string[] =>
    named.length > 0 ? [`${problem}: ${numbersOf(named, en.book).toLowerCase()}.`] : [];
  const warnings = [
    ...naming(`Too large for ${options.perPage} to a page, and given more room`, tooLarge),
    ...naming("Too large for one page, and printed in parts", tiled),
  ];
  return { design, pages, warnings };
}
