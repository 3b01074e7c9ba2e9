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
import type { Finding } from "./finding.js";
import type { LineView } from "./line-view.js";
import type { Technique } from "./step.js";

type LineTechnique = readonly [name: Technique, find: (view: LineView) => Finding[], arguesFrom: "packed" | "pinned"];

/** The named techniques within one line, in the order in which they are tried, and the limits that each argues from. */
export const LINE_TECHNIQUES: readonly LineTechnique[] = [
  ["empty-line", emptyLine, "packed"],
  ["full-line", fullLine, "packed"],
  ["finished-line", finishedLine, "pinned"],
  ["overlap", overlap, "packed"],
  ["punctuating", punctuating, "pinned"],
  ["simple-spaces", simpleSpaces, "pinned"],
  ["glue", glue, "pinned"],
  ["forcing", (view) => [...forcedBlocks(view), ...forcedBlanks(view)], "pinned"],
  ["joining", joining, "pinned"],
  ["splitting", splitting, "pinned"],
  ["mercury", mercury, "pinned"],
  ["color-logic", colorLogic, "pinned"],
];
