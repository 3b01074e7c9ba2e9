import { PuzzleError, quote } from "../errors.js";
import type { TextLine } from "../text/lines.js";

/** What a family allows in a grid. */
export interface GridRules {
  /** The marks for an empty cell. */
  readonly empty: string;
  /** The usual marks for a filled one. None if any mark is as likely as another. */
  readonly filled: string;
  readonly hasLayers?: boolean;
  /** True if empty rows and columns at the edge are part of the puzzle. */
  readonly keepsMargins?: boolean;
  /** Throws if a grid of this size is past the family's limit. */
  checkSize(width: number, height: number, line: number): void;
}

/** The rules for one file. A doubt is an error if its format is guessed; otherwise the file is taken as it stands. */
export type Reading = GridRules & { readonly isGuessed?: boolean };

export const SEPARATORS = /[\s,;|"]+/g;

export function marksOf({ text }: TextLine): string {
  return text.replace(SEPARATORS, "");
}

export function isWritten({ text }: TextLine): boolean {
  return /[^\s,;|"]/.test(text);
}

export function textOf(lines: readonly TextLine[]): string {
  return lines.map(({ text }) => text).join("\n");
}

/** `rival` is what the line would be if it were not plain cells. */
export function doubt({ isGuessed }: Reading, { text, number }: TextLine, rival: string): void {
  if (!isGuessed) return;
  const message = `${text ? quote(text) : "This blank line"} may be ${rival}. If so, remove that; if the line is just cells, add --from grid.`;
  throw new PuzzleError("ambiguous-format", message, { line: number });
}
