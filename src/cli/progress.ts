import { withCommas } from "../core/words.js";
import { sourceName } from "./faults.js";
import { writeError } from "./output/standard-streams.js";
import { printable } from "./terminal.js";
import type { Task } from "./verb.js";

/** A quick command shows no progress at all. */
const QUIET_MS = 400;
const MS_BETWEEN_FRAMES = 100;
const BAR_LENGTH = 20;
const [ERASE_LINE, WRAP_OFF, WRAP_ON] = ["\r\x1b[K", "\x1b[?7l", "\x1b[?7h"];

/**
 * One line on a terminal's standard error that is drawn over and over. The cursor never leaves it: to go up a line, as
 * libraries for this do, would erase what another program of the pipeline has printed meanwhile.
 */
export class ProgressLine {
  private readonly started = performance.now();
  private timer = setTimeout(() => this.draw(), QUIET_MS);
  private isDrawn = false;
  private status: string | undefined;
  private done = 0;
  private share: number | undefined;

  /** Tells what a long search is doing. */
  show(status: string): void {
    this.status = status;
  }

  advance(share: number | undefined): void {
    this.done++;
    this.share = share;
    this.status = undefined;
  }

  /** Makes way for other output, until the next frame. */
  clear(): void {
    if (this.isDrawn) writeError(ERASE_LINE);
    this.isDrawn = false;
  }

  close(): void {
    clearTimeout(this.timer);
    this.clear();
  }

  private draw(): void {
    this.timer = setTimeout(() => this.draw(), MS_BETWEEN_FRAMES);
    const { share, done } = this;
    const parts = [
      share !== undefined && `[${"#".repeat(share * BAR_LENGTH).padEnd(BAR_LENGTH, "-")}] ${percent(share)}`,
      done > 0 && `${withCommas(done)} done`,
      `${((performance.now() - this.started) / 1000).toFixed(1)} s`,
      this.status,
    ];
    writeError(`${ERASE_LINE}${WRAP_OFF}${parts.filter(Boolean).join(", ")}${WRAP_ON}`);
    this.isDrawn = true;
  }
}

export function statusOf({ source, number }: Task, settled: number | undefined): string {
  return `${printable(sourceName(source))} #${number}${settled === undefined ? "" : `, ${percent(settled)} settled`}`;
}

function percent(share: number): string {
  return `${Math.floor(share * 100)}%`;
}
