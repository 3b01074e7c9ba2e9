// All that the shell knows of a family of puzzles.
import type { FunctionComponent } from "preact";
import type { Studio } from "./studio.js";
import type { Job } from "./tasks.js";
import type { Work } from "./work.js";

/** What is known of a family before its code is loaded. */
export interface Listing {
  /** Part of addresses and saves, so it never changes. */
  readonly id: string;
  readonly name: string;
  /** Whether a file is this family's beyond doubt, going by its name and the start of its text. */
  claims(name: string, start: string): boolean;
  load(): Promise<Family>;
}

export interface Family<Puzzle = unknown> {
  readonly views: readonly View<Puzzle>[];
  readonly examples: readonly Example[];
  /** For the help, in a few sentences. */
  readonly rules: string;
  /** The kinds of file that it opens, in a few words. */
  readonly opens: string;
  /** The puzzles of a file. Throws if it is bad. */
  parse(job: Job, content: Uint8Array, name: string): Promise<Puzzle[]>;
  /** Takes over a file that is no puzzle yet, such as a picture. Returns false to have it parsed. */
  takeFile?(job: Job, studio: Studio, file: File): Promise<boolean>;
  /** A line for lists, such as "Boat, 10 × 10". */
  describe(puzzle: Puzzle): string;
  Generate(props: { readonly onMade: (puzzle: Puzzle) => void }): ReturnType<FunctionComponent>;
  Export(props: { readonly puzzle: Puzzle }): ReturnType<FunctionComponent>;
}

export interface Example {
  readonly name: string;
  readonly detail: string;
  /** As in a file. */
  readonly text: string;
}

/** A screen, with work of its own. Its state is plain data that is never changed in place, and is saved as it is. */
export interface View<Puzzle = unknown, State = unknown> {
  /** Part of addresses and saves, so it never changes. */
  readonly id: string;
  readonly name: string;
  /** For the help: a gesture or key, and what it does. */
  readonly controls: readonly (readonly [input: string, effect: string])[];
  /** For a first visit. */
  start(job: Job): Promise<State>;
  /** Checks what storage held. Throws if it is not a state of this view. */
  restore(job: Job, saved: unknown): Promise<State>;
  /** Throws if the view can do nothing with this puzzle. */
  fromPuzzle(job: Job, puzzle: Puzzle): Promise<State>;
  /** If a puzzle that is opened has the identity of work that was begun, that work is resumed instead. */
  identityOf?(state: State): string;
  /** For links and export. Throws if the work is no puzzle yet. */
  toPuzzle(job: Job, state: State): Promise<Puzzle>;
  /** What a link to this view holds of a puzzle, if not all. */
  forLink?(puzzle: Puzzle): Puzzle;
  /** A line for the list of saved work. */
  describe(state: State): string;
  Screen(props: ScreenProps<State>): ReturnType<FunctionComponent>;
}

export interface ScreenProps<State> {
  readonly work: Work<State>;
  readonly studio: Studio;
}
