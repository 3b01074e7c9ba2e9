import type { Grid, Language, Marks, Move, Puzzle, PuzzleError, PuzzleInput } from "../../nonogram/index.js";

/** The events of a board. `change` and `win` bubble, and come only from play, never from setting a property. */
export interface NonogramEventMap extends Omit<HTMLElementEventMap, "change" | "error"> {
  /** The marks have changed. `applyMove` makes them from the marks before and `move`, also after an undo. */
  change: CustomEvent<{ readonly marks: Grid; readonly move: Move }>;
  /** The marks have come to fit every clue. */
  win: CustomEvent<{ readonly marks: Grid; readonly puzzle: Puzzle }>;
  /** Something was refused or has failed. The board shows the message too. */
  error: CustomEvent<PuzzleError>;
}

/** `<gridwright-nonogram>`: a nonogram to play. Setting a property never throws; see the event `error`. */
export interface GridwrightNonogram extends HTMLElement {
  /** Setting a puzzle starts a game, unless it equals the one that is being played. */
  get puzzle(): Puzzle | undefined;
  set puzzle(puzzle: PuzzleInput | null | undefined);
  /** One string a row. Setting them is one step to undo, and `null` clears them. */
  get marks(): Grid | undefined;
  set marks(marks: Marks | null | undefined);
  /** The default export of `gridwright/languages/de` and so on. English by default. */
  get language(): Language;
  set language(language: Language | null | undefined);
  /** The attribute `src`: the address of a puzzle's file. */
  src: string;
  /** The attribute `save-as`: the name under which the browser keeps the marks. */
  saveAs: string;
  /** The attribute `readonly`: the grid can be looked at, but not played. */
  readonly: boolean;
  /** Whether the marks fit every clue. */
  readonly solved: boolean;
  /** Does what the hint button does, and gives the words that are then shown, if any. */
  hint(): Promise<string>;
  undo(): void;
  redo(): void;
  addEventListener<Type extends keyof NonogramEventMap>(
    type: Type,
    listener: (this: GridwrightNonogram, event: NonogramEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<EventTarget["addEventListener"]>): void;
  removeEventListener<Type extends keyof NonogramEventMap>(
    type: Type,
    listener: (this: GridwrightNonogram, event: NonogramEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<EventTarget["removeEventListener"]>): void;
}
