// Hints by degrees, and the check for mistakes.

import { Lightbulb, SearchCheck } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isSameCell } from "../../../board/grid/camera.js";
import { painted } from "../../../board/grid/grids.js";
import type { Look } from "../../../board/play/look.js";
import { paintOutcome, paintReason, paintSmallMarks } from "../../../board/play/paint-step.js";
import { withValues } from "../../../core/grid/with-values.js";
import type { Grid, Hint, Mark, Puzzle } from "../../../nonogram/index.js";
import { DEGREES, OPEN } from "../../../nonogram/internal.js";
import { useTask } from "../../shell/tasks.js";
import { Button, LoneButton } from "../../ui/controls.js";
import { Card } from "../../ui/layout.js";
import type { Decoration } from "../nonogram-board.js";
import { solver } from "../solver.js";

const NEXT_DEGREE = ["Which technique?", "Why?", "Show the cells", "Mark them"];
const [CHECK_ONLY, TECHNIQUE, REASON, CELLS] = [-1, 1, 2, 3];

interface Advice {
  /** What it was given for. */
  readonly puzzle: Puzzle;
  readonly marks: Grid;
  readonly hint: Hint;
  readonly degree: number;
}

export function useAdvice(
  puzzle: Puzzle,
  look: Look,
  marks: Grid,
  onMarks: (marks: Grid) => void,
): { decoration: Decoration; panel: VNode; shortcuts: Record<string, () => void> } {
  const [given, setGiven] = useState<Advice | undefined>(undefined);
  const [isThinking, run] = useTask("Thinking", "There is no hint");
  const advice = useMemo(() => (given?.puzzle === puzzle ? followed(given, marks) : undefined), [given, puzzle, marks]);
  const hint = advice?.hint;
  const degree = hint?.kind === "step" ? (advice?.degree ?? CHECK_ONLY) : CHECK_ONLY;
  const fetchHint = (wanted: number): void =>
    run(async (job) =>
      setGiven({ puzzle, marks, degree: wanted, hint: await solver.call(job, "hint", puzzle, marks) }),
    );
  const ask = (wanted: number): void => {
    if (advice) setGiven({ ...advice, degree: wanted });
    else if (!isThinking) fetchHint(wanted);
  };
  useEffect(() => {
    if (hint?.kind === "mistake" && hint.text === "") fetchHint(CHECK_ONLY);
  }, [advice]);
  const goOn = (): void => (hint && degree === CELLS ? onMarks(withValues(marks, hint.cells)) : ask(degree + 1));
  const check = (): void => ask(CHECK_ONLY);
  const panel = (
    <>
      <div class="row">
        <Button look="primary" icon={Lightbulb} label={NEXT_DEGREE[degree] ?? "Hint"} shortcut="H" onClick={goOn} />
        <Button icon={SearchCheck} label="Check" shortcut="C" onClick={check} />
      </div>
      <div class="answer" role="status" aria-label="Advice">
        {advice && <AdviceCard advice={advice} onMarks={onMarks} />}
      </div>
    </>
  );
  return { decoration: advice ? decorationOf(advice, look) : {}, panel, shortcuts: { h: goOn, c: check } };
}

/** Advice stays while the player follows it a cell at a time, and goes with the last cell or with any other change. */
function followed(advice: Advice, marks: Grid): Advice | undefined {
  if (advice.marks === marks) return advice;
  const { hint } = advice;
  const valueAt = (grid: Grid, { row, column }: Mark): string => grid[row][column];
  const left = hint.cells.filter((cell) => valueAt(marks, cell) === valueAt(advice.marks, cell));
  const done = hint.cells
    .filter((cell) => !left.includes(cell))
    .map((cell) => (hint.kind === "mistake" ? { ...cell, value: OPEN } : cell));
  const isFollowed = left.length > 0 && String(withValues(advice.marks, done)) === String(marks);
  // The words for mistakes name each of them, so they have to be asked for again.
  const text = hint.kind === "mistake" ? "" : hint.text;
  return isFollowed ? { ...advice, marks, hint: { ...hint, cells: left, text } } : undefined;
}

function AdviceCard({
  advice: { hint, degree, marks },
  onMarks,
}: {
  readonly advice: Advice;
  onMarks(marks: Grid): void;
}): VNode {
  if (hint.kind === "solved") return <Card tone="good" title="Nothing is left to do" />;
  if (hint.kind === "mistake" && hint.reason)
    return <Card tone="bad" title="The puzzle is at fault" text={hint.text} />;
  if (hint.kind === "mistake") {
    return (
      <Card tone="bad" title={hint.cells.length === 1 ? "A mistake" : "Mistakes"} text={hint.text}>
        <LoneButton
          label={hint.cells.length === 1 ? "Take it back" : "Take them back"}
          onClick={() => onMarks(painted(marks, hint.cells, OPEN))}
        />
      </Card>
    );
  }
  if (degree === CHECK_ONLY) return <Card tone="good" title="No mistakes so far" />;
  if (hint.kind !== "step") return <Card tone="doubtful" title="The choice is yours" text={hint.text} />;
  const { line, technique } = hint.degrees;
  return (
    <Card
      tone="plain"
      title={degree >= TECHNIQUE ? `${line} ${technique}` : line}
      text={degree >= REASON ? hint.degrees[DEGREES[degree]] : undefined}
    />
  );
}

function decorationOf({ puzzle, hint, degree }: Advice, look: Look): Decoration {
  if (hint.kind === "solved" || (degree === CHECK_ONLY && hint.kind !== "mistake")) return {};
  if (hint.kind !== "step") {
    const isMistake = hint.kind === "mistake";
    return {
      focus: hint.cells[0],
      remark: (cell) =>
        hint.cells.some((other) => isSameCell(cell, other)) ? (isMistake ? "wrong" : "undecided") : undefined,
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
