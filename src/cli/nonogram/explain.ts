import { capitalized } from "../../core/words.js";
import { type ExplainResult, explain, explanationPage, explanationPdf, type Puzzle } from "../../nonogram/index.js";
import { conclusionOf, printGrid, replay, TECHNIQUE_NAMES } from "../../nonogram/internal.js";
import { exitCodeOf } from "../exit-code.js";
import { printable } from "../terminal.js";
import type { Verb } from "../verb.js";
import { diagnoseAdvice } from "./advice.js";
import { NONOGRAM_FILES } from "./input.js";
import { lineChange, MARKS_KEY } from "./step-text.js";

export const verb: Verb<Puzzle, ExplainResult> = {
  input: NONOGRAM_FILES,
  searches: true,
  examples: [
    ["puzzle.non", "Every step, with its reason"],
    ["puzzle.non -o steps.html", "The same as a page with diagrams; or steps.pdf"],
  ],
  run: explain,
  exitCode: (result) => exitCodeOf(result, result.verdict === "unique"),
  text({ source, subject, result, style }) {
    if (result.verdict === "none") return conclusionOf(result) + diagnoseAdvice(result.verdict, source);
    const steps = Array.from(replay(subject, result.steps), ({ step, before, after }, index) => {
      const heading = style("bold", `${index + 1}. ${capitalized(TECHNIQUE_NAMES[step.technique])}.`);
      const change = step.earliest ? lineChange(subject, step.line, before, after, style) : [];
      return [`${heading} ${printable(step.text)}`, ...change].join("\n    ");
    });
    return [`(${MARKS_KEY})`, ...steps, "", conclusionOf(result), printGrid(subject, result.grid)].join("\n");
  },
  outputs: {
    ".html": { render: ({ subject, result, options }) => explanationPage(subject, result, options) },
    ".pdf": {
      render: ({ subject, result, options, warn }) => explanationPdf(subject, result, { ...options, onWarning: warn }),
      isBinary: true,
    },
  },
};
