// The element's properties, attributes and events. `types.ts` says what each is for.
import type { BoardWords } from "../../languages/catalogue.js";
import { catalogueOf } from "../../languages/catalogue-of.js";
import {
  applyMove,
  type Grid,
  type Language,
  type Marks,
  type Puzzle,
  PuzzleError,
  type PuzzleInput,
} from "../../nonogram/index.js";
import { toPuzzle } from "../../nonogram/internal.js";
import type { Game } from "../play/player.js";
import { moveBetween, noMarks } from "../play/position.js";
import { fetchPuzzle } from "./fetch-puzzle.js";
import { Session } from "./session.js";
import type { GridwrightNonogram } from "./types.js";
import { View } from "./view.js";

/** What can fail, and the words that stand over its error. */
const HEADINGS = {
  puzzle: "noPuzzle",
  marks: "refused",
  language: "refused",
  hint: "noHint",
  save: "notSaved",
} as const satisfies Record<string, keyof BoardWords>;

type Task = keyof typeof HEADINGS;

/** In the order in which each can make use of those before it. */
const PROPERTIES = ["language", "readonly", "saveAs", "src", "puzzle", "marks"] as const;

/** A server that renders a page has no elements, and must still be able to import this. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export class NonogramElement extends Base implements Omit<GridwrightNonogram, keyof EventTarget> {
  static readonly observedAttributes = ["src", "save-as", "readonly", "language"];

  readonly #view = new View(this.attachShadow({ mode: "open" }));
  readonly #errors = new Map<Task, PuzzleError>();
  #language: Language = catalogueOf();
  #session?: Session;
  #loading?: AbortController;
  /** Marks that came before their puzzle. */
  #waiting?: { readonly marks?: Marks };
  #hints: Promise<unknown> = Promise.resolve();
  #detach?: () => void;

  connectedCallback(): void {
    // A property that was set before the element was defined hides the accessor of its name.
    for (const name of PROPERTIES.filter((property) => Object.hasOwn(this, property))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#detach ??= this.#view.attach();
    this.#show();
  }

  disconnectedCallback(): void {
    this.#detach?.();
    this.#detach = undefined;
    this.#session?.rest();
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (name === "src") void this.#load(value);
    if (name === "save-as" && value !== before) this.#session?.saveAs(value);
    // No text is a language, but the error says how to give one.
    if (name === "language") this.#attempt("language", () => catalogueOf((value ?? undefined) as Language | undefined));
    this.#show();
  }

  get puzzle(): Puzzle | undefined {
    return this.#session?.game.puzzle;
  }

  set puzzle(input: PuzzleInput | null | undefined) {
    this.#loading?.abort();
    this.#loading = undefined;
    this.#attempt("puzzle", () => this.#open(input === null || input === undefined ? undefined : toPuzzle(input)));
  }

  get marks(): Grid | undefined {
    return this.#session?.game.position.marks.slice();
  }

  set marks(marks: Marks | null | undefined) {
    const waiting = { marks: marks ?? undefined };
    this.#waiting = waiting;
    if (this.#loading) return;
    this.#takeMarks();
    // A framework sets properties in any order, so marks that do not fit may be for a puzzle that follows at once.
    queueMicrotask(() => {
      if (this.#waiting === waiting && this.#session && !this.#loading) this.#waiting = undefined;
    });
  }

  get language(): Language {
    return this.#language;
  }

  set language(language: Language | null | undefined) {
    this.#attempt("language", () => {
      const catalogue = catalogueOf(language ?? undefined);
      this.#language = language ?? catalogue;
      this.#session?.speak(catalogue);
    });
  }

  get src(): string {
    return this.getAttribute("src") ?? "";
  }

  set src(address: string) {
    this.setAttribute("src", address ?? "");
  }

  get saveAs(): string {
    return this.getAttribute("save-as") ?? "";
  }

  set saveAs(name: string) {
    this.setAttribute("save-as", name ?? "");
  }

  get readonly(): boolean {
    return this.hasAttribute("readonly");
  }

  /** React hands `readonly=""` to the property. */
  set readonly(isReadonly: boolean | "") {
    this.toggleAttribute("readonly", isReadonly === "" || Boolean(isReadonly));
  }

  get solved(): boolean {
    return this.#session?.game.isWon ?? false;
  }

  /** Calls wait their turn, so that each goes one degree further. */
  hint(): Promise<string> {
    const session = this.#session;
    const said = this.#hints.then(async () => {
      if (!session || session !== this.#session || this.readonly || this.solved) return "";
      await session.player.hint();
      if (!this.isConnected) session.rest();
      const { title, text } = session.player.card ?? {};
      return [title, text].filter(Boolean).join("\n");
    });
    this.#hints = said;
    return said;
  }

  undo(): void {
    if (!this.readonly) this.#session?.go(-1);
  }

  redo(): void {
    if (!this.readonly) this.#session?.go(1);
  }

  async #load(address: string | null): Promise<void> {
    this.#loading?.abort();
    const loading = address ? new AbortController() : undefined;
    this.#loading = loading;
    if (!address || !loading) return this.#report("puzzle");
    try {
      const puzzle = await fetchPuzzle(address, loading.signal);
      if (this.#loading === loading) this.puzzle = puzzle;
    } catch (error) {
      if (this.#loading !== loading) return;
      this.#loading = undefined;
      this.#report("puzzle", error);
    }
  }

  #open(puzzle: Puzzle | undefined): void {
    if (JSON.stringify(puzzle) !== JSON.stringify(this.puzzle)) {
      const session =
        puzzle &&
        new Session(puzzle, catalogueOf(this.#language), {
          onUpdate: () => this.#show(),
          onPlay: (before, after) => this.#announce(before, after),
          onOutcome: (task, error) => this.#report(task, error),
        });
      this.#session?.rest();
      this.#session = session;
      session?.saveAs(this.saveAs);
      for (const task of ["marks", "hint", "save"] as const) this.#errors.delete(task);
    }
    if (!this.#session) return;
    this.#takeMarks();
    this.#waiting = undefined;
  }

  #takeMarks(): void {
    const [session, waiting] = [this.#session, this.#waiting];
    if (!session || !waiting) return;
    this.#attempt("marks", () => {
      const { puzzle, position } = session.game;
      session.put(
        waiting.marks !== undefined ? { ...position, marks: applyMove(puzzle, waiting.marks, []) } : noMarks(puzzle),
      );
      this.#waiting = undefined;
    });
  }

  #announce(before: Game, { puzzle, position, isWon }: Game): void {
    this.#report("marks");
    const marks = position.marks.slice();
    const move = moveBetween(before.position.marks, marks);
    const send = (type: string, detail: object): boolean =>
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    if (move.cells.length > 0) send("change", { marks, move });
    if (isWon && !before.isWon) send("win", { marks, puzzle });
  }

  #attempt(task: Task, action: () => void): void {
    try {
      action();
      this.#report(task);
    } catch (error) {
      this.#report(task, error);
    }
  }

  /** Shows an error until the same task goes well. The event waits, for listeners that are about to be added. */
  #report(task: Task, failure?: unknown): void {
    if (failure === undefined) this.#errors.delete(task);
    else if ((failure as Error).message !== this.#errors.get(task)?.message) {
      const code = task === "save" ? "io" : "internal";
      const error = failure instanceof PuzzleError ? failure : new PuzzleError(code, (failure as Error).message);
      this.#errors.set(task, error);
      queueMicrotask(() => {
        if (this.#errors.get(task) === error) this.dispatchEvent(new CustomEvent("error", { detail: error }));
      });
    }
    this.#show();
  }

  #show(): void {
    const words = catalogueOf(this.#language).board;
    const errors = [...this.#errors].map(([task, { message }]) => ({ title: words[HEADINGS[task]], text: message }));
    this.#view.show({ session: this.#session, isReadonly: this.readonly, errors });
  }
}
