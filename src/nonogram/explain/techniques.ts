import {
  colorLogic,
  emptyLine,
  finishedLine,
  forcedBlanks,
  mercury,
  punctuating,
  simpleSpaces,
  splitting,
} from "./blanking.js";
import { forcedBlocks, fullLine, glue, joining, overlap } from "./filling.js";
import type { LineTechnique } from "./finding.js";
import type { Technique } from "./step.js";

/** The named techniques within one line, in the order in which they are tried. */
export const LINE_TECHNIQUES: readonly (readonly [Technique, LineTechnique])[] = [
  ["empty-line", emptyLine],
  ["full-line", fullLine],
  ["finished-line", finishedLine],
  ["overlap", overlap],
  ["punctuating", punctuating],
  ["simple-spaces", simpleSpaces],
  ["glue", glue],
  ["forcing", { limits: (view) => view.pinned, find: (view) => [...forcedBlocks(view), ...forcedBlanks(view)] }],
  ["joining", joining],
  ["splitting", splitting],
  ["mercury", mercury],
  ["color-logic", colorLogic],
];
