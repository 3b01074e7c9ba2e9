/** Why a search stopped short of an answer. */
export type BudgetCode = "timeout" | "work-limit" | "memory-limit" | "stopped";

/** What went wrong, in a form that programs may rely on. Later releases may add codes. */
export type ErrorCode =
  | "syntax"
  | "invalid-puzzle"
  | "invalid-answer"
  | "invalid-option"
  | "unknown-format"
  | "ambiguous-format"
  | "unsupported"
  | "newer-version"
  | "too-large"
  | "io"
  | "worker-died"
  | "internal"
  | BudgetCode;

/** The keys and indices that lead to a part of a value, such as `["rows", 2, 0]`. */
export type Path = readonly (string | number)[];

/** Where bad input is at fault: a line and column of text, counted from 1, or a path into a value. */
export interface Place {
  readonly line?: number;
  readonly column?: number;
  readonly path?: Path;
}

/** The one kind of error that the library throws. */
export class PuzzleError extends Error implements Place {
  override readonly name = "PuzzleError";
  readonly code: ErrorCode;
  readonly line?: number;
  readonly column?: number;
  readonly path?: Path;

  constructor(code: ErrorCode, message: string, place: Place = {}) {
    super(message);
    this.code = code;
    this.line = place.line;
    this.column = place.column;
    this.path = place.path;
  }
}

const LONGEST_QUOTE = 40;

/** A value from the user as it should appear in a message: short, with control characters escaped. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return typeof value === "function" ? "a function" : String(value);
  const short = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return JSON.stringify(short).replace(/[\p{Cc}\p{Cf}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
}

/** Runs an action, and throws its `PuzzleError` again with the place that the caller knows. */
export function placing<Result>(action: () => Result, placeOf: (error: PuzzleError) => Place): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof PuzzleError ? new PuzzleError(error.code, error.message, placeOf(error)) : error;
  }
}
