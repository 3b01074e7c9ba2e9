import type { createLogUpdate } from "log-update";
import { withCommas } from "../core/words.js";
import { sourceName } from "./faults.js";
import { writeError } from "./output/standard-streams.js";
import { printable } from "./terminal.js";
import type { Task } from "./verb.js";

/** A quick command shows no progress at all. */
const QUIET_MS = 400;
const MS_BETWEEN_FRAMES = 100;
const BAR_LENGTH = 20;

/** One line on a terminal's standard error that is drawn over and over. */
export class ProgressLine {
  private readonly started = performance.now();
  private timer = setTimeout(() => void this.draw(), QUIET_MS);
  private line: ReturnType<typeof createLogUpdate> | undefined;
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
    this.line?.clear();
  }

  close(): void {
    clearTimeout(this.timer);
    this.clear();
  }

  private async draw(): Promise<void> {
    this.timer = setTimeout(() => void this.draw(), MS_BETWEEN_FRAMES);
    // Some terminals give their size as 0, in which nothing would be drawn.
    const screen = { write: writeError, columns: process.stderr.columns || undefined } as unknown as NodeJS.WriteStream;
    this.line ??= (await import("log-update")).createLogUpdate(screen, { showCursor: true });
    const { share, done } = this;
    const parts = [
      share !== undefined && `[${"#".repeat(share * BAR_LENGTH).padEnd(BAR_LENGTH, "-")}] ${percent(share)}`,
      done > 0 && `${withCommas(done)} done`,
      `${((performance.now() - this.started) / 1000).toFixed(1)} s`,
      this.status,
    ];
    this.line(parts.filter(Boolean).join(", "));
  }
}

export function statusOf({ source, number }: Task, settled: number | undefined): string {
  return `${printable(sourceName(source))} #${number}${settled === undefined ? "" : `, ${percent(settled)} settled`}`;
}

function percent(share: number): string {
  return `${Math.floor(share * 100)}%`;
}
