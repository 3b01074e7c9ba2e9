import type { Progress } from "../core/budget.js";
import { withCommas } from "../core/words.js";
import { sourceName } from "./faults.js";
import { writeOnInterrupt } from "./interrupt-watch.js";
import { writeError } from "./output/standard-streams.js";
import type { Outcome } from "./task.js";
import { ERASE_LINE, isTerminal, printable } from "./terminal.js";
import type { Task } from "./verb.js";

/** A quick command shows no progress at all. */
const QUIET_MS = 400;
const MS_BETWEEN_FRAMES = 100;
const BAR_LENGTH = 20;

/** One line on standard error that is drawn over and over. The cursor stays on, so Ctrl-C has nothing to restore. */
export class ProgressLine {
  private readonly started = performance.now();
  private nextFrame = this.started + QUIET_MS;
  private done = 0;
  private share: number | undefined;
  private isShown = false;
  private erasesOnInterrupt = false;
  private endWatch: (() => void) | undefined;

  static onTerminal(): ProgressLine | undefined {
    if (process.env.TERM === "dumb" || !isTerminal("stderr")) return undefined;
    const line = new ProgressLine();
    // A closed pipe ends the process on the spot.
    process.once("exit", () => line.close());
    return line;
  }

  /** Has Ctrl-C erase the line, until `close`. Nothing else may listen for the signal meanwhile. */
  eraseOnInterrupt(): void {
    this.erasesOnInterrupt = process.platform !== "win32";
  }

  /** Returns the listener for the search of a task that runs on this thread. */
  watch({ source, number }: Task): (progress: Progress) => void {
    return ({ settled }) =>
      this.tick(
        `${printable(sourceName(source))} #${number}${settled === undefined ? "" : `, ${percent(settled)} settled`}`,
      );
  }

  /** Makes way for an outcome, if any of it will show on the terminal. */
  beforeOutput({ fault, warnings }: Outcome, goesToStandardOutput: boolean): void {
    if (!this.isShown) return;
    if (fault || warnings.length > 0 || (goesToStandardOutput && isTerminal("stdout"))) this.clear();
  }

  afterOutput({ share }: Outcome): void {
    this.done++;
    this.share = share;
    this.tick();
  }

  /** Draws the line, unless it was drawn a moment ago. */
  tick(detail?: string): void {
    const now = performance.now();
    if (now < this.nextFrame) return;
    this.nextFrame = now + MS_BETWEEN_FRAMES;
    const bar =
      this.share === undefined
        ? ""
        : `[${"#".repeat(this.share * BAR_LENGTH).padEnd(BAR_LENGTH, "-")}] ${percent(this.share)}`;
    const parts = [
      bar,
      this.done > 0 && `${withCommas(this.done)} done`,
      `${((now - this.started) / 1000).toFixed(1)} s`,
      detail,
    ];
    // A line that wraps cannot be erased. Any character beyond ASCII may take two columns.
    const text = parts.filter(Boolean).join(", ");
    const room = (process.stderr.columns || 80) - 1 - text.replace(/[ -~]/g, "").length;
    writeError(ERASE_LINE + text.slice(0, Math.max(room, 0)));
    this.isShown = true;
    if (this.erasesOnInterrupt) this.endWatch ??= writeOnInterrupt(ERASE_LINE);
  }

  close(): void {
    this.clear();
    this.endWatch?.();
    this.endWatch = undefined;
  }

  private clear(): void {
    if (this.isShown) writeError(ERASE_LINE);
    this.isShown = false;
  }
}

function percent(share: number): string {
  return `${Math.floor(share * 100)}%`;
}
