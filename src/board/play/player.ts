// The play of one board: its tools, the drag under way and the advice. The position belongs to the host, with its
// history and its saves: the player reports each new one, and is then shown the game as it stands.
import type { Catalogue } from "../../languages/catalogue.js";
import type { FinishedBlocks, Grid, Hint, Puzzle } from "../../nonogram/index.js";
import { BACKGROUND, OPEN } from "../../nonogram/internal.js";
import type { Cell } from "../grid/camera.js";
import type { Action, Stroke } from "../grid/stroke.js";
import { type Advice, type AdviceCard, CELLS, CHECK_ONLY, cardOf, decorationOf, followed } from "./advice.js";
import { type Drag, markingStroke } from "./drag.js";
import type { Look } from "./look.js";
import { paintLength, paintPencil } from "./paint-marking.js";
import { type BoardMove, type Position, played } from "./position.js";
import type { Scene } from "./scene.js";

export interface Game {
  readonly puzzle: Puzzle;
  readonly look: Look;
  readonly position: Position;
  readonly language: Catalogue;
  readonly isWon: boolean;
  readonly finished?: FinishedBlocks;
}

export interface Host {
  onPosition(position: Position): void;
  /** Something else that shows has changed. */
  onUpdate(): void;
  /** Gives undefined if the search is stopped, or fails. The host says why it failed. */
  findHint(puzzle: Puzzle, marks: Grid, search: AbortController): Promise<Hint | undefined>;
}

export interface Tools {
  /** Whether a tap crosses and a long press fills, rather than the other way round. */
  readonly isCrossing: boolean;
  readonly isPencil: boolean;
  readonly color: string;
}

/** Fingers and eyes need this much. A larger grid scrolls. */
export const SMALLEST_PLAYED_CELL = 13;

export class Player {
  game: Game;
  private readonly host: Host;
  private chosen: Tools = { isCrossing: false, isPencil: false, color: "" };
  private drag?: Drag & { readonly position: Position };
  private advice?: Advice;
  private search?: AbortController;

  constructor(game: Game, host: Host) {
    this.game = game;
    this.host = host;
  }

  show(game: Game): void {
    if (game.puzzle !== this.game.puzzle) {
      this.stopThinking();
      this.advice = undefined;
    }
    if (game.position !== this.game.position) this.drag = undefined;
    this.game = game;
    const before = this.advice;
    this.advice = before && followed(before, game.position.marks);
    if (this.advice !== before && this.advice?.isOutdated) void this.think(CHECK_ONLY);
  }

  get tools(): Tools {
    const { symbols } = this.game.look;
    return { ...this.chosen, color: symbols.includes(this.chosen.color) ? this.chosen.color : symbols[0] };
  }

  /** Picking a colour also switches to filling. */
  pick(tools: Partial<Tools>): void {
    this.chosen = { ...this.chosen, ...(tools.color && { isCrossing: false }), ...tools };
    this.host.onUpdate();
  }

  play(move: BoardMove): void {
    this.host.onPosition(played(this.game.puzzle, this.game.position, move));
  }

  /** By the names that `shortcutOf` gives keys. */
  get shortcuts(): Record<string, () => void> {
    const { look, isWon } = this.game;
    return {
      ...colorShortcuts(look, (color) => this.pick({ color })),
      m: () => this.pick({ isCrossing: !this.chosen.isCrossing }),
      p: () => this.pick({ isPencil: !this.chosen.isPencil }),
      ...(!isWon && { h: () => void this.hint(), c: () => void this.check() }),
    };
  }

  /** Gives a hint, or one more degree of it. After the last, it marks the cells. */
  async hint(): Promise<void> {
    if (this.advice && this.degree === CELLS) this.play(this.advice.hint);
    else await this.ask(this.degree + 1);
  }

  check(): Promise<void> {
    return this.ask(CHECK_ONLY);
  }

  /** What `hint` would do next. */
  get hintLabel(): string {
    const words = this.game.language.board;
    return words.afterDegrees[this.degree] ?? words.hint;
  }

  get card(): AdviceCard | undefined {
    return this.advice && cardOf(this.advice, this.game.language);
  }

  stopThinking(): void {
    this.search?.abort();
    this.search = undefined;
  }

  get scene(): Scene {
    const { drag } = this;
    const { puzzle, look, position, language, isWon, finished } = this.game;
    const words = language.board;
    const shown = drag?.position ?? position;
    const decoration = this.advice ? decorationOf(this.advice, puzzle, look, words) : {};
    return {
      ...decoration,
      puzzle,
      look,
      finished,
      cells: shown.marks,
      isPicture: isWon && !drag,
      smallestCell: SMALLEST_PLAYED_CELL,
      basis: position,
      onStroke: (cell, action) => this.strokeAt(cell, action),
      remark: (cell) => {
        const [mark, pencil, given] = [shown.marks, shown.pencil, puzzle.givens].map(
          (grid) => grid?.[cell.row][cell.column] ?? OPEN,
        );
        if (drag && drag.length > 1) return words.drag(drag.length);
        if (mark === OPEN && pencil !== OPEN) return pencil === BACKGROUND ? words.pencilCrossed : words.pencilFilled;
        return given === OPEN ? decoration.remark?.(cell) : words.given;
      },
      overlay: (frame) => {
        if (!isWon) paintPencil(frame, look, shown);
        decoration.overlay?.(frame);
        if (drag && drag.length > 1) paintLength(frame, drag);
      },
    };
  }

  private get degree(): number {
    return this.advice?.hint.kind === "step" ? this.advice.degree : CHECK_ONLY;
  }

  private async ask(degree: number): Promise<void> {
    if (!this.advice) return this.think(degree);
    this.advice = { ...this.advice, degree };
    this.host.onUpdate();
  }

  private async think(degree: number): Promise<void> {
    if (this.search) return;
    const search = new AbortController();
    const { puzzle, position } = this.game;
    this.search = search;
    const hint = await this.host.findHint(puzzle, position.marks, search);
    if (this.search !== search) return;
    this.search = undefined;
    // The player has gone on meanwhile.
    if (hint && String(position.marks) !== String(this.game.position.marks)) return this.think(degree);
    this.advice = hint && { marks: this.game.position.marks, hint, degree };
    this.host.onUpdate();
  }

  private strokeAt(start: Cell, action: Action): Stroke {
    const { puzzle, position } = this.game;
    const { isCrossing, isPencil, color } = this.tools;
    return markingStroke(start, {
      givens: puzzle.givens,
      before: position,
      value: (action === "secondary") === isCrossing ? color : BACKGROUND,
      isPencil,
      onDraft: (drag) => {
        this.drag = drag && { ...drag, position: played(puzzle, position, drag.move) };
        this.host.onUpdate();
      },
      onDone: (move) => this.play(move),
    });
  }
}

/** The keys 1 to 9 pick a colour. */
export function colorShortcuts({ symbols }: Look, pick: (symbol: string) => void): Record<string, () => void> {
  return Object.fromEntries(symbols.slice(0, 9).map((symbol, index) => [index + 1, () => pick(symbol)]));
}
