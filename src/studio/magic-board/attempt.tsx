// A player's own attempt at a board.
import { Lightbulb, MoveHorizontal, MoveVertical, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Cell } from "../../board/grid/camera.js";
import type { Frame } from "../../board/grid/frame.js";
import { countOf } from "../../board/grid/grids.js";
import { tap } from "../../board/grid/stroke.js";
import { counted } from "../../core/words.js";
import type { Hint, Puzzle, Sequence } from "../../magic-board/index.js";
import { DIAMOND, legalMoves, nextLine } from "../../magic-board/internal.js";
import { useShortcuts } from "../shell/shortcuts.js";
import { useAnswer, useTask } from "../shell/tasks.js";
import { Button } from "../ui/controls.js";
import { Card, type Finding, OnStage } from "../ui/layout.js";
import { DiamondBoard, traceDiamond } from "./diamond-board.js";
import { solver } from "./solver.js";

interface AttemptProps {
  readonly puzzle: Puzzle;
  readonly marks: Sequence;

  onMarks(marks: Sequence): void;
}

const SMALLEST_PLAYED_CELL = 22;

const includes = (cells: Sequence | undefined, { row, column }: Cell): boolean =>
  cells?.some((cell) => cell[0] === row && cell[1] === column) ?? false;

export function Attempt({ puzzle, marks, onMarks }: AttemptProps): VNode {
  const { board } = puzzle;
  const [said, setSaid] = useState<{ marks: Sequence; hint?: Hint; refusal?: string } | undefined>(undefined);
  const { hint, refusal } = said?.marks === marks ? said : {};
  const [, think] = useTask("Thinking", "There is no hint");
  // A wrong turn is shown as the choice that it was: without the later steps, and with the diamonds to take instead.
  const wrong = hint?.step === undefined ? undefined : marks[hint.step];
  const sound = useMemo(() => (wrong ? marks.slice(0, hint?.step) : marks), [marks, hint]);
  const strokes = useMemo(() => [wrong ? [...sound, wrong] : sound], [sound, wrong]);
  const safe = hint?.instead ?? hint?.cells;
  const line = nextLine(sound);
  const legal = useMemo(() => legalMoves(board, sound), [board, sound]);
  const diamonds = useMemo(() => countOf(board, DIAMOND), [board]);
  const left = diamonds - sound.length;
  const isWon = useAnswer(
    "Checking",
    async (job) => marks.length === diamonds && (await solver.call(job, "verify", puzzle, marks)).valid,
    [puzzle, marks],
  ).value;
  const ask = (): void => think(async (job) => setSaid({ marks, hint: await solver.call(job, "hint", puzzle, marks) }));
  useShortcuts({ h: ask });
  const take = (cell: Cell): void => {
    const step = strokes[0].findIndex((taken) => includes([taken], cell));
    if (step >= 0) onMarks(marks.slice(0, step === marks.length - 1 ? step : step + 1));
    else if (includes(safe, cell)) onMarks([...sound, [cell.row, cell.column]]);
    else if (wrong) setSaid(undefined);
    else if (!line || includes(legal, cell)) onMarks([...marks, [cell.row, cell.column]]);
    else setSaid({ marks, refusal: `The next diamond must be in ${line.kind} ${line.index + 1}.` });
  };
  const distance = ([row, column]: Sequence[number]): number =>
    Math.hypot(row - marks[marks.length - 1][0], column - marks[marks.length - 1][1]);
  const next = safe?.[0] ?? legal.toSorted((one, other) => distance(one) - distance(other))[0];
  const stage = (
    <DiamondBoard
      label="Magic Board. Arrows move, and Space takes a diamond."
      board={board}
      strokes={hint?.reason ? undefined : strokes}
      lock={hint?.reason}
      smallestCell={SMALLEST_PLAYED_CELL}
      focus={next && { row: next[0], column: next[1] }}
      remark={(cell) => (includes(safe, cell) ? "safe" : !wrong && includes(legal, cell) ? "legal move" : undefined)}
      underlay={(frame) => line && left > 0 && frame.fillLine(frame.inks.accentWash, line.kind, line.index)}
      overlay={(frame) => {
        if (!wrong) paintRings(frame, legal, frame.inks.accent);
        for (const [row, column] of safe ?? [])
          frame.badge(frame.inks.hint, { row: row - 0.27, column: column + 0.27 }, "✓", 0.5);
        if (wrong) frame.badge(frame.inks.fault, { row: wrong[0] - 0.27, column: wrong[1] + 0.27 }, "!", 0.5);
      }}
      basis={marks}
      onStroke={(cell, action) => {
        if (action === "secondary") return tap(cell, () => marks.length > 0 && onMarks(marks.slice(0, -1)));
        return board[cell.row][cell.column] === DIAMOND ? tap(cell, () => take(cell)) : undefined;
      }}
    />
  );
  const Arrow = line?.kind === "row" ? MoveHorizontal : MoveVertical;
  const turn = line ? `Next: along ${line.kind} ${line.index + 1}` : "Start at any diamond";
  const sign = (
    <p class="turn" role="status" aria-label="Turn">
      {line && left > 0 && <Arrow aria-hidden="true" />}
      <strong>{left === 0 ? "All taken" : wrong ? "Take a ticked diamond" : turn}</strong>{" "}
      {left > 0 && <span class="quiet">{left} left</span>}
    </p>
  );
  const finding = isWon
    ? WON
    : hint
      ? findingOf(hint)
      : line && left > 0 && legal.length === 0
        ? stuck(left)
        : refusal && ({ tone: "plain", title: "Not that one", text: refusal } as const);
  return (
    <>
      <OnStage tools={sign}>{stage}</OnStage>
      <div class="row">
        <Button look="primary" icon={Lightbulb} label="Hint" shortcut="H" onClick={ask} />
        <Button icon={RotateCcw} label="Start over" isDisabled={marks.length === 0} onClick={() => onMarks([])} />
      </div>
      <div class="answer" role="status" aria-label="Advice">
        {finding && (
          <Card {...finding}>
            {marks.length > strokes[0].length && <p>Your later steps are hidden until you choose.</p>}
            {wrong && (
              <div class="row">
                <Button label="Go back there" onClick={() => onMarks(sound)} />
                <Button label="Play on" onClick={() => setSaid(undefined)} />
              </div>
            )}
          </Card>
        )}
      </div>
    </>
  );
}

const WON: Finding = { tone: "good", title: "Unlocked", text: "Every diamond is taken." };

function stuck(left: number): Finding {
  return {
    tone: "doubtful",
    title: "No move is left",
    text: `${counted(left, "diamond remains", "diamonds remain")}. Pick a taken one to go back to it.`,
  };
}

function findingOf({ kind, text, reason }: Hint): Finding {
  if (kind === "mistake") return { tone: "bad", title: reason ? "Locked" : "A wrong turn", text };
  return kind === "solved" ? WON : { tone: "plain", title: "Still possible", text };
}

function paintRings(frame: Frame, cells: Sequence, color: string): void {
  Object.assign(frame.context, { strokeStyle: color, lineWidth: Math.max(2, frame.cell / 20) });
  for (const [row, column] of cells) {
    traceDiamond(frame, { row, column }, 0.88);
    frame.context.stroke();
  }
}
