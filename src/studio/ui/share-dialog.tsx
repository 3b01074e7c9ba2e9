import { Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { withCommas } from "../../core/words.js";
import { isOnThisComputer } from "../shell/address.js";
import { notify } from "../shell/notices.js";
import { linkTo } from "../shell/opening.js";
import { useAnswer } from "../shell/tasks.js";
import { Button, Switch } from "./controls.js";
import { Dialog, type PuzzleDialogProps } from "./dialog.js";

/** Chat and mail programs cut longer ones. */
const LONGEST_SAFE_LINK = 4000;

export function ShareDialog({ desk: { listing, family }, puzzle, onClose }: PuzzleDialogProps): VNode {
  const [view, setView] = useState(family.views[0]);
  const field = useRef<HTMLInputElement>(null);
  const { value: link = "", fault } = useAnswer(
    "Packing",
    () => linkTo(view.forLink?.(puzzle) ?? puzzle, `${listing.id}/${view.id}`),
    [view],
  );
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      notify("The link is copied.");
    } catch {
      notify("The link is selected: copy it with Ctrl+C.");
    }
  };
  const isLocal = isOnThisComputer(location);
  return (
    <Dialog title="Share" onClose={onClose}>
      {family.views.length > 1 && (
        <div class="row">
          <span>The link opens in</span>
          <Switch
            label="The link opens in"
            options={family.views.map((value) => ({ value, label: value.name }))}
            value={view}
            onChange={setView}
          />
        </div>
      )}
      <div class="row fields">
        <label class="field">
          Link
          <input
            ref={field}
            type="text"
            readOnly
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
        <Button look="primary" icon={Copy} label="Copy" isDisabled={!link} onClick={copy} />
      </div>
      {fault && <p role="alert">{fault}</p>}
      <p class="quiet">
        The puzzle is in the link itself, and nothing is uploaded.
        {isLocal && " This address is your own computer's; others can paste the link into their own studio."}
        {link.length > LONGEST_SAFE_LINK &&
          ` It has ${withCommas(link.length)} characters, so a file may travel better.`}
      </p>
    </Dialog>
  );
}
