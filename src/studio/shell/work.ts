import { type Signal, signal } from "@preact/signals";

/** One piece of work, with its own history. It has one save. */
export interface Piece<State> {
  readonly id: string;
  readonly state: State;
  /** What undo leads to, the nearest first. */
  readonly past: readonly State[];
  /** What redo leads to, the nearest first. */
  readonly future: readonly State[];
  /** A piece that was only looked at is not kept once another is opened. */
  readonly isEdited: boolean;
}

const MOST_UNDOS = 1000;
const MS_TO_MERGE = 1000;

export function freshPiece<State>(state: State, isEdited = false): Piece<State> {
  return { id: crypto.getRandomValues(new BigUint64Array(1))[0].toString(36), state, past: [], future: [], isEdited };
}

/** What a view is working on. Undo never leads to another piece. A component that reads it is drawn again when it changes. */
export class Work<State> {
  private readonly piece: Signal<Piece<State>>;
  private lastChange?: { readonly kind: string; readonly time: number };

  constructor(present: Piece<State>) {
    this.piece = signal(present);
  }

  get present(): Piece<State> {
    return this.piece.value;
  }

  get state(): State {
    return this.present.state;
  }

  get canUndo(): boolean {
    return this.present.past.length > 0;
  }

  get canRedo(): boolean {
    return this.present.future.length > 0;
  }

  /** One step to undo. Changes of one `kind` in quick succession, such as typing, count as one. */
  change(state: State, kind?: string): void {
    if (state === this.state) return;
    const { lastChange, present } = this;
    const time = performance.now();
    const isMerged = lastChange && lastChange.kind === kind && time - lastChange.time < MS_TO_MERGE;
    const past = isMerged ? present.past : [present.state, ...present.past.slice(0, MOST_UNDOS - 1)];
    this.show({ id: present.id, state, past, future: [], isEdited: true });
    this.lastChange = kind === undefined ? undefined : { kind, time };
  }

  /** Starts another piece of work. The one before keeps its save. */
  open(state: State, isKept = false): void {
    this.show(freshPiece(state, isKept));
  }

  /** The same for a button such as "New", which gives no other sign that the piece before is safe. */
  startAnother(state: State): void {
    this.open(state);
  }

  undo(): void {
    const { state, past, future } = this.present;
    if (this.canUndo) this.show({ ...this.present, state: past[0], past: past.slice(1), future: [state, ...future] });
  }

  redo(): void {
    const { state, past, future } = this.present;
    if (this.canRedo) this.show({ ...this.present, state: future[0], past: [state, ...past], future: future.slice(1) });
  }

  protected show(piece: Piece<State>): void {
    this.lastChange = undefined;
    this.piece.value = piece;
  }
}
