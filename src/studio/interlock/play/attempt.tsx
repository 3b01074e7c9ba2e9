// A player's own attempt at a flat puzzle.
import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { counted, listed } from "../../../core/words.js";
import type { Move } from "../../../interlock/index.js";
import { Arrangement, displacement, positionAfter, sum, toCell, type Vector } from "../../../interlock/internal.js";
import { Board } from "../../board/board.js";
import type { Cell } from "../../board/camera.js";
import type { Frame } from "../../board/frame.js";
import { paintShapes } from "../../board/paint-shapes.js";
import type { Stroke } from "../../board/stroke.js";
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

/** Free cells around the puzzle. The table grows if the pieces near its edge. */
const MARGIN = 3;

export function Attempt({
  puzzle,
  pieces,
  moves,
  onMoves,
}: ModeProps & { readonly moves: readonly Move[]; onMoves(moves: readonly Move[]): void }): VNode {
  const [draft, setDraft] = useState<Pick<Drag, "name" | "moves" | "collision"> | undefined>(undefined);
  const [turn, setTurn] = useState(0);
  const shapes = useMemo(
    () =>
      colorIndices(pieces.map(({ name }) => name)).map((index, piece) => pieceShapes(pieces[piece], colorOf(index))),
    [pieces],
  );
  const { assemblies, assembly, corner, size } = useMemo(() => {
    const position = positionAfter(pieces, moves);
    const open = position.assemblies.filter(({ length }) => length > 1);
    const names = open[turn % open.length] ?? position.assemblies[0];
    const own = pieces.filter(({ name }) => names.includes(name));
    const grown = (box: Box, by: number): Box => ({
      low: sum(box.low, [-by, -by, 0]),
      high: sum(box.high, [by, by, 0]),
    });
    const { low, high } = union([grown(union(pieces.map(boxOf)), MARGIN), grown(boxAt(own, position.offsets), 1)]);
    return {
      assemblies: open,
      assembly: own,
      corner: low,
      size: { width: high[0] - low[0], height: high[1] - low[1] },
    };
  }, [pieces, moves, turn]);
  const { offsets } = useMemo(() => positionAfter(pieces, draft?.moves ?? moves), [pieces, moves, draft?.moves]);
  const arrangement = useMemo(() => new Arrangement(assembly, offsets), [assembly, offsets]);
  const isWon = useAnswer("Checking", async (job) => (await solver.call(job, "verify", puzzle, moves)).valid, [
    puzzle,
    moves,
  ]).value;
  const pointOf = ({ row, column }: Cell): Vector => sum(corner, [column, row, 0]);
  const grab = (cell: Cell): Stroke | undefined => {
    const name = arrangement.pieceAt(pointOf(cell));
    if (name === undefined || assembly.length < 2) return undefined;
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
    const { direction = "left", contacts = [] } = draft?.collision ?? {};
    const scene = [
      ...pieces.flatMap((piece, index) =>
        assembly.includes(piece) ? placed(shapes[index], offsets.get(piece.name) as Vector) : [],
      ),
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
  const waiting = assemblies.filter((names) => !names.includes(assembly[0].name)).flat();
  const away = pieces
    .map(({ name }) => name)
    .filter((name) => !waiting.includes(name) && !assembly.some((piece) => piece.name === name));
  const caption = (
    <p class="caption" role="status" aria-label="Progress">
      {moves.length === 0 && !isWon ? "Drag the pieces apart." : counted(moves.length, "move")}
      {away.length > 0 && [" · Off: ", <PieceNames key="away" names={away} pieces={pieces} />]}
      {waiting.length > 0 && [" · Still to part: ", <PieceNames key="waiting" names={waiting} pieces={pieces} />]}
    </p>
  );
  return (
    <>
      <OnStage tools={caption}>{stage}</OnStage>
      <div class="answer" role="status" aria-label="Advice">
        {isWon && <Card tone="good" title="Apart" text={`It took you ${counted(moves.length, "move")}.`} />}
      </div>
      <div class="row">
        <Button icon={RotateCcw} label="Start over" isDisabled={moves.length === 0} onClick={() => onMoves([])} />
        {assemblies.length > 1 && <Button label="Swap to those" onClick={() => setTurn(turn + 1)} />}
      </div>
    </>
  );
}
