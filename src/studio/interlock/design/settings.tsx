import type { VNode } from "preact";
import { rotated, shiftedGrid } from "../../board/grids.js";
import type { Work } from "../../shell/work.js";
import { Checkbox, NumberField } from "../../ui/controls.js";
import { NoteField, resize } from "../../ui/design-fields.js";
import { Section } from "../../ui/layout.js";
import { Nudges } from "../../ui/nudges.js";
import { type Model, withSize } from "./model.js";

/** As many as can be drawn. */
const MOST_CELLS = 250_000;
const LARGEST_SIDE = 500;

export function Settings({ work }: { readonly work: Work<Model> }): VNode {
  const model = work.state;
  const sides = [model.layers[0][0].length, model.layers[0].length, model.layers.length];
  const nudge = (across: number, down: number, back: number): void =>
    work.change({ ...model, layers: rotated(model.layers, back).map((layer) => shiftedGrid(layer, across, down)) });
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
      <Nudges subject="the pieces" hasLayers={sides[2] > 1} onNudge={nudge} />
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
