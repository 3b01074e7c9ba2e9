// Hints by degrees, and the check for mistakes: what is said at each degree, and what is drawn.
import { withValues } from "../../core/grid/with-values.js";
import type { BoardWords, Catalogue } from "../../languages/catalogue.js";
import { type Grid, type Hint, inWords, type Mark, type Move, type Puzzle } from "../../nonogram/index.js";
import { DEGREES, OPEN } from "../../nonogram/internal.js";
import { isSameCell } from "../grid/camera.js";
import type { Look } from "./look.js";
import { paintOutcome, paintReason, paintSmallMarks } from "./paint-step.js";
import type { Decoration } from "./scene.js";

/** From 0, a degree is an index into `DEGREES`. */
export const [CHECK_ONLY, TECHNIQUE, REASON, CELLS] = [-1, 1, 2, 3];

export interface Advice {
  /** What it was given for. */
  readonly marks: Grid;
  readonly hint: Hint;
  readonly degree: number;
  /** The words for mistakes name each of them, so once one is mended they have to be asked for again. */
  readonly isOutdated?: boolean;
}

/** Advice in words. */
export interface AdviceCard {
  readonly tone: "good" | "bad" | "doubtful" | "plain";
  readonly title: string;
  readonly text?: string;
  readonly remedy?: { readonly label: string; readonly move: Move };
}

/** Advice stays while the player follows it a cell at a time, and goes with the last cell or with any other change. */
export function followed(advice: Advice, marks: Grid): Advice | undefined {
  if (advice.marks === marks) return advice;
  const { hint } = advice;
  const isMistake = hint.kind === "mistake";
  const valueAt = (grid: Grid, { row, column }: Mark): string => grid[row][column];
  const isLeft = (cell: Mark): boolean => valueAt(marks, cell) === valueAt(advice.marks, cell);
  const [left, done] = [hint.cells.filter(isLeft), hint.cells.filter((cell) => !isLeft(cell))];
  const expected = withValues(advice.marks, isMistake ? opened(done) : done);
  if (left.length === 0 || String(expected) !== String(marks)) return undefined;
  return { ...advice, marks, hint: { ...hint, cells: left }, isOutdated: isMistake };
}

export function cardOf({ hint, degree, isOutdated }: Advice, language: Catalogue): AdviceCard {
  const words = language.board;
  const say = (wanted = REASON): string => inWords(hint.why, language, DEGREES[wanted]);
  if (hint.kind === "solved") return { tone: "good", title: words.nothingLeft };
  if (hint.kind === "mistake" && hint.reason) return { tone: "bad", title: words.puzzleAtFault, text: say() };
  if (hint.kind === "mistake") {
    const count = hint.cells.length;
    const remedy = { label: words.takeBack(count), move: { cells: opened(hint.cells) } };
    return { tone: "bad", title: words.mistakes(count), text: isOutdated ? undefined : say(), remedy };
  }
  if (degree === CHECK_ONLY) return { tone: "good", title: words.noMistakes };
  if (hint.kind !== "step") return { tone: "doubtful", title: words.yourChoice, text: say() };
  return {
    tone: "plain",
    title: degree >= TECHNIQUE ? say(0) + language.hints.space + say(TECHNIQUE) : say(0),
    text: degree >= REASON ? say(degree) : undefined,
  };
}

export function decorationOf({ hint, degree }: Advice, puzzle: Puzzle, look: Look, words: BoardWords): Decoration {
  if (hint.kind === "solved" || (degree === CHECK_ONLY && hint.kind !== "mistake")) return {};
  if (hint.kind !== "step") {
    const isMistake = hint.kind === "mistake";
    const remark = isMistake ? words.wrong : words.undecided;
    return {
      focus: hint.cells[0],
      remark: (cell) => (hint.cells.some((other) => isSameCell(cell, other)) ? remark : undefined),
      overlay: (frame) => {
        for (const cell of hint.cells)
          frame.flag(frame.inks[isMistake ? "fault" : "hint"], cell, isMistake ? "!" : "?");
      },
    };
  }
  const { line, blocks, cells, trials } = hint;
  const broken = degree >= REASON && trials?.[0].contradiction;
  return {
    focus: degree === CELLS ? cells[0] : (trials?.[0].assumption ?? { [line.kind]: line.index }),
    flagged: [
      ...(broken ? [{ line: broken, tone: "fault" } as const] : []),
      { line, tone: "hint", blocks: degree >= TECHNIQUE ? blocks : [] },
    ],
    overlay: (frame) => {
      if (trials && degree < REASON) paintOutcome(frame, [trials[0].assumption]);
      if (degree === REASON) paintReason(frame, puzzle, look, hint);
      if (degree !== CELLS) return;
      paintSmallMarks(frame, look, cells, frame.inks.ink);
      paintOutcome(frame, cells);
    },
  };
}

function opened(cells: readonly Mark[]): Mark[] {
  return cells.map((cell) => ({ ...cell, value: OPEN }));
}
