import type { VNode } from "preact";
import type { View } from "../shell/family.js";
import { type DeskDialogProps, Dialog } from "./dialog.js";
import { Section } from "./layout.js";

const EVERYWHERE: View["controls"] = [
  ["Pinch, Ctrl+wheel, + and −", "Zoom; 0 fits the grid"],
  ["Two fingers, wheel, middle button", "Move a large grid"],
  ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
  ["Ctrl+O, Ctrl+S", "Open, export"],
];

export function HelpDialog({ desk: { family, view }, onClose }: DeskDialogProps): VNode {
  return (
    <Dialog title="Help" onClose={onClose}>
      <Section title="The rules">
        <p>{family.rules}</p>
      </Section>
      <Controls title={view.name} controls={view.controls} />
      <Controls title="Everywhere" controls={EVERYWHERE} />
      <p class="quiet">
        Your work is saved in this browser as you go, and nothing leaves it. <a href="licenses.txt">Licences</a>
      </p>
    </Dialog>
  );
}

function Controls({ title, controls }: { readonly title: string; readonly controls: View["controls"] }): VNode {
  return (
    <Section title={title}>
      <dl class="controls">
        {controls.map(([input, effect]) => (
          <div key={input}>
            <dt>{input}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
