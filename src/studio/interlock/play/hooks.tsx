import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Hook, SolveResult } from "../../../interlock/index.js";
import { isSolid } from "../../../interlock/internal.js";
import { OnStage, Section } from "../../ui/layout.js";
import { PieceNames } from "../piece-names.js";
import { Scenery } from "../scenery/scenery.js";
import { stillShot } from "../scenery/shot.js";
import type { ModeProps } from "./mode.js";

const MOST_LISTED = 200;
const GLASS = 0.3;

/** What hooks what, in the puzzle as it is given. Picking a hook leaves only its two pieces. */
export function Hooks({
  puzzle,
  pieces,
  hooks,
  stuck,
}: ModeProps & Pick<SolveResult, "stuck"> & { readonly hooks: readonly Hook[] }): VNode {
  const [picked, setPicked] = useState<Hook | undefined>(undefined);
  const shown = picked ? [picked.piece, picked.blocker] : stuck.flat();
  const still = stillShot(pieces, (name) => shown.includes(name));
  // The hooks of a solid are inside it. So it is glass, but for the smaller piece of a hook that is picked.
  const [smaller] = picked
    ? pieces.filter(({ name }) => shown.includes(name)).sort((one, other) => one.cells.length - other.cells.length)
    : [];
  const strengths = still.strengths.map((strength, piece) =>
    isSolid(puzzle) && pieces[piece] !== smaller ? GLASS * strength : strength,
  );
  const shot = { ...still, strengths, hooks: picked ? [picked] : hooks };
  return (
    <>
      <OnStage>
        <Scenery pieces={pieces} isSolid={isSolid(puzzle)} shot={shot} />
      </OnStage>

      <Section title="What hooks what">
        <ul class="list" aria-label="Hooks">
          {hooks.slice(0, MOST_LISTED).map((hook, index) => (
            <li key={index}>
              <button
                type="button"
                class="entry"
                aria-pressed={hook === picked}
                onClick={() => setPicked(hook === picked ? undefined : hook)}
              >
                <span>
                  Going {hook.direction}, <PieceNames names={[hook.piece]} pieces={pieces} /> runs into{" "}
                  <PieceNames names={[hook.blocker]} pieces={pieces} />
                </span>
              </button>
            </li>
          ))}
        </ul>
        {hooks.length > MOST_LISTED && <p class="quiet">And {hooks.length - MOST_LISTED} more.</p>}
      </Section>
    </>
  );
}
