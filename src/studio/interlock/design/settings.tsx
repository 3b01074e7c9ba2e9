import type { VNode } from "preact";
import type { Work } from "../../shell/work.js";
import { Checkbox, NumberField } from "../../ui/controls.js";
import { NoteField, resize } from "../../ui/design-fields.js";
import { Section } from "../../ui/layout.js";
import { Nudges } from "../../ui/nudges.js";
import { canShift, type Model, shifted, withSize } from "./model.js";

/** As many as can be drawn. */
const MOST_CELLS = 250_000;
const LARGEST_SIDE = 500;

export function Settings({ work }: { readonly work: Work<Model> }): VNode {
  const model = work.state;
  const sides = [model.layers[0][0].length, model.layers[0].length, model.layers.length];
  const field = (label: string, axis: number): VNode => {
    const most = Math.min(LARGEST_SIDE, Math.floor((MOST_CELLS * sides[axis]) / (sides[0] * sides[1] * sides[2])));
    const setSide = (side: number): void =>
      resize(work, (original) => withSize(original, ...(sides.with(axis, side) as [number, number, number])));
    return <NumberField label={label} min={1} max={most} value={sides[axis]} onChange={setSide} />;
  };
  return (
    <Section title="Box">
      <div class="row fields">
        {field("Width", 0)}
        {field("Height", 1)}
        {field("Layers", 2)}
      </div>
      <Nudges
        subject="the pieces"
        hasLayers={sides[2] > 1}
        canNudge={(...step) => canShift(model, ...step)}
        onNudge={(...step) => work.change(shifted(model, ...step))}
      />
      <p class="quiet">The arrows move all the pieces, as far as the edge of the box.</p>
      {sides[2] === 1 && (
        <Checkbox
          label="Pieces may be lifted out"
          value={model.solid ?? false}
          onChange={(solid) => work.change({ ...model, solid })}
        />
      )}
      <div class="row">
        <NoteField work={work} note="title" />
      </div>
    </Section>
  );
}
