import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Move } from "../../../interlock/index.js";
import { isSolid } from "../../../interlock/internal.js";
import { useAnswer } from "../../shell/tasks.js";
import { Checkbox } from "../../ui/controls.js";
import { AnswerView, OnStage } from "../../ui/layout.js";
import { usePlayback } from "../../ui/playback.js";
import { PieceNames } from "../piece-names.js";
import { shotAt } from "../scenery/choreography.js";
import { Scenery } from "../scenery/scenery.js";
import { stillShot } from "../scenery/shot.js";
import { solver } from "../solver.js";
import type { ModeProps } from "./mode.js";

const [MS_OF_MOVE, MS_OF_SPLIT] = [650, 1500];

/** The solver's plan as an animation. Until there is one, the pieces stand still. */
export function Plan({ puzzle, pieces, moves }: ModeProps & { readonly moves?: readonly Move[] }): VNode {
  const staged = useAnswer("Staging", async (job) => moves && solver.call(job, "choreography", puzzle, moves), [
    puzzle,
    moves,
  ]);
  const shots = staged.value;
  const count = shots ? shots.length - 1 : 0;
  const { time, controls } = usePlayback(
    count,
    (step) => (moves?.[step].distance === null ? MS_OF_SPLIT : MS_OF_MOVE),
    shots,
  );
  const [seesThrough, setSeesThrough] = useState(false);
  const shot = shots ? shotAt(shots, time) : stillShot(pieces);
  const { move } = shot;
  const strengths =
    seesThrough && move
      ? shot.strengths.map((strength, piece) => (move.pieces.includes(pieces[piece].name) ? strength : 0))
      : shot.strengths;
  const caption = count > 0 && (
    <p class="caption" role="status" aria-label="Move">
      {move ? (
        <>
          {Math.floor(time) + 1}. Slide <PieceNames names={move.pieces} pieces={pieces} /> {move.direction}{" "}
          {move.distance === null ? "and away" : `by ${move.distance}`}
        </>
      ) : (
        "That was the last move."
      )}
    </p>
  );
  return (
    <>
      <OnStage tools={caption}>
        <Scenery pieces={pieces} isSolid={isSolid(puzzle)} shot={{ ...shot, strengths }} />
      </OnStage>
      {count > 0 && controls}
      <AnswerView label="Animation" answer={staged} />
      {count > 0 && isSolid(puzzle) && (
        <Checkbox label="See through what stays" value={seesThrough} onChange={setSeesThrough} />
      )}
    </>
  );
}
