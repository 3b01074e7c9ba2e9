import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { counted, listed } from "../../../core/words.js";
import type { Move, Puzzle } from "../../../interlock/index.js";
import { DIRECTIONS, isSolid } from "../../../interlock/internal.js";
import type { ScreenProps, View } from "../../shell/family.js";
import { damagedSave, savedAs } from "../../shell/saves.js";
import { useAnswer } from "../../shell/tasks.js";
import { Button, Switch } from "../../ui/controls.js";
import { AnswerView, Card, Heading, ScreenLayout } from "../../ui/layout.js";
import { PLAYBACK_CONTROLS } from "../../ui/playback.js";
import { BackToAssemblies } from "../assemblies.js";
import { showablePuzzle, solver } from "../solver.js";
import { summarizePuzzle } from "../summary.js";
import { describeGroups, describePuzzle, findingOf, sizeOf } from "../words.js";
import { Attempt } from "./attempt.js";
import { Hooks } from "./hooks.js";
import { Plan } from "./plan.js";

interface Game {
  readonly puzzle: Puzzle;
  /** The player's own. */
  readonly moves: readonly Move[];
}

type Mode = "attempt" | "plan" | "hooks";

const MOVE = v.object({
  pieces: v.array(v.string()),
  direction: v.picklist(DIRECTIONS),
  distance: v.nullable(v.number()),
});
const GAME = v.object({ puzzle: v.unknown(), moves: v.array(MOVE) });

export function playView(firstPuzzle: string): View<Puzzle, Game> {
  return {
    id: "play",
    name: "Play",
    controls: [
      ["Drag, or hold Space and move", "Slide a flat piece, and what it pushes. One that is free comes off."],
      ["Drag or arrows, on a solid", "Turn it; 0 turns it back"],
      ...PLAYBACK_CONTROLS,
    ],
    start: async (job) => ({
      puzzle: { version: 1, title: "Maze", ...(await solver.call(job, "parse", firstPuzzle))[0] },
      moves: [],
    }),
    async restore(job, saved) {
      const { moves, puzzle: unchecked } = savedAs(GAME, saved);
      const puzzle = await showablePuzzle(job, unchecked);
      const { reason } = await solver.call(job, "verify", puzzle, moves);
      if (reason && reason.kind !== "unfinished") throw damagedSave();
      return { puzzle, moves };
    },
    fromPuzzle: async (job, puzzle) => ({ puzzle: await showablePuzzle(job, puzzle), moves: [] }),
    identityOf: ({ puzzle }) => JSON.stringify(puzzle),
    toPuzzle: async (_, { puzzle }) => puzzle,
    describe: ({ puzzle }) => describePuzzle(puzzle),
    summarize: (job, { puzzle, moves }) =>
      summarizePuzzle(job, puzzle, moves.length > 0 ? `${counted(moves.length, "move")} made` : ""),
    progressOf: ({ moves }) => (moves.length > 0 ? { moves } : undefined),
    Screen,
  };
}

function Screen({ work, studio }: ScreenProps<Game>): VNode {
  const { puzzle, moves } = work.state;
  const [wanted, setMode] = useState<Mode | undefined>(undefined);
  const cast = useAnswer("Reading", (job) => solver.call(job, "piecesOf", puzzle), [puzzle]);
  const solved = useAnswer("Solving", (job) => solver.call(job, "solve", puzzle), [puzzle]);
  const [pieces, result] = [cast.value, solved.value];
  const hooks = result?.reason && "hooks" in result.reason ? result.reason.hooks : undefined;
  const modes: { value: Mode; label: string }[] = [];
  if (!isSolid(puzzle)) modes.push({ value: "attempt", label: "Try it" });
  if (result?.verdict !== "locked") modes.push({ value: "plan", label: "Plan" });
  if (hooks) modes.push({ value: "hooks", label: "Hooks" });
  const unasked = result?.verdict === "locked" && moves.length === 0 ? "hooks" : modes[0].value;
  const mode = modes.find(({ value }) => value === wanted)?.value ?? unasked;
  const groups = describeGroups(puzzle);
  const play = (changed: readonly Move[]): void => {
    setMode("attempt");
    work.change({ puzzle, moves: changed });
  };
  // The reason names rows and columns, which only the picture of the hooks numbers.
  const pointer = hooks &&
    mode !== "hooks" && {
      text: `These never part: ${result?.stuck.map((set) => listed(set)).join("; ")}. Hooks shows why.`,
    };
  return (
    <ScreenLayout>
      <div class="titled spare">
        <Heading
          title={puzzle.title || "Untitled"}
          detail={sizeOf(puzzle) + (pieces ? ` · ${counted(pieces.length, "piece")}` : "")}
        />
        <Button label="Edit" onClick={() => studio.sendTo("design")} />
      </div>
      <BackToAssemblies puzzle={puzzle} />
      {modes.length > 1 && <Switch label="Mode" options={modes} value={mode} onChange={setMode} />}
      {pieces && mode === "attempt" && <Attempt puzzle={puzzle} pieces={pieces} moves={moves} onMoves={play} />}
      {pieces && mode === "plan" && <Plan puzzle={puzzle} pieces={pieces} moves={result?.moves} />}
      {!pieces && <AnswerView label="Pieces" answer={cast} />}
      <AnswerView label="Verdict" answer={solved}>
        {(answer) => (
          <Card {...findingOf(answer)} {...pointer}>
            {groups && <p>{groups}</p>}
          </Card>
        )}
      </AnswerView>
      {pieces && hooks && mode === "hooks" && (
        <Hooks puzzle={puzzle} pieces={pieces} hooks={hooks} stuck={result?.stuck ?? []} />
      )}
    </ScreenLayout>
  );
}
