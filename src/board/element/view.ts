// What is in the element's shadow root.
import type { BoardWords } from "../../languages/catalogue.js";
import { MARGIN } from "../grid/camera.js";
import { historyShortcuts, shortcutOf } from "../grid/keys.js";
import { type Content, Surface } from "../grid/surface.js";
import { SMALLEST_PLAYED_CELL } from "../play/player.js";
import { readoutOf } from "../play/readout.js";
import { bareContentOf, contentOf, type Scene } from "../play/scene.js";
import { Buttons } from "./buttons.js";
import { type Child, element, fill } from "./dom.js";
import type { Session } from "./session.js";
import { STYLE } from "./style.js";
import { Theme } from "./theme.js";
import { keypadOf, offersOf, Toolbar, zoomOf } from "./toolbar.js";

export interface Shown {
  readonly session?: Session;
  readonly isReadonly: boolean;
  readonly errors: readonly { readonly title: string; readonly text: string }[];
}

const NOTHING: Content = { width: 1, height: 1, paint: () => undefined };
const [USUAL_CELL, LARGEST_CELL] = [20, 44];

let sheet: CSSStyleSheet | undefined;

export class View {
  private readonly root: ShadowRoot;
  private readonly canvas = element("canvas", { part: "grid", role: "application", tabindex: "0" });
  private readonly stage = element("div", { class: "stage" }, this.canvas);
  private readonly readout = element("p", { part: "readout", "aria-live": "polite", "aria-atomic": "true" });
  private readonly zoom = new Buttons({ class: "buttons", part: "zoom" });
  private readonly foot = element("div", { class: "foot" }, this.readout, this.zoom.element);
  private readonly keypad = new Buttons({ class: "unseen" });
  private readonly toolbar = new Toolbar();
  private readonly message = element("div", { part: "message", role: "status" });
  private readonly offers = new Buttons({ class: "buttons", part: "offers" });
  private readonly errors = element("div", { part: "error", role: "alert" });
  private readonly theme = new Theme(() => this.restyle());
  private readonly surface = new Surface(NOTHING, this.theme.inks, () => this.showReadout());
  private readonly board = element("div", { class: "board", part: "board" });
  private shown: Shown = { isReadonly: false, errors: [] };
  private scene?: Scene;

