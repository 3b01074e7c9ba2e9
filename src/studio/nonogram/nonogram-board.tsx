import type { VNode } from "preact";
import { type Readout, readoutOf } from "../../board/play/readout.js";
import { contentOf, type Scene } from "../../board/play/scene.js";
import { board as words } from "../../languages/en/board.js";
import { Board } from "../board/board.js";

export function NonogramBoard(props: Scene & { readonly label: string }): VNode {
  return (
    <Board {...contentOf(props)} label={props.label} describe={(cell) => <Said {...readoutOf(props, cell, words)} />} />
  );
}

function Said({ state, clues }: Readout): VNode {
  return (
    <>
      <strong>{state}</strong>
      {clues.map(({ heading, numbers }) => [
        " ",
        <span key={heading}>
          {heading}
          {numbers.map(({ text, isDone }, index) => [
            " ",
            isDone ? (
              <s key={index}>
                {text}
                <span class="unseen"> {words.done}</span>
              </s>
            ) : (
              text
            ),
          ])}
        </span>,
      ])}
    </>
  );
}
