import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { lookOf } from "../../../board/play/look.js";
import { fits, noMarks, type Position } from "../../../board/play/position.js";
import type { CheckResult, Puzzle } from "../../../nonogram/index.js";
import { Switch } from "../../ui/controls.js";
import { ScreenLayout } from "../../ui/layout.js";
import { LanguagePicker, language } from "../language.js";
import { NonogramBoard } from "../nonogram-board.js";
import { useMarking } from "../play/marking.js";
import type { Review } from "./review.js";
import { useWalkthrough } from "./walkthrough.js";

const MODES = [
  { value: "hint", label: "Hint" },
  { value: "steps", label: "Steps" },
  { value: "answer", label: "Answer" },
] as const;

interface WorkingsProps {
  /** As much of it as can be read. */
  readonly puzzle: Puzzle;
  readonly review: Review;
  readonly marks?: Position;
  /** The fields for the clues. */
  readonly children: ComponentChildren;
  onMarks(marks: Position): void;
}

/** The grid for typed clues, and once they have a solution, three ways to it. */
export function Workings({ puzzle, review, marks, children, onMarks }: WorkingsProps): VNode {
  const [wantedMode, setMode] = useState<(typeof MODES)[number]["value"]>("hint");
  const [isTyping, setTyping] = useState(true);
  const { solution } = review;
  const mode = solution && wantedMode;
  const look = useMemo(() => lookOf(puzzle), [puzzle]);
  const blank = useMemo(() => noMarks(puzzle), [puzzle]);
  const isUsable = marks && fits(marks.marks, puzzle, look.symbols) && fits(marks.pencil, puzzle, look.symbols);
  const marking = useMarking(puzzle, look, isUsable ? marks : blank, onMarks, mode === "hint");
  const walkthrough = useWalkthrough(puzzle, look, mode === "steps");
  const answer = useAnswerShown(solution);
  const board = { label: language.value.board.fixedGridLabel, language: language.value, puzzle, look };
  const stages = {
    hint: marking.board,
    steps: <NonogramBoard {...board} {...walkthrough.decoration} cells={walkthrough.cells} />,
    answer: <NonogramBoard {...board} isPicture cells={answer.grid ?? blank.marks} />,
  };
  const flagged = review.marked
    .filter(({ kind, index }) => index < puzzle[`${kind}s`].length)
    .map((line) => ({ line, tone: "fault" }) as const);
  const hintPanel = (
    <div class="advice">
      <p class="quiet about">Mark on the grid what you have so far.</p>
      {marking.panel}
    </div>
  );
  return (
    <ScreenLayout
      stage={mode ? stages[mode] : <NonogramBoard {...board} cells={blank.marks} flagged={flagged} />}
      tools={mode === "hint" && marking.tools}
      form={{ label: "Clues", fields: children, isInFront: isTyping, setInFront: setTyping }}
    >
      <div class={mode && !isTyping ? "spare" : undefined}>{review.card}</div>
      {mode && (
        // After the click has had its effect, which drawing the page again would undo.
        <div class="stack" onClickCapture={() => setTimeout(() => setTyping(false))}>
          <Switch label="Help with it" options={MODES} value={mode} onChange={setMode} />
          {{ hint: hintPanel, steps: walkthrough.panel, answer: answer.panel }[mode]}
        </div>
      )}
      {mode && (
        <div class="panel-foot">
          <LanguagePicker />
        </div>
      )}
    </ScreenLayout>
  );
}

function useAnswerShown(checked: CheckResult | undefined): { grid?: readonly string[]; panel?: VNode } {
  const [index, setIndex] = useState(0);
  const solutions = checked?.solutions ?? [];
  if (solutions.length < 2) return { grid: solutions[0] };
  const options = ["One solution", "Another"].map((label, value) => ({ label, value }));
  return {
    grid: solutions[index],
    panel: <Switch label="Solution" options={options} value={index} onChange={setIndex} />,
  };
}
