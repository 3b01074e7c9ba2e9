import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { withCommas } from "../../core/words.js";
import type { Choice } from "../shell/studio.js";
import { Button } from "./controls.js";
import { Dialog } from "./dialog.js";
import { Entry } from "./entry.js";

const PAGE = 200;

export function ChoiceDialog({ title, options, summarize, choose, onClose }: Choice & { onClose(): void }): VNode {
  const [shown, setShown] = useState(PAGE);
  const pick = (index: number): void => {
    onClose();
    choose(index);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <ul class="list">
        {options.slice(0, shown).map((option, index) => (
          <li key={option}>
            <button type="button" class="entry" onClick={() => pick(index)}>
              <Entry title={option} summarize={summarize && ((job) => summarize(job, index))} />
            </button>
          </li>
        ))}
      </ul>
      {options.length > shown && (
        <Button label={`Show more of the ${withCommas(options.length)}`} onClick={() => setShown(2 * shown)} />
      )}
    </Dialog>
  );
}
