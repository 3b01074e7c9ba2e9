import type { VNode } from "preact";
import { inkOn } from "../../drawing/scene.js";
import type { Piece } from "../../interlock/index.js";
import { colorIndices, colorOf } from "./colors.js";

/** Names on their pieces' colours. */
export function PieceNames({
  names,
  pieces,
}: {
  readonly names: readonly string[];
  readonly pieces: readonly Piece[];
}): VNode {
  const all = pieces.map(({ name }) => name);
  const indices = colorIndices(all);
  return (
    <>
      {names.map((name, at) => {
        const color = colorOf(indices[all.indexOf(name)]);
        return [
          at > 0 && " ",
          <span key={name} class="piece-name" style={{ background: color, color: inkOn(color) }}>
            {name}
          </span>,
        ];
      })}
    </>
  );
}
