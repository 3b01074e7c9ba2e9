import { FileUp } from "lucide-preact";
import type { VNode } from "preact";
import { openFile } from "../shell/opening.js";
import { FileButton } from "./controls.js";
import { type DeskDialogProps, Dialog } from "./dialog.js";
import { Section } from "./layout.js";
import { SavedList } from "./saved-list.js";

export function OpenDialog(props: DeskDialogProps): VNode {
  const { studio, onClose } = props;
  const { route, family, view } = props.desk;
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
      <SavedList {...props} />
    </Dialog>
  );
}
