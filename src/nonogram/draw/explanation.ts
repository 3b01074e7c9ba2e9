// A whole explanation to read or to print, with a diagram for each step.

import type { SearchOptions } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { escapeXml } from "../../core/text/xml-escape.js";
import { capitalized, counted, withCommas } from "../../core/words.js";
import { DrawingBudget } from "../../drawing/budget.js";
import { PAPERS } from "../../drawing/papers.js";
import { paragraph } from "../../drawing/paragraph.js";
import { type PdfOptions, toPdf } from "../../drawing/pdf.js";
import { group, type Scene, type Shape, text } from "../../drawing/scene.js";
import { toSvg } from "../../drawing/svg.js";
import { paletteOf } from "../colors.js";
import { replay } from "../explain/replay.js";
import { type ExplainResult, TECHNIQUE_NAMES } from "../explain/step.js";
import type { Puzzle, PuzzleInput } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { DIAGRAM_WIDTH, gridDiagram, stepDiagram } from "./step-diagram.js";

const MOST_STEPS_DRAWN = 5000;
const PAGE = { width: PAPERS.a4[0], height: PAPERS.a4[1], margin: 38, gap: 14 };
const KEY =
  "White cells are open, and grey ones blank. Orange rings mark what a step settles. Below the grid lies the step's line, " +
  "over its blocks pushed as far as they can go each way. In a trial, ? is the assumption, and numbers give the order of what follows.";
const STYLE =
  "body{font:16px/1.45 system-ui,sans-serif;color:#1f2430;background:#fff;max-width:72rem;margin:2rem auto;padding:0 1rem}" +
  "main{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(21rem,100%),1fr));gap:1rem 2rem}" +
  "section{break-inside:avoid;content-visibility:auto;contain-intrinsic-size:auto 30rem}h2{font-size:1rem;margin-bottom:0}" +
  "p{margin:.3rem 0;overflow-wrap:anywhere}svg{width:100%;height:auto}";

interface Card {
  readonly heading: string;
  readonly text: string;
  readonly diagram: Scene;
}

/** What `explain` returned, as an HTML document that needs no other file. */
export function explanationPage(input: PuzzleInput, explanation: ExplainResult, options?: SearchOptions): string {
  const budget = new DrawingBudget(options);
  const puzzle = toPuzzle(input);
  const title = escapeXml(titleOf(puzzle));
  const sections = Array.from(
    cardsOf(puzzle, explanation, budget),
    ({ heading, text, diagram }) =>
      `<section><h2>${heading}</h2><p>${escapeXml(text)}</p>\n${toSvg({ ...diagram, title: heading }, budget)}</section>`,
  );
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title><style>${STYLE}</style>`;
  return `<!doctype html>\n<html lang="en">${head}\n<header><h1>${title}</h1><p>${KEY}</p></header>\n<main>\n${sections.join("\n")}\n</main></html>\n`;
}

/** The same as a PDF on A4. */
export async function explanationPdf(
  input: PuzzleInput,
  explanation: ExplainResult,
  options?: PdfOptions & SearchOptions,
): Promise<Uint8Array> {
  const budget = new DrawingBudget(options);
  return toPdf(explanationPages(toPuzzle(input), explanation, budget), options, budget);
}

/** Cards run down two columns a page. One that is taller than a column is made smaller. */
function explanationPages(puzzle: Puzzle, explanation: ExplainResult, budget: DrawingBudget): Scene[] {
  const { width, height, margin, gap } = PAGE;
  const title = titleOf(puzzle);
  const heading = paragraph(title.slice(0, 200), [margin, margin], width - 2 * margin, 16);
  const key = paragraph(KEY, [margin, margin + heading.height + 4], width - 2 * margin, 8);
  const pages: Shape[][] = [[...heading.shapes, ...key.shapes]];
  const topOf = (column: number): number => margin + (column < 2 ? heading.height + key.height + gap : 0);
  let [column, top] = [0, topOf(0)];
  for (const card of cardsOf(puzzle, explanation, budget)) {
    const words = paragraph(card.text, [0, 14], DIAGRAM_WIDTH, 8);
    const shapes = [
      text(card.heading, [0, 6], 10, { anchor: "start" }),
      ...words.shapes,
      group(card.diagram.shapes, [0, 16 + words.height]),
    ];
    const needed = 16 + words.height + card.diagram.height;
    if (top + needed > height - margin && top > topOf(column)) top = topOf(++column);
    const scale = Math.min(1, (height - margin - top) / needed);
    pages[column >> 1] ??= [];
    pages[column >> 1].push(group(shapes, [column % 2 === 0 ? margin : width - margin - DIAGRAM_WIDTH, top], scale));
    top += scale * needed + gap;
  }
  return pages.map((shapes, index) => ({
    width,
    height,
    title,
    shapes: [...shapes, text(String(index + 1), [width / 2, height - margin / 2], 8)],
  }));
}

/** How the steps end, in a sentence. */
export function conclusionOf({ verdict, steps, reason }: ExplainResult): string {
  if (verdict === "unique") return `Solved in ${counted(steps.length, "step")}.`;
  if (verdict === "multiple")
    return "The puzzle has more than one solution, and they differ in every cell that is still open.";
  return `${verdict === "none" ? "The clues have no solution." : "The explanation stops here."} ${reason?.message}`;
}

function titleOf({ title }: Puzzle): string {
  return `${title || "A nonogram"}, step by step`;
}

function* cardsOf(puzzle: Puzzle, explanation: ExplainResult, budget: DrawingBudget): Generator<Card> {
  if (!Array.isArray(explanation?.steps))
    throw new PuzzleError("invalid-answer", "An explanation is what explain returns.");
  const { steps, grid } = explanation;
  if (steps.length > MOST_STEPS_DRAWN) {
    throw new PuzzleError(
      "too-large",
      `There are ${withCommas(steps.length)} steps, and at most ${withCommas(MOST_STEPS_DRAWN)} can be drawn.`,
    );
  }
  const palette = paletteOf(puzzle);
  let number = 0;
  for (const { step, before, after } of replay(puzzle, steps)) {
    const diagram = stepDiagram(puzzle, palette, step, before, after);
    budget.shapes(diagram.shapes);
    yield { heading: `${++number}. ${capitalized(TECHNIQUE_NAMES[step.technique])}`, text: step.text, diagram };
  }
  yield { heading: "The end", text: conclusionOf(explanation), diagram: gridDiagram(grid, palette, "The end") };
}
