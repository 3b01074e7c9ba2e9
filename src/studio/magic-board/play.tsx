import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import type { Puzzle, Sequence } from "../../magic-board/index.js";
import type { ScreenProps, View } from "../shell/family.js";
import { damagedSave, savedAs } from "../shell/saves.js";
import { Button, Switch } from "../ui/controls.js";
import { Heading, ScreenLayout } from "../ui/layout.js";
import { PLAYBACK_CONTROLS } from "../ui/playback.js";
import { Attempt } from "./attempt.js";
import { Showing } from "./showing.js";
import { checkedPuzzle, solver } from "./solver.js";
import { summarizeBoard } from "./summary.js";
import { describePuzzle, sizeOf } from "./words.js";

interface Game {
  readonly puzzle: Puzzle;
  readonly marks: Sequence;
}

const GAME = v.object({ puzzle: v.unknown(), marks: v.array(v.tuple([v.number(), v.number()])) });
const MODES = [
  { value: "attempt", label: "Try it" },
  { value: "solution", label: "Solution" },
  { value: "strokes", label: "Strokes" },
] as const;

export function playView(firstPuzzle: string): View<Puzzle, Game> {
  return {
    id: "play",
    name: "Play",
    controls: [
      ["Click, tap, Space", "Take a diamond, or go back to a taken one"],
      ["Right button, long press, X", "Put the last one back"],
      ["Arrows", "Move the cursor"],
      ["H", "A hint"],
      ...PLAYBACK_CONTROLS,
    ],
    start: async (job) => ({
      puzzle: { version: 1, title: "Warm-up", ...(await solver.call(job, "parse", firstPuzzle))[0] },
      marks: [],
    }),
    async restore(job, saved) {
      const { marks, puzzle: unchecked } = savedAs(GAME, saved);
      const puzzle = await checkedPuzzle(job, unchecked);
      const { reason } = await solver.call(job, "verify", puzzle, marks);
      if (reason && reason.kind !== "diamond-left") throw damagedSave();
      return { puzzle, marks };
    },
    fromPuzzle: async (job, puzzle) => ({ puzzle: await checkedPuzzle(job, puzzle), marks: [] }),
    identityOf: ({ puzzle }) => JSON.stringify(puzzle),
    toPuzzle: async (_, { puzzle }) => puzzle,
    describe: ({ puzzle }) => describePuzzle(puzzle),
    summarize: (job, { puzzle, marks }) => summarizeBoard(job, puzzle, marks),
    progressOf: ({ marks }) => (marks.length > 0 ? { marks } : undefined),
    Screen,
  };
}

function Screen({ work, studio }: ScreenProps<Game>): VNode {
  const { puzzle, marks } = work.state;
  const [mode, setMode] = useState<(typeof MODES)[number]["value"]>("attempt");
  return (
    <ScreenLayout>
      <div class="titled spare">
        <Heading title={puzzle.title || "Untitled"} detail={sizeOf(puzzle)} />
        <Button label="Edit" onClick={() => studio.sendTo("design")} />
      </div>
      <Switch label="Mode" options={MODES} value={mode} onChange={setMode} />
      {mode === "attempt" ? (
        <Attempt puzzle={puzzle} marks={marks} onMarks={(changed) => work.change({ puzzle, marks: changed })} />
      ) : (
        <Showing key={mode} puzzle={puzzle} mode={mode} />
      )}
    </ScreenLayout>
  );
}
