import { type Signal, signal } from "@preact/signals";

/** One piece of work at one moment. */
export interface Moment<State> {
  /** Shared by all moments of the piece, which has one save. */
  readonly id: string;
  readonly state: State;
  /** A piece that was only looked at is not kept once another is opened. */
  readonly isEdited: boolean;
}

interface Timeline<State> {
  readonly past: readonly Moment<State>[];
  readonly present: Moment<State>;
  readonly future: readonly Moment<State>[];
}

const MOST_UNDOS = 1000;
const MS_TO_MERGE = 1000;

export function freshMoment<State>(state: State, isEdited = false): Moment<State> {
  return { id: crypto.getRandomValues(new BigUint64Array(1))[0].toString(36), state, isEdited };
}

/** What a view is working on, with undo. A component that reads it is drawn again when it changes. */
export class Work<State> {
  private readonly timeline: Signal<Timeline<State>>;
  private lastChange?: { readonly kind: string; readonly time: number };

  constructor(present: Moment<State>) {
    this.timeline = signal({ past: [], present, future: [] });
  }

  get present(): Moment<State> {
    return this.timeline.value.present;
  }

  get state(): State {
    return this.present.state;
  }

  /** Opening can be undone only while nothing has been done since, so that a key held down cannot unwind other work. */
  get canUndo(): boolean {
    const { past, present, future } = this.timeline.value;
    return past.length > 0 && (past.at(-1)?.id === present.id || future[0]?.id !== present.id);
  }

  get canRedo(): boolean {
    return this.timeline.value.future.length > 0;
  }

  /** One step to undo. Changes of one `kind` in quick succession, such as typing, count as one. */
  change(state: State, kind?: string): void {
    if (state === this.state) return;
    const present = { id: this.present.id, state, isEdited: true };
    const { lastChange } = this;
    const time = performance.now();
    if (lastChange && lastChange.kind === kind && time - lastChange.time < MS_TO_MERGE) {
      this.timeline.value = { ...this.timeline.value, present };
    } else {
      this.advance(present);
    }
    this.lastChange = kind === undefined ? undefined : { kind, time };
  }

  /** Starts another piece of work. The one before keeps its save. */
  open(state: State, isKept = false): void {
    this.advance(freshMoment(state, isKept));
  }

  advance(present: Moment<State>): void {
    const { past } = this.timeline.value;
    this.moveTo({ past: [...past.slice(1 - MOST_UNDOS), this.present], present, future: [] });
  }

  undo(): void {
    const { past, present, future } = this.timeline.value;
    const earlier = past.at(-1);
    if (earlier && this.canUndo)
      this.moveTo({ past: past.slice(0, -1), present: earlier, future: [present, ...future] });
  }

  redo(): void {
    const { past, present, future } = this.timeline.value;
    if (future.length > 0) this.moveTo({ past: [...past, present], present: future[0], future: future.slice(1) });
  }

  /** Takes another piece of work out of the history. */
  protected forget(id: string): void {
    const { past, present, future } = this.timeline.value;
    const without = (moments: readonly Moment<State>[]): Moment<State>[] =>
      moments.filter((moment) => moment.id !== id);
    this.moveTo({ past: without(past), present, future: without(future) });
  }

  private moveTo(timeline: Timeline<State>): void {
    this.lastChange = undefined;
    this.timeline.value = timeline;
  }
}
