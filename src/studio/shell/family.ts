// All that the shell knows of a family of puzzles, and a family of the shell.
import type { ComponentChild, FunctionComponent } from "preact";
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
  takeFile?(job: Job, studio: Shell, file: File): Promise<boolean>;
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
  /** More for that list, and for the choice among a file's puzzles. */
  summarize(job: Job, state: State): Promise<Summary>;
  /** The fields that a player has filled, which an exported game holds beside its puzzle. Undefined while they are empty. */
  progressOf?(state: State): Partial<State> | undefined;
  Screen(props: ScreenProps<State>): ReturnType<FunctionComponent>;
}

/** A character a cell. A symbol that the palette lacks has the colour of ".". */
export interface Picture {
  readonly cells: readonly string[];
  readonly palette: Readonly<Record<string, string>>;
}

export interface Summary {
  readonly picture?: Picture;
  /** A few words each, such as the grade. Empty ones are left out. */
  readonly details: readonly string[];
}

export interface ScreenProps<State> {
  readonly work: Work<State>;
  readonly studio: Shell;
  openFile(file: File): Promise<void>;
  /** Takes a share link, or what a file would hold. */
  openText(text: string, name: string): Promise<void>;
}

/** The first screen, which has no work of its own. */
export type Home = FunctionComponent<HomeProps>;
export type HomeProps = Pick<ScreenProps<never>, "studio" | "openFile">;

export interface Shell {
  /** Of the view that is shown, such as "nonogram/play". Empty on the first screen. */
  readonly route: string;
  showDialog(dialog: ComponentChild): void;
  openPuzzle(puzzle: unknown, opening?: Opening): Promise<void>;
  /** Opens the work that is shown in another view of its family. */
  sendTo(viewId: string, extra?: object): Promise<void>;
}

export interface Opening {
  /** A view of the puzzle's family; by default the one that is shown. */
  readonly route?: string;
  /** What an error begins with. */
  readonly subject?: string;
  /** The puzzle took work to get, so its save is kept even if it is never edited. */
  readonly isKept?: boolean;
  /** The user expects work that was begun to go on, and need not be told. */
  readonly isResumedQuietly?: boolean;
  /** For a puzzle that has none of its own. */
  readonly title?: string;
  /** Fields to add to the view's state. */
  readonly extra?: object;
  /** The same from a file, and so still to be checked. */
  readonly progress?: object;
}
