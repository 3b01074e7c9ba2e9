import type { Verb } from "./verb.js";

interface Family {
  readonly summary: string;
  /** A verb is loaded only when it runs, or when its help is asked for. */
  readonly verbs: Readonly<Record<string, { readonly summary: string; load(): Promise<{ verb: Verb }> }>>;
}

export const FAMILIES: Readonly<Record<string, Family>> = {
  nonogram: {
    summary: "find the picture from the runs of filled cells in its rows and columns",
    verbs: {
      solve: { summary: "find a solution", load: () => import("./nonogram/solve.js") },
      check: { summary: "decide whether there is exactly one solution", load: () => import("./nonogram/check.js") },
      count: { summary: "count the solutions", load: () => import("./nonogram/count.js") },
      hint: { summary: "show a mistake, or the easiest next step", load: () => import("./nonogram/hint.js") },
      explain: { summary: "show every step to the picture", load: () => import("./nonogram/explain.js") },
      grade: { summary: "say how hard a puzzle is", load: () => import("./nonogram/grade.js") },
      generate: { summary: "make new puzzles of a size and grade", load: () => import("./nonogram/generate.js") },
      pictures: { summary: "write the ready-made picture puzzles", load: () => import("./nonogram/pictures.js") },
      make: { summary: "make a fair puzzle from a picture", load: () => import("./nonogram/make.js") },
      scan: { summary: "read a puzzle from a photo or a screenshot", load: () => import("./nonogram/scan.js") },
      repair: { summary: "change a few cells so that a picture is fair", load: () => import("./nonogram/repair.js") },
      draw: { summary: "draw a puzzle or its picture", load: () => import("./nonogram/draw.js") },
      book: { summary: "make a book to print", load: () => import("./nonogram/book.js") },
      diagnose: { summary: "find the mistyped clue", load: () => import("./nonogram/diagnose.js") },
      verify: { summary: "check an answer against the clues", load: () => import("./nonogram/verify.js") },
      convert: { summary: "write puzzles in another format", load: () => import("./nonogram/convert.js") },
    },
  },
  "magic-board": {
    summary: "take every diamond, moving along a row and a column in turn",
    verbs: {
      solve: { summary: "unlock a board, or show why it cannot be done", load: () => import("./magic-board/solve.js") },
      strokes: {
        summary: "take every diamond in the fewest sequences",
        load: () => import("./magic-board/strokes.js"),
      },
      hint: { summary: "show the safe next diamonds, or the wrong step", load: () => import("./magic-board/hint.js") },
      verify: { summary: "check a sequence against the rules", load: () => import("./magic-board/verify.js") },
      generate: { summary: "make boards that can be unlocked", load: () => import("./magic-board/generate.js") },
      draw: { summary: "draw a board and its path", load: () => import("./magic-board/draw.js") },
    },
  },
  interlock: {
    summary: "slide interlocked pieces apart, flat or solid",
    verbs: {
      solve: { summary: "take an assembly apart, or show what holds it", load: () => import("./interlock/solve.js") },
      assemble: { summary: "find every way that the pieces fit", load: () => import("./interlock/assemble.js") },
      verify: { summary: "replay a plan, and name the first collision", load: () => import("./interlock/verify.js") },
      generate: { summary: "make puzzles that come apart at a level", load: () => import("./interlock/generate.js") },
      draw: { summary: "draw the steps of a plan", load: () => import("./interlock/draw.js") },
      convert: { summary: "write files for a 3D printer or BurrTools", load: () => import("./interlock/convert.js") },
    },
  },
};

export async function loadVerb(family: string, verb: string): Promise<Verb> {
  return (await FAMILIES[family].verbs[verb].load()).verb;
}
