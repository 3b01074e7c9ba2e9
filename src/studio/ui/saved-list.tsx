import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DAYS_IN_BIN, type SaveListing } from "../shell/saves.js";
import { Button } from "./controls.js";
import type { DeskDialogProps } from "./dialog.js";
import { Entry } from "./entry.js";
import { Section } from "./layout.js";

/** A row that is deleted or restored keeps its place until the dialog is closed, so that nothing moves under the pointer. */
export function SavedList({ desk: { view, work }, onClose }: DeskDialogProps): VNode {
  const { others } = work;
  const [binned] = useState(() => new Set(others.filter(({ deletedAt }) => deletedAt).map(({ id }) => id)));
  const row = ({ id, title, savedAt, deletedAt }: SaveListing): VNode => (
    <li key={id} class={deletedAt ? "deleted" : ""}>
      <button type="button" class="entry" onClick={async () => (await work.resume(id)) && onClose()}>
        <Entry
          title={title}
          note={deletedAt ? "deleted" : timeOf(savedAt)}
          version={savedAt}
          summarize={async (job) => view.summarize(job, await work.stateOf(job, id))}
        />
      </button>
      {deletedAt && <Button label="Restore" onClick={() => work.setDeleted(id, false)} />}
      <Button
        look="icon"
        icon={Trash2}
        label={`Delete ${title}`}
        isDisabled={Boolean(deletedAt)}
        onClick={() => work.setDeleted(id, true)}
      />
    </li>
  );
  const [kept, inBin] = [false, true].map((isBinned) => others.filter(({ id }) => binned.has(id) === isBinned));
  return (
    <>
      {kept.length > 0 && (
        <Section title="Your earlier work">
          <ul class="list">{kept.map(row)}</ul>
        </Section>
      )}
      {others.length > 0 && (
        <details>
          <summary>Deleted work</summary>
          <ul class="list">{inBin.map(row)}</ul>
          <p class="quiet">What you delete can be restored for {DAYS_IN_BIN} days, and takes up room until then.</p>
          <Button
            label="Delete it all for good"
            isDisabled={!others.some(({ deletedAt }) => deletedAt)}
            onClick={() => confirm("Deleted work can then no longer be restored.") && work.emptyBin()}
          />
        </details>
      )}
    </>
  );
}

/** The time of today's work, and the date of older work: a phone has no room for both. */
function timeOf(savedAt: number): string | undefined {
  if (savedAt <= 0) return undefined;
  const date = new Date(savedAt);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, isToday ? { timeStyle: "short" } : { dateStyle: "short" });
}
