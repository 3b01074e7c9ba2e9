import { describeNote } from "./faults.js";

const MOST_FILES = 5;

/** Tells a person how files without a sign of their format were read: once for each file, and only for the first few. */
export class Guesses {
  private readonly told = new Set<string>();

  /** The lines for standard error. */
  linesFor(readings: readonly Reading[]): string[] {
    return readings.flatMap(({ source, text }) => {
      if (this.told.size > MOST_FILES || this.told.has(source)) return [];
      this.told.add(source);
      if (this.told.size > MOST_FILES) return "The format of more files was guessed. --from names it for all.";
      return describeNote(`Read as ${text}. --from names another format.`, source);
    });
  }
}

/** How a puzzle was read whose layout had to be guessed. */
export interface Reading {
  readonly source: string;
  /** Its format and its size. */
  readonly text: string;
}
