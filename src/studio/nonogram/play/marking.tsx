import { PencilLine, Square, X } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Cell } from "../../../board/grid/camera.js";
import type { Frame } from "../../../board/grid/frame.js";
import type { Look } from "../../../board/play/look.js";
import { type Drag, inkedIn, type Marks, markingStroke, noMarks } from "../../../board/play/marks.js";
import { paintSmallMarks } from "../../../board/play/paint-step.js";
import { counted } from "../../../core/words.js";
import type { Mark, Puzzle } from "../../../nonogram/index.js";
import { BACKGROUND, OPEN } from "../../../nonogram/internal.js";
import { useShortcuts } from "../../shell/shortcuts.js";
import { useAnswer } from "../../shell/tasks.js";
import { Button, Switch } from "../../ui/controls.js";
import { Card } from "../../ui/layout.js";
import { ColorPicker } from "../color-picker.js";
import { NonogramBoard } from "../nonogram-board.js";
import { solver } from "../solver.js";
import { useAdvice } from "./advice.js";

/** The parts of a screen on which a puzzle is played. */
export interface Marking {
  readonly board: VNode;
  readonly tools: VNode;
  /** For an element of the class `advice`, which gives each part its place. */
  readonly panel: VNode;
  readonly isWon: boolean;
}

const MODES = [
  { value: false, label: "Fill", icon: Square, shortcut: "M" },
  { value: true, label: "Cross", icon: X, shortcut: "M" },
];

/** Fingers and eyes need this much. A larger grid scrolls. */
const SMALLEST_PLAYED_CELL = 13;

export const MARKING_CONTROLS = [
  ["Left button, tap, Space", "Fill a cell, or clear it"],
  ["Right button, long press, X", "Cross a cell out, or clear it"],
  ["Drag, or hold the key and move", "Mark along one line"],
  ["Arrows", "Move the cursor"],
  ["M, P", "Swap fill and cross; pencil marks"],
  ["1 to 9", "Pick a colour"],
  ["H, C", "A hint, and then more of it; check for mistakes"],
] as const;

/** While it is not shown, it takes no keys. */
export function useMarking(
  puzzle: Puzzle,
  look: Look,
  saved: Marks,
  onChange: (marks: Marks) => void,
  isShown = true,
): Marking {
  const [lastDrag, setDrag] = useState<Drag | undefined>(undefined);
  const drag = lastDrag?.before === saved ? lastDrag : undefined;
  const [isCrossing, setCrossing] = useState(false);
  const [isPencil, setPencil] = useState(false);
  const [picked, setPicked] = useState("");
  const color = look.symbols.includes(picked) ? picked : look.symbols[0];
  const judged = useAnswer(
    "Checking",
    async (job) => ({ puzzle, ...(await solver.call(job, "judge", puzzle, saved.marks)) }),
    [puzzle, saved.marks],
  );
  const { isWon = false, finished } = judged.latest?.puzzle === puzzle ? judged.latest : {};
  const { decoration, panel, shortcuts } = useAdvice(puzzle, look, saved.marks, (marks) =>
    onChange({ marks, pencil: saved.pencil }),
  );
  const hasPencil = useMemo(() => saved.pencil.some((row) => /[^?]/.test(row)), [saved.pencil]);
  useShortcuts(
    isShown ? { m: () => setCrossing(!isCrossing), p: () => setPencil(!isPencil), ...(!isWon && shortcuts) } : {},
  );
  const shown = drag ?? saved;
  const remark = (cell: Cell): string | undefined => {
    const [mark, pencil] = [shown.marks, shown.pencil].map((grid) => grid[cell.row][cell.column]);
    if (drag && drag.length > 1) return `a drag of ${counted(drag.length, "cell")}`;
    if (mark === OPEN && pencil !== OPEN) return pencil === BACKGROUND ? "crossed in pencil" : "filled in pencil";
    return (puzzle.givens?.[cell.row][cell.column] ?? OPEN) === OPEN ? decoration.remark?.(cell) : "given";
  };
  const board = (
    <NonogramBoard
      {...decoration}
      label="Nonogram. Arrows move, Space fills and X crosses."
      puzzle={puzzle}
      look={look}
      cells={shown.marks}
      finished={finished}
      isPicture={isWon && !drag}
      smallestCell={SMALLEST_PLAYED_CELL}
      remark={remark}
      overlay={(frame) => {
        if (!isWon) paintSmallMarks(frame, look, pencilMarksIn(frame, shown), frame.inks.accent);
        decoration.overlay?.(frame);
        if (drag && drag.length > 1) paintLength(frame, drag);
      }}
      basis={saved}
      onStroke={(cell, action) => {
        const value = (action === "secondary") === isCrossing ? color : BACKGROUND;
        return markingStroke(cell, {
          givens: puzzle.givens,
          before: saved,
          value,
          isPencil,
          onDraft: setDrag,
          onDone: onChange,
        });
      }}
    />
  );
  const tools = (
    <>
      <Switch label="A tap will" options={MODES} value={isCrossing} onChange={setCrossing} />
      <Button
        look="bar"
        icon={PencilLine}
        label="Pencil"
        shortcut="P"
        isPressed={isPencil}
        onClick={() => setPencil(!isPencil)}
      />
      <ColorPicker
        puzzle={puzzle}
        look={look}
        value={color}
        onChange={(symbol) => {
          setPicked(symbol);
          setCrossing(false);
        }}
      />
    </>
  );
  const pencilActions = (
    <div class="row pencil" inert={!hasPencil || isWon}>
      <Button label="Keep pencil marks" onClick={() => onChange(inkedIn(saved))} />
      <Button label="Erase them" onClick={() => onChange({ marks: saved.marks, pencil: noMarks(puzzle).pencil })} />
    </div>
  );
  const win = (
    <div class="answer" role="status" aria-label="Result">
      {isWon && (
        <Card tone="good" title="Solved" text="The picture fits every clue.">
          {puzzle.description && <p dir="auto">{puzzle.description}</p>}
        </Card>
      )}
    </div>
  );
  return {
    board,
    tools,
    isWon,
    panel: (
      <>
        {win}
        {!isWon && panel}
        {pencilActions}
      </>
    ),
  };
}

function pencilMarksIn(frame: Frame, { marks, pencil }: Marks): Mark[] {
  const found: Mark[] = [];
  frame.eachCell(pencil, OPEN, ({ row, column }, value) => {
    if (marks[row][column] === OPEN) found.push({ row, column, value });
  });
  return found;
}

/** Clear of the finger that drags, and within the visible grid. */
function paintLength(frame: Frame, { end, length }: Drag): void {
  const { context, inks, x, y } = frame;
  const [radius, lift] = [14, Math.max(frame.cell, 34)];
  const centre = frame.centre(end);
  const place = {
    x: Math.max(centre.x - lift, x.start + radius),
    y: centre.y - lift < y.start + radius ? centre.y + lift : centre.y - lift,
  };
  context.fillStyle = inks.accent;
  context.beginPath();
  context.arc(place.x, place.y, radius, 0, 2 * Math.PI);
  context.fill();
  frame.setFont(radius, 700);
  frame.write(String(length), place, inks.paper);
}
