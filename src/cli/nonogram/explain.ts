import { capitalized } from "../../core/words.js";
import { catalogueOf } from "../../languages/catalogue-of.js";
import { type ExplainResult, explain, explanationPage, explanationPdf, type Puzzle } from "../../nonogram/index.js";
import { conclusionOf, printGrid, replay } from "../../nonogram/internal.js";
import { exitCodeOf } from "../exit-code.js";
import { printable } from "../terminal.js";
import type { Verb } from "../verb.js";
import { diagnoseAdvice } from "./advice.js";
import { NONOGRAM_FILES } from "./input.js";
import { FONT_OPTION, fontOf, LANGUAGE_OPTION, type LanguageFlags, withLanguage } from "./language.js";
import { lineChange } from "./step-text.js";

export const verb: Verb<Puzzle, ExplainResult, LanguageFlags> = {
  input: NONOGRAM_FILES,
  options: [LANGUAGE_OPTION, FONT_OPTION],
  searches: true,
  examples: [
    ["puzzle.non", "Every step, with its reason"],
    ["puzzle.non -o steps.html", "The same as a page with diagrams; or steps.pdf"],
    ["puzzle.non --language de", "The steps in German"],
  ],
  run: async (puzzle, options) => explain(puzzle, await withLanguage(options)),
  exitCode: (result) => exitCodeOf(result, result.verdict === "unique"),
  async text({ source, subject, result, options, style }) {
    const { language } = await withLanguage(options);
    const { hints, print } = catalogueOf(language);
    const conclusion = printable(conclusionOf(result, language));
    if (result.verdict === "none") return conclusion + diagnoseAdvice(result.verdict, source, print);
    const steps = Array.from(replay(subject, result.steps), ({ step, before, after }, index) => {
      const heading = style(
        "bold",
        `${index + 1}. ${capitalized(hints.techniques[step.technique])}${print.afterHeading}`,
      );
      const change = step.earliest ? lineChange(subject, step.line, before, after, style) : [];
      return [heading + hints.space + printable(step.text), ...change].join("\n    ");
    });
    return [print.marksKey, ...steps, "", conclusion, printGrid(subject, result.grid)].join("\n");
  },
  outputs: {
    ".html": {
      render: async ({ subject, result, options }) => explanationPage(subject, result, await withLanguage(options)),
    },
    ".pdf": {
      render: async ({ subject, result, options, warn }) =>
        explanationPdf(subject, result, { ...(await withLanguage(options)), font: fontOf(options), onWarning: warn }),
      isBinary: true,
    },
  },
};
