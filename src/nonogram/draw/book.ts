// Lays a book's contents out on pages.
import { PuzzleError } from "../../core/errors.js";
import { counted } from "../../core/words.js";
import { DrawingBudget } from "../../drawing/budget.js";
import { toPdf } from "../../drawing/pdf.js";
import { type BookOptions, type Chapter, chaptersOf } from "../book/contents.js";
import { clueSymbols, type Puzzle, type PuzzleInput } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { answerBlock, headingOf, puzzleBlocks, rulesBlocks, titleBlock, wordsBlock } from "./book-blocks.js";
import { Pages } from "./pages.js";

/** Enough to draw any puzzle that fits a page, so that a limit meant to cut the grading short still gives a book. */
const LEAST_MS_PER_PUZZLE = 500;
const WARNINGS = {
  multiple: "has more than one solution",
  none: "has no solution",
  unknown: "could not be graded within the budget",
};

/** A PDF ready to print: a title page, the rules, the puzzles, and their answers. */
export async function book(inputs: readonly PuzzleInput[], options: BookOptions = {}): Promise<Uint8Array> {
  if (!Array.isArray(inputs) || inputs.length === 0)
    throw new PuzzleError("invalid-option", "A book needs a list of puzzles, with at least one.");
  const puzzles = inputs.map((input) => toPuzzle(input));
  return bookOf(puzzles, chaptersOf(puzzles, options), options);
}

export function bookOf(
  puzzles: readonly Puzzle[],
  chapters: readonly Chapter[],
  options: BookOptions,
): Promise<Uint8Array> {
  const timeoutMs = puzzles.length * Math.max(options.timeoutMs ?? Infinity, LEAST_MS_PER_PUZZLE);
  const budget = new DrawingBudget({ ...options, timeoutMs });
  const title = options.title || "Nonograms";
  const hasColors = puzzles.some((puzzle) => clueSymbols(puzzle).length > 1);
  const pages = new Pages(options.paper ?? "a4");
  pages.add(titleBlock(title, counted(puzzles.length, "puzzle"), pages));
  for (const block of rulesBlocks(hasColors, pages, budget)) pages.add(block);
  pages.turn();
  for (const [place, { index, grade, verdict }] of chapters.entries()) {
    if (verdict !== "unique")
      options.onWarning?.(`Puzzle ${place + 1} of the book (number ${index + 1} as given) ${WARNINGS[verdict]}.`);
    const heading = headingOf(puzzles[index], place + 1, grade);
    for (const block of puzzleBlocks(puzzles[index], heading, pages, budget)) pages.add(block);
  }
  pages.turn();
  pages.add(wordsBlock("Answers", pages.width, 20));
  for (const [place, { index, solution }] of chapters.entries()) {
    const block = answerBlock(puzzles[index], place + 1, solution, pages);
    budget.shapes(block.shapes);
    pages.add(block);
  }
  return toPdf(pages.scenes(title), options, budget);
}
