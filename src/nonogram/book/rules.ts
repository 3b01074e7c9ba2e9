// How to solve, with a small puzzle worked in four steps.
import type { DrawingBudget } from "../../drawing/budget.js";
import { group } from "../../drawing/scene.js";
import { Sheet, USUAL_CELL } from "../draw/sheet.js";
import { toPuzzle } from "../validate.js";
import type { Design } from "./design.js";
import { type Block, flowed, headingOf, heightOf, linesOf, opening, type Page, stacked } from "./pages.js";

/** The marks after each of the `steps` that a language tells. */
export const STAGES = [
  ["?????", "?????", "#####", "?????", "?????"],
  [".???.", ".#?#.", "#####", ".#?#.", ".???."],
  [".???.", ".###.", "#####", ".#.#.", ".#.#."],
  ["..#..", ".###.", "#####", ".#.#.", ".#.#."],
];
/** Smaller ones are taken if that saves a page. */
const EXAMPLE_CELLS = [USUAL_CELL, 14, 12];
/** In ems. With less room beside it, a step's words go under its grid. */
const NARROWEST_TEXT = 11;

export function rulePages(extraRules: readonly string[], design: Design, budget: DrawingBudget): Page[] {
  const { howToSolve, rules, example } = design.words.book;
  const { body } = design;
  const told = [
    headingOf(design, howToSolve),
    ...[...rules, ...extraRules].flatMap((rule) => [...linesOf(design, rule, body), { height: 0.7 * body }]),
  ];
  const stepsIn = (cell: number): Block[] => STAGES.flatMap((_, step) => stepBlocks(step, cell, design, budget));
  const onePage = EXAMPLE_CELLS.map((cell) => [
    ...told,
    headingOf(design, example, 1.35 * body),
    ...stepsIn(cell),
  ]).find((blocks) => heightOf(blocks) <= design.height);
  const parts = onePage ? [onePage] : [told, [headingOf(design, example), ...stepsIn(EXAMPLE_CELLS[0])]];
  return opening(
    howToSolve,
    parts.flatMap((blocks) => flowed(design, blocks, howToSolve)),
    "rules",
  );
}

function stepBlocks(step: number, wantedCell: number, design: Design, budget: DrawingBudget): Block[] {
  const { body } = design;
  const sentence = design.words.book.steps[step];
  const sheet = new Sheet(toPuzzle({ goal: STAGES[STAGES.length - 1] }), design);
  const cell = Math.max(wantedCell, sheet.smallestCell);
  const [width, height] = sheet.size(cell);
  const grid = { height: height + body, shapes: () => sheet.shapes(cell, STAGES[step], true, budget) };
  const left = width + 1.6 * body;
  if (design.width - left < NARROWEST_TEXT * body) return [grid, ...linesOf(design, sentence, body), { height: body }];
  const words = stacked(linesOf(design, sentence, body, { left }));
  const top = Math.max(0, height - (STAGES[0].length * cell + words.height) / 2);
  return [
    {
      height: Math.max(grid.height, top + words.height + body),
      shapes: (pageOf) => [...grid.shapes(), group(words.shapes(pageOf), [0, top])],
    },
  ];
}
