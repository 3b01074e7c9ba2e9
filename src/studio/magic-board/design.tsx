import { FilePlus, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { filledGrid, isRectangle, resized } from "../../board/grid/grids.js";
import type { Board, Puzzle } from "../../magic-board/index.js";
import { DIAMOND, EMPTY } from "../../magic-board/internal.js";
import { TOOL_CONTROLS, usePainting } from "../board/painting.js";
import type { ScreenProps, View } from "../shell/family.js";
import { canonical, savedAs } from "../shell/saves.js";
import { useAnswer } from "../shell/tasks.js";
import { Button, Checkbox } from "../ui/controls.js";
import { NoteField, resize, SizeFields } from "../ui/design-fields.js";
import { AnswerView, Card, ScreenLayout, Section } from "../ui/layout.js";
import { DiamondBoard } from "./diamond-board.js";
import { type Shown, shownSolution } from "./showing.js";
import { checkedPuzzle, solver } from "./solver.js";
import { summarizeBoard } from "./summary.js";
import { describePuzzle } from "./words.js";

/** Unlike a puzzle, a design may have no diamond yet. */
const DESIGN = v.object({
  title: v.optional(v.string()),
  board: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/^[#.]+$/))),
    v.check((rows) => isRectangle(rows)),
  ),
});
const [FIRST_SIDE, LARGEST_SIDE] = [8, 2000];
const BLANK: Shown = { strokes: [], finding: { tone: "plain", title: "An empty board", text: "Put diamonds on it." } };

export const design: View<Puzzle, Puzzle> = {
  id: "design",
  name: "Design",
  controls: TOOL_CONTROLS,
  start: async () => ({ board: filledGrid(FIRST_SIDE, FIRST_SIDE, EMPTY) }),
  restore: async (_, saved) => savedAs(DESIGN, saved),
  fromPuzzle: checkedPuzzle,
  identityOf: canonical,
  toPuzzle: checkedPuzzle,
  describe: describePuzzle,
  summarize: summarizeBoard,
  Screen,
};

function Screen({ work, studio }: ScreenProps<Puzzle>): VNode {
  const { board } = work.state;
  const [width, height] = [board[0].length, board.length];
  const [showsPath, setShowsPath] = useState(true);
  const setBoard = (changed: Board): void => work.change({ ...work.state, board: changed });
  const { shown, tools, input } = usePainting(board, DIAMOND, EMPTY, setBoard);
  const answer = useAnswer(
    "Solving",
    async (job) =>
      board.some((row) => row.includes(DIAMOND)) ? shownSolution(await solver.call(job, "solve", { board })) : BLANK,
    [board],
  );
  const { strokes, lock } = (shown === board && showsPath && answer.value) || BLANK;
  const stage = (
    <DiamondBoard
      label="Board. Arrows move, Space places a diamond and X removes it."
      board={shown}
      strokes={strokes}
      lock={lock}
      {...input}
    />
  );
  return (
    <ScreenLayout stage={stage} tools={tools}>
      <h1 class="unseen">Design a Magic Board</h1>
      <AnswerView label="Verdict" answer={answer}>
        {({ finding }) => <Card {...finding} />}
      </AnswerView>
      <Checkbox label="Show the answer on the board" value={showsPath} onChange={setShowsPath} />
      <Section title="Board">
        <div class="row fields">
          <SizeFields
            grid={board}
            max={LARGEST_SIDE}
            onResize={(...size) =>
              resize(work, (original) => ({ ...original, board: resized(original.board, ...size, EMPTY) }))
            }
          />
          <NoteField work={work} note="title" />
        </div>
      </Section>
      <div class="row">
        <Button
          icon={FilePlus}
          label="New"
          onClick={() => work.startAnother({ board: filledGrid(width, height, EMPTY) })}
        />
        <Button icon={Play} label="Play it" onClick={() => studio.sendTo("play")} />
      </div>
    </ScreenLayout>
  );
}
