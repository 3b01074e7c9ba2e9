// The solver's answer, played a diamond at a time.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../core/words.js";
import type { LockedReason, Puzzle, Sequence, SolveResult, StrokesResult } from "../../magic-board/index.js";
import { useAnswer } from "../shell/tasks.js";
import { AnswerView, Card, type Finding, OnStage } from "../ui/layout.js";
import { usePlayback } from "../ui/playback.js";
import { DiamondBoard } from "./diamond-board.js";
import { solver } from "./solver.js";

export interface Shown {
  readonly finding: Finding;
  readonly strokes: readonly Sequence[];
  readonly lock?: LockedReason;
}

const MS_OF_STEP = 450;

export function shownSolution({ verdict, sequence, reason }: SolveResult): Shown {
  if (sequence)
    return {
      strokes: [sequence],
      finding: { tone: "good", title: "YES", text: `It unlocks in ${counted(sequence.length, "step")}.` },
    };
  if (verdict === "unknown")
    return { strokes: [], finding: { tone: "unknown", title: "Unknown", text: reason?.message } };
  return { strokes: [], lock: reason as LockedReason, finding: { tone: "bad", title: "NO", text: reason?.message } };
}

function shownStrokes({ strokes, reason }: StrokesResult): Shown {
  if (reason) return { strokes, finding: { tone: "unknown", title: "Unknown", text: reason.message } };
  const text = strokes.length === 1 ? "One sequence takes every diamond." : "No fewer sequences take every diamond.";
  return { strokes, finding: { tone: "plain", title: counted(strokes.length, "stroke"), text } };
}

export function Showing({ puzzle, mode }: { readonly puzzle: Puzzle; readonly mode: "solution" | "strokes" }): VNode {
  const answer = useAnswer(
    "Solving",
    async (job) =>
      mode === "solution"
        ? shownSolution(await solver.call(job, "solve", puzzle))
        : shownStrokes(await solver.call(job, "strokes", puzzle)),
    [puzzle, mode],
  );
  const all = answer.value?.strokes;
  const count = all?.reduce((total, { length }) => total + length, 0) ?? 0;
  const { time, controls } = usePlayback(count, () => MS_OF_STEP, all);
  const taken = Math.ceil(time);
  const strokes = useMemo(() => firstSteps(all ?? [], taken), [all, taken]);
  const last = strokes.findLast(({ length }) => length > 0)?.at(-1);
  const stage = (
    <DiamondBoard
      label="Magic Board. Arrows move."
      board={puzzle.board}
      strokes={strokes}
      lock={answer.value?.lock}
      focus={last && { row: last[0], column: last[1] }}
    />
  );
  return (
    <>
      <OnStage>{stage}</OnStage>
      {count > 0 && controls}
      <AnswerView label="Verdict" answer={answer}>
        {({ finding }) => <Card {...finding} />}
      </AnswerView>
    </>
  );
}

/** Strokes that have not begun stay, empty, so that the others keep their letters. */
function firstSteps(strokes: readonly Sequence[], count: number): Sequence[] {
  let left = count;
  return strokes.map((sequence) => {
    const part = sequence.slice(0, left);
    left -= part.length;
    return part;
  });
}
