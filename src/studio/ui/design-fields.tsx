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

/** For each state that a change of size has made: the one before the first such change in a row. */
const beforeResizing = new WeakMap<object, object>();

/** A run of changes all start from the same state, so that cells which a smaller size has cut off come back. */
export function resize<State extends object>(work: Work<State>, sized: (state: State) => State): void {
  const original = (beforeResizing.get(work.state) as State | undefined) ?? work.state;
  const state = sized(original);
  beforeResizing.set(state, original);
  work.change(state);
}
