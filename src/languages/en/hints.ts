import { capitalized, counted, withCommas } from "../../core/words.js";
import type { HintWords } from "../catalogue.js";
import { asSentences } from "../grammar.js";
import type { CluedLine, Places, Value } from "../why.js";
import {
  anyOf,
  cannot,
  cellIs,
  cellName,
  cellNames,
  cells,
  lineName,
  state,
  stated,
  the,
  valueName,
} from "./grammar.js";

export const TECHNIQUE_NAMES: HintWords["techniques"] = {
  "empty-line": "empty line",
  "full-line": "full line",
  "finished-line": "finished line",
  overlap: "overlap",
  punctuating: "punctuating",
  "simple-spaces": "simple spaces",
  glue: "glue",
  forcing: "forcing",
  joining: "joining",
  splitting: "splitting",
  mercury: "mercury",
  "color-logic": "colour logic",
  "line-logic": "line logic",
  "edge-logic": "edge logic",
  "two-way": "two-way logic",
  contradiction: "contradiction",
  search: "search",
};

const withClue = (line: CluedLine): string => `${lineName(line)} (clue ${line.clue})`;
const inRest = (within?: Places): string => (within ? ` in what is left (${cells(within)})` : "");
const inColor = (color?: Value): string =>
  typeof color !== "object" ? "" : color.symbol === "#" ? " in black" : ` in colour "${color.symbol}"`;

