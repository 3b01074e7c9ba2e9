// The fields that the editors share.
import type { VNode } from "preact";
import { capitalized } from "../../core/words.js";
import type { Work } from "../shell/work.js";
import { NumberField, TextField } from "./controls.js";

interface SizeProps {
  readonly grid: readonly string[];
  readonly max: number;
  onResize(width: number, height: number): void;
}

export function SizeFields({ grid, max, onResize }: SizeProps): VNode {
  const [width, height] = [grid[0].length, grid.length];
  return (
    <>
      <NumberField label="Width" min={1} max={max} value={width} onChange={(wanted) => onResize(wanted, height)} />
      <NumberField label="Height" min={1} max={max} value={height} onChange={(wanted) => onResize(width, wanted)} />
    </>
  );
}

type Notes = { readonly title?: string; readonly author?: string };

export function NoteField({ work, note }: { readonly work: Work<Notes>; readonly note: keyof Notes }): VNode {
  const change = (text: string): void => work.change({ ...work.state, [note]: text || undefined }, note);
  return <TextField isUndoable label={capitalized(note)} value={work.state[note] ?? ""} onChange={change} />;
}
