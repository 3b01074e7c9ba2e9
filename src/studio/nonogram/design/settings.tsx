import { Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import type { Look } from "../../../board/play/look.js";
import { BACKGROUND, BLACK, MAX_SIDE } from "../../../nonogram/internal.js";
import type { Work } from "../../shell/work.js";
import { Button } from "../../ui/controls.js";
import { NoteField, resize, SizeFields } from "../../ui/design-fields.js";
import { Section } from "../../ui/layout.js";
import { Nudges } from "../../ui/nudges.js";
import { type Drawing, shifted, unusedSymbol, withColor, withoutColor, withSize } from "./drawing.js";

interface SettingsProps {
  readonly work: Work<Drawing>;
  readonly look: Look;
  readonly color: string;
  onColor(symbol: string): void;
}

export function Settings({ work, look, color, onColor }: SettingsProps): VNode {
  const drawing = work.state;
  const unused = unusedSymbol(look.symbols);
  const addColor = (symbol: string): void => {
    work.change(withColor(drawing, symbol));
    onColor(symbol);
  };
  const colorField = (label: string, symbol: string): VNode => (
    <label class="field">
      {label}
      <input
        type="color"
        value={look.palette[symbol]}
        onInput={({ currentTarget }) =>
          work.change(withColor(work.state, symbol, currentTarget.value), `colour ${symbol}`)
        }
      />
    </label>
  );
  return (
    <>
      <Section title="Grid">
        <div class="row fields">
          <SizeFields
            grid={drawing.goal}
            max={MAX_SIDE}
            onResize={(...size) => resize(work, (original) => withSize(original, ...size))}
          />
          <Nudges subject="the picture" onNudge={(across, down) => work.change(shifted(drawing, across, down))} />
          {drawing.givens && (
            <Button label="Remove givens" onClick={() => work.change({ ...drawing, givens: undefined })} />
          )}
        </div>
      </Section>
      <Section title="Palette">
        <div class="row fields">
          {colorField("Ink", color)}
          {colorField("Paper", BACKGROUND)}
          <Button icon={Plus} label="Add colour" isDisabled={!unused} onClick={() => unused && addColor(unused)} />
          {color !== BLACK && (
            <Button
              look="icon"
              icon={Trash2}
              label="Remove this colour"
              onClick={() => work.change(withoutColor(drawing, color))}
            />
          )}
        </div>
      </Section>
      <Section title="Credits">
        <div class="row fields">
          <NoteField work={work} note="title" />
          <NoteField work={work} note="author" />
        </div>
      </Section>
    </>
  );
}