  constructor(root: ShadowRoot) {
    this.root = root;
    // A sheet that is made by a script passes a content security policy, which a style element would not.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
    }
    root.adoptedStyleSheets = [sheet];
    const parts = [this.stage, this.foot, this.keypad.element, this.toolbar.element, this.message, this.offers.element];
    this.board.append(...parts, this.errors, this.theme.element);
    this.board.addEventListener("keydown", (event) => this.press(event));
    root.append(this.board);
  }

  /** Returns the way to let go of the page. */
  attach(): () => void {
    this.theme.read();
    const detach = this.surface.attach(this.canvas);
    // This also reads the theme of a board that was hidden when it changed.
    const observer = new ResizeObserver(() => this.restyle());
    observer.observe(this.canvas);
    return () => {
      detach();
      observer.disconnect();
    };
  }

  show(shown: Shown): void {
    this.shown = shown;
    const { session, isReadonly, errors } = shown;
    const hadFocus = this.root.activeElement !== null;
    fill(this.errors, ...errors.flatMap(({ title, text }) => [heading(title), element("p", { lang: "en" }, text)]));
    for (const part of [this.stage, this.foot, this.toolbar.element]) part.hidden = !session;
    const isOpen = session !== undefined && !isReadonly && !session.game.isWon;
    this.offers.show(isOpen ? offersOf(session) : []);
    this.keypad.show(session ? keypadOf(session, this.surface, isOpen) : []);
    for (const key of this.keypad.element.children) key.setAttribute("tabindex", "-1");
    this.showMessage(session);
    this.scene = session && { ...session.player.scene, ...(!isOpen && { onStroke: undefined, basis: undefined }) };
    if (!session || !this.scene) return;
    const { code, board: words } = session.game.language;
    this.board.lang = code;
    this.canvas.ariaLabel = isOpen ? words.gridLabel : words.fixedGridLabel;
    this.canvas.ariaRoleDescription = words.grid;
    this.toolbar.show(session, isReadonly);
    this.zoom.show(zoomOf(session, this.surface));
    const content = contentOf(this.scene);
    this.shapeStage(content);
    this.surface.show(session.game.isWon && !isReadonly ? bareContentOf(this.scene) : content, this.theme.inks);
    this.showReadout();
    // The button that was pressed has gone.
    if (hadFocus && !this.root.activeElement) this.canvas.focus({ preventScroll: true });
  }

  private restyle(): void {
    this.theme.read();
    this.show(this.shown);
  }

  /** Unless the page gives the element a height, the grid is as high as its shape asks for. */
  private shapeStage({ width, height, gutters }: Content): void {
    const across = (cell: number): number => width * cell + (gutters?.(cell).x ?? 0) + 2 * MARGIN;
    const down = (cell: number): number => height * cell + (gutters?.(cell).y ?? 0) + 2 * MARGIN;
    const { style } = this.stage;
    style.setProperty("--shape", String(down(USUAL_CELL) / across(USUAL_CELL)));
    style.setProperty("--lowest", `${down(SMALLEST_PLAYED_CELL)}px`);
    style.setProperty("--highest", `${down(LARGEST_CELL)}px`);
  }

  private showReadout(): void {
    const { scene } = this;
    const { cursor } = this.surface;
    const words = this.shown.session?.game.language.board;
    fill(this.readout, ...(scene && cursor && words ? sayReadout(readoutOf(scene, cursor, words), words) : []));
  }

  private showMessage(session: Session | undefined): void {
    const card = session?.isThinking ? undefined : session?.player.card;
    this.message.dataset.tone = card?.tone ?? "good";
    if (session?.game.isWon) fill(this.message, ...sayWin(session));
    else if (session?.isThinking) fill(this.message, heading(session.game.language.board.thinking));
    else fill(this.message, card && heading(card.title), card?.text && element("p", {}, card.text));
  }

  private press(event: KeyboardEvent): void {
    const { session, isReadonly } = this.shown;
    if (!session || event.defaultPrevented || event.altKey) return;
    const shortcut = shortcutOf(event);
    const actions: Record<string, () => void> = {
      ...(!isReadonly && session.player.shortcuts),
      ...(!isReadonly &&
        historyShortcuts(
          () => session.go(-1),
          () => session.go(1),
        )),
    };
    // After a click on a tool, the arrows are for the grid.
    if (shortcut.startsWith("arrow")) this.canvas.focus();
    else if (Object.hasOwn(actions, shortcut)) actions[shortcut]();
    else return;
    event.preventDefault();
  }
}

function heading(text: string): HTMLElement {
  return element("p", {}, element("strong", {}, text));
}

function sayReadout({ state, clues }: ReturnType<typeof readoutOf>, words: BoardWords): Child[] {
  const done = (text: string): Child => element("s", {}, text, element("span", { class: "unseen" }, ` ${words.done}`));
  const said = clues.map(({ heading, numbers }) =>
    element("span", {}, heading, ...numbers.flatMap(({ text, isDone }) => [" ", isDone ? done(text) : text])),
  );
  return [element("strong", {}, state), ...said.flatMap((clue) => [" ", clue])];
}

/** The title would give the picture away, so it waits until now. */
function sayWin({ game: { puzzle, language } }: Session): Child[] {
  const credit = [puzzle.author, puzzle.copyright, puzzle.license].filter(Boolean).join(" · ");
  const notes = { title: puzzle.title, description: puzzle.description, credit };
  return [
    heading(language.board.solved),
    ...Object.entries(notes).map(([part, text]) => text && element("p", { part, dir: "auto" }, text)),
  ];
}
