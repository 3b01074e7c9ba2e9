import type { VNode } from "preact";
import { type Readout, readoutOf } from "../../board/play/readout.js";
import { contentOf, type Scene } from "../../board/play/scene.js";
import type { Catalogue } from "../../languages/catalogue.js";
import { Board } from "../board/board.js";

export function NonogramBoard(props: Scene & { readonly label: string; readonly language: Catalogue }): VNode {
  const { board: words } = props.language;
  return (
    <Board
      {...contentOf(props)}
      label={props.label}
      language={props.language}
      describe={(cell) => <Said {...readoutOf(props, cell, words)} done={words.done} />}
    />
  );
}

function Said({ state, clues, done }: Readout & { readonly done: string }): VNode {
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
                <span class="unseen"> {done}</span>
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
