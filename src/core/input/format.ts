// Reading has two steps. A splitter cuts a stream into pieces, one a puzzle, at little cost. Each piece is plain data,
// and is then read on its own: on any thread, and without harm to the others if it is bad.
import { type ErrorCode, PuzzleError, quote } from "../errors.js";
import type { Excerpt } from "../text/lines.js";

/** An error as plain data. */
export interface Fault {
  readonly code: ErrorCode;
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
}

/** The part of a file that holds one puzzle. */
export interface Piece<Context = unknown> extends Excerpt {
  /** What the format's reader has to know about the rest of the file. */
  readonly context?: Context;
  /** Set, in place of the text, if the splitter could already tell that the puzzle is bad. */
  readonly fault?: Fault;
  /** True if the format was told from the content. A reader then accepts only what is a plausible puzzle. */
  readonly isGuessed?: boolean;
}

/**
 * Takes the next chunk of a file and gives the pieces that it completes. It throws if the rest cannot be read.
 * `wholeText` may come with a chunk that is the whole file, and spares decoding it again.
 */
export type Splitter<Chunk, Context = unknown> = (
  chunk: Chunk,
  isLast: boolean,
  wholeText?: string,
) => Iterable<Piece<Context>>;

/** The start of a file, from which its format is told. */
export interface Sample {
  readonly bytes: Uint8Array;
  readonly text: string;
  /** False while a longer sample may follow. */
  readonly isFinal: boolean;
}

/** How to know a kind of file, and how to cut it up. */
export interface Layout<Context = unknown> {
  readonly name: string;
  /** True if nothing in such a file says what it is, so that to recognize it is to guess. */
  readonly lacksSign?: boolean;
  /**
   * Asked again as the sample grows, so it says yes only when more of the file could not change that.
   * It throws if the file fits another format just as well.
   */
  recognizes(sample: Sample): boolean;
  splitter(): Splitter<Uint8Array, Context>;
}

/** A row of a family's table of formats. The first row that recognizes a file gets it. */
export interface Format<Puzzle, Context = unknown> extends Layout<Context> {
  /** In lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Returns a valid puzzle in canonical form, or throws a `PuzzleError` with the place of the fault. */
  read(piece: Piece<Context>): Puzzle;
}

type Named = Pick<Layout, "name">;

export function formatNamed<Row extends Named>(formats: readonly Row[], name: unknown): Row {
  const format = formats.find((row) => row.name === name);
  if (format) return format;
  throw new PuzzleError(
    "invalid-option",
    `There is no format ${quote(name)}. The formats are ${namesOf(formats).join(", ")}.`,
  );
}

export function namesOf(formats: readonly Named[]): string[] {
  return [...new Set(formats.map(({ name }) => name))];
}

export function toFault({ code, message, line, column }: Fault): Fault {
  return { code, message, ...(line !== undefined && { line }), ...(column !== undefined && { column }) };
}
