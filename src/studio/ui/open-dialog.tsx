import { FileUp, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SavedWork } from "../shell/autosave.js";
import { openFile } from "../shell/opening.js";
import { Button, FileButton } from "./controls.js";
import { type DeskDialogProps, Dialog } from "./dialog.js";
import { Section } from "./layout.js";

export function OpenDialog({ studio, desk: { route, family, view, work }, onClose }: DeskDialogProps): VNode {
  return (
    <Dialog title={`Open in ${view.name}`} onClose={onClose}>
      <Section title="Examples">
        <div class="tiles">
          {family.examples.map(({ name, detail, text }) => (
            <button
              key={name}
              type="button"
              class="tile"
              onClick={() => openFile(studio, new File([text], name), { route, title: name })}
            >
              <strong>{name}</strong> <span class="quiet">{detail}</span>
            </button>
          ))}
        </div>
      </Section>
      <Section title="A new puzzle">
        <family.Generate onMade={(puzzle) => studio.openPuzzle(puzzle, { route, isKept: true })} />
      </Section>
      <Section title="A file">
        <div class="row">
          <FileButton label="Choose a file" icon={FileUp} onFiles={([file]) => openFile(studio, file)} />
        </div>
        <p class="quiet">{family.opens} You can also drop a file on the page, or paste a link.</p>
      </Section>
      <SavedList work={work} onResumed={onClose} />
    </Dialog>
  );
}

function SavedList({ work, onResumed }: { readonly work: SavedWork<unknown>; onResumed(): void }): VNode | null {
  const [doomed, setDoomed] = useState<string | undefined>(undefined);
  const { others } = work;
  if (others.length === 0) return null;
  return (
    <Section title="Your earlier work">
      <ul class="list">
        {others.map(({ id, title, savedAt }) => (
          <li key={id}>
            <button type="button" class="entry" onClick={async () => (await work.resume(id)) && onResumed()}>
              <span dir="auto">{title}</span>{" "}
              {savedAt > 0 && (
                <span class="quiet">
                  {new Date(savedAt).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" })}
                </span>
              )}
            </button>
            {doomed === id ? (
              <Button label="Delete for good" onClick={() => work.discard(id)} />
            ) : (
              <Button look="icon" icon={Trash2} label={`Delete ${title}`} onClick={() => setDoomed(id)} />
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
