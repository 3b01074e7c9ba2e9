// A whole explanation to read or to print, with a diagram for each step.

import type { SearchOptions } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { escapeXml } from "../../core/text/xml-escape.js";
import { capitalized, withCommas } from "../../core/words.js";
import { DrawingBudget } from "../../drawing/budget.js";
import { demandScript, typesetterFor } from "../../drawing/font.js";
import { PAPERS } from "../../drawing/papers.js";
import { paragraph } from "../../drawing/paragraph.js";
import { type PdfOptions, toPdf } from "../../drawing/pdf.js";
import { group, type Scene, type Shape, text } from "../../drawing/scene.js";
import { toSvg } from "../../drawing/svg.js";
import type { Language, LanguageOptions } from "../../languages/catalogue.js";
import { catalogueOf } from "../../languages/catalogue-of.js";
import { inWords } from "../../languages/in-words.js";
import { paletteOf } from "../colors.js";
import { replay } from "../explain/replay.js";
import type { StoredExplanation, StoredStep } from "../explain/step.js";
import type { Puzzle, PuzzleInput } from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { DIAGRAM_WIDTH, gridDiagram, stepDiagram } from "./step-diagram.js";

const MOST_STEPS_DRAWN = 5000;
const PAGE = { width: PAPERS.a4[0], height: PAPERS.a4[1], margin: 38, gap: 14 };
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
export function explanationPage(
  input: PuzzleInput,
  explanation: StoredExplanation,
  options?: SearchOptions & LanguageOptions,
): string {
  const budget = new DrawingBudget(options);
  const puzzle = toPuzzle(input);
  const { code, print } = catalogueOf(options?.language);
  const title = escapeXml(print.explanationTitle(puzzle.title));
  const sections = Array.from(
    cardsOf(puzzle, explanation, budget, options?.language),
    ({ heading, text, diagram }) =>
      `<section><h2>${heading}</h2><p>${escapeXml(text)}</p>\n${toSvg({ ...diagram, title: heading }, budget)}</section>`,
  );
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title><style>${STYLE}</style>`;
  return `<!doctype html>\n<html lang="${code}">${head}\n<header><h1>${title}</h1><p>${print.diagramKey}</p></header>\n<main>\n${sections.join("\n")}\n</main></html>\n`;
}

/** The same as a PDF on A4. */
export async function explanationPdf(
  input: PuzzleInput,
  explanation: StoredExplanation,
  options?: PdfOptions & SearchOptions & LanguageOptions,
): Promise<Uint8Array> {
  const budget = new DrawingBudget(options);
  const puzzle = toPuzzle(input);
  const { code, print } = catalogueOf(options?.language);
  const cards = [...cardsOf(puzzle, explanation, budget, options?.language)];
  if (code !== "en") {
    const ours = [print.explanationTitle(), print.diagramKey, ...cards.flatMap(({ heading, text }) => [heading, text])];
    const colorNames = Object.values(puzzle.colors ?? {}).map(({ name = "" }) => name);
    demandScript(await typesetterFor(options ?? {}), ours.join(""), print.font, colorNames.join(""));
  }
  return toPdf(explanationPages(puzzle, cards, options?.language), options, budget);
}

/** Cards run down two columns a page. One that is taller than a column is made smaller. */
function explanationPages(puzzle: Puzzle, cards: readonly Card[], language?: Language): Scene[] {
  const { width, height, margin, gap } = PAGE;
  const { print } = catalogueOf(language);
  const title = print.explanationTitle(puzzle.title);
  const heading = paragraph(title.slice(0, 200), [margin, margin], width - 2 * margin, 16);
  const key = paragraph(print.diagramKey, [margin, margin + heading.height + 4], width - 2 * margin, 8);
  const pages: Shape[][] = [[...heading.shapes, ...key.shapes]];
  const topOf = (column: number): number => margin + (column < 2 ? heading.height + key.height + gap : 0);
  let [column, top] = [0, topOf(0)];
  for (const card of cards) {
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
    language: language?.code,
    shapes: [...shapes, text(String(index + 1), [width / 2, height - margin / 2], 8)],
  }));
}

/** How the steps end, in a sentence. */
export function conclusionOf({ verdict, steps, reason, why }: StoredExplanation, language?: Language): string {
  const { endings, noSolution, unfinished, space } = catalogueOf(language).hints;
  if (verdict === "unique") return endings.explained({ steps: steps.length });
  if (verdict === "multiple") return endings["several-solutions"]({});
  if (language && why) return inWords(why, language);
  return (verdict === "none" ? noSolution : unfinished) + space + reason?.message;
}

/** With a language, steps are told in it, whichever they were explained in. Without one, they keep their text. */
function* cardsOf(
  puzzle: Puzzle,
  explanation: StoredExplanation,
  budget: DrawingBudget,
  language?: Language,
): Generator<Card> {
  if (!Array.isArray(explanation?.steps))
    throw new PuzzleError("invalid-answer", "An explanation is what explain returns.");
  const { steps, grid } = explanation;
  if (steps.length > MOST_STEPS_DRAWN) {
    throw new PuzzleError(
      "too-large",
      `There are ${withCommas(steps.length)} steps, and at most ${withCommas(MOST_STEPS_DRAWN)} can be drawn.`,
    );
  }
  const { hints, print } = catalogueOf(language);
  const palette = paletteOf(puzzle);
  let number = 0;
  for (const { step, before, after } of replay<StoredStep>(puzzle, steps)) {
    const diagram = stepDiagram(puzzle, palette, step, before, after, print);
    budget.shapes(diagram.shapes);
    const text = language && step.why ? inWords(step.why, language) : step.text;
    yield { heading: `${++number}. ${capitalized(hints.techniques[step.technique])}`, text, diagram };
  }
  const heading = print.lastHeading;
  yield { heading, text: conclusionOf(explanation, language), diagram: gridDiagram(grid, palette, heading) };
}
