import type { Progress } from "../core/budget.js";
import { withCommas } from "../core/words.js";
import { sourceName } from "./faults.js";
import { writeError } from "./output/standard-streams.js";
import { isTerminal, printable } from "./terminal.js";
import type { Task } from "./verb.js";

/** A quick command shows no progress at all. */
const QUIET_MS = 400;
const MS_BETWEEN_FRAMES = 100;
const ERASE_LINE = "\r\x1b[K";

/** One line on standard error that is drawn over and over. The cursor stays on, so Ctrl-C has nothing to restore. */
export class ProgressLine {
  private nextFrame = performance.now() + QUIET_MS;
  private started = 0;
  private isShown = false;

  static onTerminal(): ProgressLine | undefined {
    return process.env.TERM !== "dumb" && isTerminal("stderr") ? new ProgressLine() : undefined;
  }

  /** Returns the listener for one task's search. */
  start({ source, number }: Task): (progress: Progress) => void {
    const done = this.started++;
    return ({ ms, settled }) => {
      if (performance.now() < this.nextFrame) return;
      this.nextFrame = performance.now() + MS_BETWEEN_FRAMES;
      const parts = [
        done > 0 && `${withCommas(done)} done`,
        `${(ms / 1000).toFixed(1)} s`,
        settled !== undefined && `${Math.floor(settled * 100)}% settled`,
        `${printable(sourceName(source))} #${number}`,
      ];
      // A line that wraps cannot be erased. Any character beyond ASCII may take two columns.
      const text = parts.filter(Boolean).join(", ");
      const room = (process.stderr.columns || 80) - 1 - text.replace(/[ -~]/g, "").length;
      writeError(ERASE_LINE + text.slice(0, Math.max(room, 0)));
      this.isShown = true;
    };
  }

  clear(): void {
    if (this.isShown) writeError(ERASE_LINE);
    this.isShown = false;
  }
}