export const hints: HintWords = {
  space: " ",
  techniques: TECHNIQUE_NAMES,
  findings: {
    "empty-line": () => "the clue is 0, so every cell is blank",
    "block-fills-line": ({ block, kind }) => `${the(block)} fills the whole ${kind}`,
    "blocks-fill-line": ({ length, hasGaps }) =>
      `the blocks${hasGaps ? ", with the blanks that they need between them," : ""} take up all ${length} cells, so there is only one way to place them`,
    "finished-line": ({ blocks }) =>
      `${blocks > 1 ? "all the blocks are" : "the block is"} complete, so the other cells are blank`,
    overlap: ({ block, within, covers }) => `wherever ${the(block)} goes${inRest(within)}, it covers ${cells(covers)}`,
    "only-place": ({ block, within, covers }) =>
      `${the(block)} has only one place${inRest(within)}, so it covers ${cells(covers)}`,
    complete: ({ blocks, run, fact }) =>
      blocks.length === 1
        ? `${the(blocks[0])} is complete at ${cells(run)}, so ${stated([fact])}`
        : `the block at ${cells(run)} is complete, whether it is ${anyOf(blocks)}, so ${stated([fact])}`,
    "out-of-reach": ({ limits, fact }) =>
      `${limits.map(({ block, limit }) => `${the(block)} ${cannot(limit)}`).join(", and ")}, so ${stated([fact])}`,
    glue: ({ block, run, limit, covers }) =>
      `only ${the(block)} can hold ${cells(run)}, and it ${cannot(limit)}, so it also covers ${cells(covers)}`,
    "glue-of-any": ({ blocks, run, shortest, limit, covers }) =>
      `the block at ${cells(run)} is ${anyOf(blocks)}, at least ${shortest} long, and ${cannot(limit)}, so it also covers ${cells(covers)}`,
    squeezed: ({ block, start, end, covers }) =>
      `${the(block)} ${cannot(start)} and ${cannot(end)}, so it covers ${cells(covers)}`,
    "small-gap": ({ gap, blocks, hasOthers }) =>
      `the gap at ${cells(gap)} is too small for ${anyOf(blocks)}${hasOthers ? ", and no other block can get there" : ""}, so it is blank`,
    joining: ({ block, run, next, covers }) =>
      `only ${the(block)} can hold ${cells(run)}, and only it can hold ${cells(next)}, so it also covers ${cells(covers)}`,
    splitting: ({ joined, fact }) =>
      `filling ${cells(fact.places)} would make a run of ${joined}, and no block that long can lie there, so it is ${state(fact)}`,
    mercury: ({ at, side, blocks, touched }) =>
      `${cells(at)} could only be the ${side} of ${anyOf(blocks)}, which would then run into ${touched ? cells(touched) : "a filled cell"} and be too long, so it is blank`,
    "color-absent": ({ color }) => `the clue has no ${valueName(color)}, so none of its cells is ${valueName(color)}`,
    "color-out-of-reach": ({ color, places }) =>
      `no ${valueName(color)} block can reach ${cells(places)} and fit there`,
    "with-crossing-clues": ({ facts }) => `with what the crossing clues have ruled out, ${stated(facts)}`,
    "try-placements": () => "try each way to place the blocks around what is marked",
    "in-all-placements": ({ facts }) => `in all of them, ${stated(facts)}`,
  },
  lineStep: (line, [first, ...others]) => asSentences([`${lineName(line)}: ${first}`, ...others]),
  trial: ({ assumption, chain, contradiction }, isFirst) =>
    asSentences([
      `suppose ${isFirst ? "" : "instead "}${cellIs(assumption)}`,
      ...chain.map(({ line, facts }, link) => `${link === 0 ? "then " : ""}in ${withClue(line)}, ${stated(facts)}`),
      ...(contradiction ? [`now ${withClue(contradiction)} cannot be completed`] : []),
    ]),
  afterTrials: (conclusion, isTwoWay) => `${isTwoWay ? "Either way," : "So"} ${cellIs(conclusion)}.`,
  search: (conclusion) =>
    `No line and no single assumption settles a cell here. A computer search shows that ${cellIs(conclusion)} in every solution.`,
  lookAt: (place) => `Look at ${"kind" in place ? lineName(place) : cellName(place)}.`,
  use: (technique) => `Use ${TECHNIQUE_NAMES[technique]}.`,
  noTechnique: "No technique helps here.",
  settledInLine: (line, facts) => `In ${lineName(line)}, ${stated(facts)}.`,
  settledCell: (fact) => asSentences([cellIs(fact)]),
  endings: {
    solved: () => "The picture fits every clue. The puzzle is solved.",
    ambiguous: (open) =>
      `The clues do not decide the ${counted(open.count, "cell")} that are left: more than one solution fits your marks. Choose any, at ${cellNames(open)}.`,
    "partly-ambiguous": (open) =>
      `More than one solution fits your marks, and no next step was found. Choose any, at ${cellNames(open)}.`,
    "wrong-marks": (marks) => `${counted(marks.count, "mark is", "marks are")} wrong: ${cellNames(marks)}.`,
    "clashing-marks": (marks) =>
      `Each mark could be right alone, but no solution has them all. The others fit together without ${cellNames(marks)}.`,
    explained: ({ steps }) => `Solved in ${counted(steps, "step")}.`,
    "several-solutions": () =>
      "The puzzle has more than one solution, and they differ in every cell that is still open.",
  },
  noSolution: "The clues have no solution.",
  unfinished: "The explanation stops here.",
  obstacles: {
    "clue-too-long": ({ line, needed, available }) =>
      `${capitalized(lineName(line))} has ${counted(available, "cell")}, but its clue ${line.clue} needs ${withCommas(needed)}.`,
    "totals-differ": ({ color, rows, columns }) =>
      `The row clues fill ${counted(rows, "cell")}${inColor(color)}, but the column clues fill ${withCommas(columns)}.`,
    "line-contradiction": ({ line, cells }) =>
      `${capitalized(lineName(line))} is where line logic breaks down: its clue ${line.clue} does not fit ${cells}`,
    "search-exhausted": () =>
      "No single line is at fault, but every way of going on from what line logic gives ends in a contradiction.",
    timeout: ({ seconds }) => `The time limit of ${seconds} s ran out.`,
    "work-limit": ({ limit }) => `The work limit of ${withCommas(limit)} ran out.`,
    "memory-limit": () => "The search would need more memory than it may use.",
    stopped: () => "The search was stopped.",
  },
};
