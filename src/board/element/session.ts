// One puzzle being played in an element: its history, its save and its hints.
import type { Catalogue } from "../../languages/catalogue.js";
import { finishedBlocks, type Grid, type Hint, isWin, type Puzzle } from "../../nonogram/index.js";
import { lookOf } from "../play/look.js";
import { type Game, Player } from "../play/player.js";
import { isSamePosition, noMarks, type Position } from "../play/position.js";
import { HintFinder } from "./hint-finder.js";
import { History } from "./history.js";
import { Save } from "./save.js";

export interface Listener {
  onUpdate(): void;
  /** The player has changed the position. */
  onPlay(before: Game, after: Game): void;
  /** Gets undefined when the same thing has since gone well. */
  onOutcome(task: "hint" | "save", error?: unknown): void;
}

/** A quick search never shows. */
const MS_BEFORE_THINKING_SHOWS = 400;

export class Session {
  readonly player: Player;
  history: History;
  isThinking = false;
  private readonly listener: Listener;
  private readonly finder = new HintFinder();
  private save?: Save;

  constructor(puzzle: Puzzle, language: Catalogue, listener: Listener) {
    this.listener = listener;
    this.history = new History(noMarks(puzzle));
    this.player = new Player(judged({ puzzle, look: lookOf(puzzle), language, position: this.history.present }), {
      onPosition: (position) => this.play(position),
      onUpdate: () => listener.onUpdate(),
      findHint: (_, marks, { signal }) => this.findHint(marks, signal),
    });
  }

  get game(): Game {
    return this.player.game;
  }

  speak(language: Catalogue): void {
    this.player.show({ ...this.game, language });
  }

  /** Goes on with the game that is saved under a name. Marks that were saved under another name stay there. */
  saveAs(name: string | null): void {
    const { puzzle } = this.game;
    const hadSave = this.save !== undefined;
    this.save = name ? new Save(name, puzzle) : undefined;
    const position = this.save && (this.save.read() ?? (hadSave ? noMarks(puzzle) : undefined));
    if (!position) return;
    this.history = new History(position);
    this.player.show(judged({ ...this.game, position }));
  }

  /** One step to undo, which is not the player's. */
  put(position: Position): void {
    if (isSamePosition(position, this.history.present)) return;
    this.history.add(position);
    this.settle();
  }

  play(position: Position): void {
    const before = this.game;
    this.put(position);
    this.listener.onPlay(before, this.game);
  }

  /** -1 undoes, and 1 redoes. */
  go(steps: number): void {
    if (!this.history.canGo(steps)) return;
    const before = this.game;
    this.history.go(steps);
    this.settle();
    this.listener.onPlay(before, this.game);
  }

  /** Lets go of the worker. A later hint starts another. */
  rest(): void {
    this.player.stopThinking();
    this.finder.end();
  }

  private settle(): void {
    const position = this.history.present;
    this.player.show(judged({ ...this.game, position }));
    try {
      this.save?.write(position);
      this.listener.onOutcome("save");
    } catch (error) {
      this.listener.onOutcome("save", error);
    }
  }

  private async findHint(marks: Grid, signal: AbortSignal): Promise<Hint | undefined> {
    const timer = setTimeout(() => {
      this.isThinking = true;
      this.listener.onUpdate();
    }, MS_BEFORE_THINKING_SHOWS);
    let failure: unknown;
    const hint = await this.finder.find(this.game.puzzle, marks, signal).catch((error) => {
      failure = error;
      return undefined;
    });
    clearTimeout(timer);
    this.isThinking = false;
    this.listener.onOutcome("hint", failure);
    return hint;
  }
}

function judged(game: Omit<Game, "isWon">): Game {
  const { puzzle, position } = game;
  return { ...game, isWon: isWin(puzzle, position.marks), finished: finishedBlocks(puzzle, position.marks) };
}
