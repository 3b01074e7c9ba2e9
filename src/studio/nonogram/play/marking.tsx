import { Lightbulb, PencilLine, SearchCheck, Square, X } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import type { Look } from "../../../board/play/look.js";
import { type Game, Player } from "../../../board/play/player.js";
import { hasPencil, inkedIn, type Position, withoutPencil } from "../../../board/play/position.js";
import type { Puzzle } from "../../../nonogram/index.js";
import { complain } from "../../shell/notices.js";
import { useShortcuts } from "../../shell/shortcuts.js";
import { startTask, useAnswer } from "../../shell/tasks.js";
import { Button, LoneButton, Switch } from "../../ui/controls.js";
import { Card } from "../../ui/layout.js";
import { ColorPicker } from "../color-picker.js";
import { language } from "../language.js";
import { NonogramBoard } from "../nonogram-board.js";
import { solver } from "../solver.js";

/** The parts of a screen on which a puzzle is played. */
export interface Marking {
  readonly board: VNode;
  readonly tools: VNode;
  /** For an element of the class `advice`, which gives each part its place. */
  readonly panel: VNode;
  readonly isWon: boolean;
}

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
  position: Position,
  onChange: (position: Position) => void,
  isShown = true,
): Marking {
  const judged = useAnswer(
    "Checking",
    async (job) => ({ puzzle, ...(await solver.call(job, "judge", puzzle, position.marks)) }),
    [puzzle, position.marks],
  );
  const { isWon = false, finished } = judged.latest?.puzzle === puzzle ? judged.latest : {};
  const player = usePlayer({ puzzle, look, position, language: language.value, isWon, finished }, onChange);
  useShortcuts(isShown ? player.shortcuts : {});
  const { isCrossing, isPencil, color } = player.tools;
  const { board: words, hints, code } = language.value;
  const modes = [
    { value: false, label: words.fill, icon: Square, shortcut: "M" },
    { value: true, label: words.cross, icon: X, shortcut: "M" },
  ];
  const tools = (
    <div class="contents" lang={code}>
      <Switch
        label={words.mode}
        options={modes}
        value={isCrossing}
        onChange={(value) => player.pick({ isCrossing: value })}
      />
      <Button
        look="bar"
        icon={PencilLine}
        label={words.pencil}
        shortcut="P"
        isPressed={isPencil}
        onClick={() => player.pick({ isPencil: !isPencil })}
      />
      <ColorPicker
        puzzle={puzzle}
        look={look}
        value={color}
        words={words}
        onChange={(symbol) => player.pick({ color: symbol })}
      />
    </div>
  );
  const panel = (
    <>
      <div class="answer" role="status" aria-label="Result" lang={code}>
        {isWon && (
          <Card tone="good" title={words.solved} text={hints.endings.solved({})}>
            {puzzle.description && <p dir="auto">{puzzle.description}</p>}
          </Card>
        )}
      </div>
      {!isWon && advicePanel(player)}
      <div class="row pencil" lang={code} inert={!hasPencil(position) || isWon}>
        <Button label={words.keepPencil} onClick={() => onChange(inkedIn(position))} />
        <Button label={words.erasePencil} onClick={() => onChange(withoutPencil(position))} />
      </div>
    </>
  );
  return {
    board: <NonogramBoard {...player.scene} label={words.gridLabel} language={language.value} />,
    tools,
    panel,
    isWon,
  };
}

function usePlayer(game: Game, onChange: (position: Position) => void): Player {
  const latest = useRef(onChange);
  latest.current = onChange;
  const [, update] = useReducer((count: number, _: undefined) => count + 1, 0);
  const [player] = useState(
    () =>
      new Player(game, {
        onPosition: (position) => latest.current(position),
        onUpdate: () => update(undefined),
        findHint: (puzzle, marks, search) =>
          startTask("Thinking", (job) => solver.call(job, "hint", puzzle, marks), search).catch((error) =>
            complain(error, language.value.board.noHint),
          ),
      }),
  );
  player.show(game);
  useLayoutEffect(() => () => player.stopThinking(), [player]);
  return player;
}

function advicePanel(player: Player): VNode {
  const { card } = player;
  const remedy = card?.remedy;
  const { board: words, code } = language.value;
  return (
    <>
      <div class="row" lang={code}>
        <Button look="primary" icon={Lightbulb} label={player.hintLabel} shortcut="H" onClick={() => player.hint()} />
        <Button icon={SearchCheck} label={words.check} shortcut="C" onClick={() => player.check()} />
      </div>
      <div class="answer" role="status" aria-label="Advice" lang={code}>
        {card && (
          <Card {...card}>
            {remedy && <LoneButton label={remedy.label} onClick={() => player.play(remedy.move)} />}
          </Card>
        )}
      </div>
    </>
  );
}
