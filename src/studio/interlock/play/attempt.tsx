// A player's own attempt at a flat puzzle.
import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Cell } from "../../../board/grid/camera.js";
import type { Frame } from "../../../board/grid/frame.js";
import type { Stroke } from "../../../board/grid/stroke.js";
import { counted, listed } from "../../../core/words.js";
import type { Move } from "../../../interlock/index.js";
import { Arrangement, displacement, sum, toCell, type Vector } from "../../../interlock/internal.js";
import { Board } from "../../board/board.js";
import { paintShapes } from "../../board/paint-shapes.js";
import { useAnswer } from "../../shell/tasks.js";
import { Button } from "../../ui/controls.js";
import { Card, OnStage } from "../../ui/layout.js";
import { colorIndices, colorOf } from "../colors.js";
import { PieceNames } from "../piece-names.js";
import { type Box, boxAt, boxOf, union } from "../scenery/box.js";
import { hookShapes, pieceShapes, placed, UNIT } from "../scenery/flat-shapes.js";
import { solver } from "../solver.js";
import { Drag } from "./dragging.js";
import type { ModeProps } from "./mode.js";
import { tableAfter } from "./table.js";

/** Free cells around the puzzle. The table grows if the pieces near its edge. */
const MARGIN = 3;

export function Attempt({
  puzzle,
  pieces,
  moves,
  onMoves,
}: ModeProps & { readonly moves: readonly Move[]; onMoves(moves: readonly Move[]): void }): VNode {
  const [draft, setDraft] = useState<Pick<Drag, "name" | "moves" | "collision"> | undefined>(undefined);
  const shapes = useMemo(
    () =>
      colorIndices(pieces.map(({ name }) => name)).map((index, piece) => pieceShapes(pieces[piece], colorOf(index))),
    [pieces],
  );
  const { assemblies, corner, size } = useMemo(() => {
    const table = tableAfter(pieces, moves);
    const { low, high } = union([
      grown(union(pieces.map(boxOf)), MARGIN),
      grown(boxAt(table.assemblies.flat(), table.offsets), 1),
    ]);
    return { ...table, corner: low, size: { width: high[0] - low[0], height: high[1] - low[1] } };
  }, [pieces, moves]);
  const present = useMemo(() => assemblies.flat(), [assemblies]);
  const { offsets } = useMemo(() => tableAfter(pieces, draft?.moves ?? moves), [pieces, moves, draft?.moves]);
  const arrangement = useMemo(() => new Arrangement(present, offsets), [present, offsets]);
  const isWon = useAnswer("Checking", async (job) => (await solver.call(job, "verify", puzzle, moves)).valid, [
    puzzle,
    moves,
  ]).value;
  const pointOf = ({ row, column }: Cell): Vector => sum(corner, [column, row, 0]);
  const grab = (cell: Cell): Stroke | undefined => {
    const name = arrangement.pieceAt(pointOf(cell));
    const assembly = assemblies.find((own) => own.some((piece) => piece.name === name));
    if (name === undefined || !assembly || assembly.length < 2) return undefined;
    const drag = new Drag(pieces, assembly, moves, name, pointOf(cell));
    setDraft({ ...drag });
    return {
      move(to) {
        drag.pullTo(pointOf(to));
        setDraft({ ...drag });
      },
      end() {
        const after = drag.release();
        if (after !== moves) onMoves(after);
        setDraft(undefined);
      },
      cancel: () => setDraft(undefined),
    };
  };
  const paint = (frame: Frame): void => {
    frame.fillAll(frame.inks.paper);
    frame.rules();
    const direction = draft?.collision?.direction ?? "left";
    const contacts = draft?.collision ? arrangement.contactsOf(draft.name, direction) : [];
    const scene = [
      ...present.map((piece) => placed(shapes[pieces.indexOf(piece)], offsets.get(piece.name) as Vector)),
      ...contacts.flatMap(({ at }) =>
        hookShapes({ from: toCell(at), to: toCell(sum(at, displacement(direction, 1))), direction }),
      ),
    ];
    frame.scaled(UNIT, () => paintShapes(frame.context, [placed(scene, [-corner[0], -corner[1], 0])]));
  };
  const describe = (cell: Cell): VNode => {
    const name = draft?.name ?? arrangement.pieceAt(pointOf(cell));
    const blockers = [...new Set(draft?.collision?.contacts.map(({ blocker }) => blocker))];
    return (
      <strong>
        {name === undefined ? "empty" : `piece ${name}${blockers.length > 0 ? `, blocked by ${listed(blockers)}` : ""}`}
      </strong>
    );
  };
  const stage = (
    <Board
      label="Pieces. Arrows move; hold Space on a piece to drag it."
      {...size}
      paint={paint}
      describe={describe}
      basis={moves}
      onStroke={grab}
    />
  );
  const away = pieces.filter((piece) => !present.includes(piece)).map(({ name }) => name);
  const caption = (
    <p class="caption" role="status" aria-label="Progress">
      {moves.length === 0 && !isWon ? "Drag the pieces apart." : counted(moves.length, "move")}
      {away.length > 0 && [" · Off: ", <PieceNames key="away" names={away} pieces={pieces} />]}
    </p>
  );
  return (
    <>
      <OnStage tools={caption}>{stage}</OnStage>
      <div class="row">
        <Button icon={RotateCcw} label="Start over" isDisabled={moves.length === 0} onClick={() => onMoves([])} />
      </div>
      <div class="answer" role="status" aria-label="Advice">
        {isWon && moves.length > 0 && (
          <Card tone="good" title="Apart" text={`It took you ${counted(moves.length, "move")}.`} />
        )}
      </div>
    </>
  );
}

function grown({ low, high }: Box, by: number): Box {
  return { low: sum(low, [-by, -by, 0]), high: sum(high, [by, by, 0]) };
}
