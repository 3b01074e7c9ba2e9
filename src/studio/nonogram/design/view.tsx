import { FilePlus, ImagePlus, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { lookOf } from "../../../board/play/look.js";
import en from "../../../languages/en/index.js";
import type { Puzzle } from "../../../nonogram/index.js";
import { BACKGROUND, cluesOf } from "../../../nonogram/internal.js";
import { TOOL_CONTROLS, usePainting } from "../../board/painting.js";
import type { ScreenProps, View } from "../../shell/family.js";
import { canonical, damagedSave } from "../../shell/saves.js";
import { Button, Checkbox, FileButton } from "../../ui/controls.js";
import { ScreenLayout } from "../../ui/layout.js";
import { ColorPicker } from "../color-picker.js";
import { useCreditsInBook } from "../export/book.js";
import { NonogramBoard } from "../nonogram-board.js";
import { checkedPuzzle, solver } from "../solver.js";
import { summarizePuzzle } from "../summary.js";
import { useAssessment } from "./assessment.js";
import { blankDrawing, type Drawing, drawingOf, paletteSymbols, withGoal } from "./drawing.js";
import { DOUBT_NAMES, doubtAt, paintDoubts, paintFixes } from "./overlay.js";
import { Settings } from "./settings.js";
import { Fixes, Verdict } from "./verdict.js";

const FIRST_SIDE = 15;
/** Up to this side, a grid scrolls rather than shrink until its clues are gone. */
const [LARGEST_WITH_CLUES, SMALLEST_CELL] = [30, 11];

export const design: View<Puzzle, Drawing> = {
  id: "design",
  name: "Design",
  controls: [...TOOL_CONTROLS, ["1 to 9", "Pick a colour"]],
  start: async () => blankDrawing(FIRST_SIDE, FIRST_SIDE),
  async restore(job, saved) {
    const puzzle = await checkedPuzzle(job, saved);
    if (!puzzle.goal) throw damagedSave();
    return drawingOf(puzzle, puzzle.goal);
  },
  async fromPuzzle(job, opened) {
    const puzzle = await checkedPuzzle(job, opened);
    return drawingOf(puzzle, await solver.call(job, "pictureOf", puzzle));
  },
  identityOf: canonical,
  toPuzzle: checkedPuzzle,
  describe: ({ title, goal }) => `${title || "Untitled"}, ${goal[0].length} × ${goal.length}`,
  summarize: async (job, drawing) => summarizePuzzle(job, await checkedPuzzle(job, drawing), drawing.goal),
  Screen,
};

function Screen({ work, studio, openFile }: ScreenProps<Drawing>): VNode {
  const drawing = work.state;
  const { goal } = drawing;
  const [picked, setPicked] = useState("");
  const [showsOverlay, setShowsOverlay] = useState(true);
  const puzzle = useMemo(() => ({ ...drawing, ...cluesOf(goal) }), [drawing]);
  useCreditsInBook(puzzle, work.present.id);
  const look = useMemo(() => lookOf(puzzle, paletteSymbols(drawing)), [puzzle]);
  const color = look.symbols.includes(picked) ? picked : look.symbols[0];
  const assessment = useAssessment(drawing);
  const { survey, checked, varies, fixes } = assessment;
  const byLines = survey.value?.byLines;
  const doubts = showsOverlay &&
    byLines?.length === goal.length && { byLines, varies, isComplete: checked.value?.certain !== undefined };
  const isBlank = puzzle.rows.every((clue) => clue.length === 0);
  const painting = usePainting(goal, color, BACKGROUND, (painted) => work.change(withGoal(work.state, painted)));
  const pickColor = (symbol: string): void => {
    setPicked(symbol);
    painting.putEraserDown();
  };
  const board = (
    <NonogramBoard
      language={en}
      label="Picture. Arrows move, Space paints and X erases."
      isPicture
      puzzle={puzzle}
      look={look}
      cells={painting.shown}
      isEdited
      smallestCell={Math.max(goal.length, goal[0].length) <= LARGEST_WITH_CLUES ? SMALLEST_CELL : undefined}
      overlay={(frame) => {
        if (doubts) paintDoubts(frame, doubts);
        if (doubts && painting.shown === goal) paintFixes(frame, fixes);
      }}
      remark={(cell) => {
        const doubt = doubts && doubtAt(doubts, cell);
        return doubt ? DOUBT_NAMES[doubt] : undefined;
      }}
      {...painting.input}
    />
  );
  const tools = (
    <>
      {painting.tools}
      <ColorPicker words={en.board} puzzle={puzzle} look={look} value={color} onChange={pickColor} />
    </>
  );
  return (
    <ScreenLayout stage={board} tools={tools}>
      <h1 class="unseen">Design a nonogram</h1>
      <Verdict assessment={assessment} isBlank={isBlank} />
      {Boolean(survey.latest?.openCells) && (
        <>
          <Checkbox label="Mark doubtful cells on the grid" value={showsOverlay} onChange={setShowsOverlay} />
          <Fixes work={work} assessment={assessment} />
        </>
      )}
      <Settings work={work} look={look} color={color} onColor={pickColor} />
      <div class="row">
        <Button
          icon={FilePlus}
          label="New"
          onClick={() => work.startAnother(blankDrawing(goal[0].length, goal.length))}
        />
        <FileButton icon={ImagePlus} label="Picture" accept="image/*" onFiles={([file]) => openFile(file)} />
        <Button icon={Play} label="Play it" isDisabled={isBlank} onClick={() => studio.sendTo("play")} />
      </div>
    </ScreenLayout>
  );
}
