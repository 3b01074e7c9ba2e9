import { signal } from "@preact/signals";
import { PuzzleError } from "../../core/errors.js";

export interface Notice {
  readonly text: string;
  /** An error stays until it is dismissed. */
  readonly tone: "info" | "error";
}

/** As browsers word it. */
const FAILED_IMPORT = /dynamically imported module|importing a module script/i;
const MOST_NOTICES = 3;
const MS_OF_INFO = 6000;

export const notices = signal<readonly Notice[]>([]);

export function notify(text: string, tone: Notice["tone"] = "info"): void {
  const shown = notices.peek();
  if (shown.some((notice) => notice.text === text)) return;
  notices.value = [...shown, { text, tone }].slice(-MOST_NOTICES);
  if (tone === "info") setTimeout(() => withdraw(text), MS_OF_INFO);
}

export function withdraw(text: string): void {
  const shown = notices.peek();
  if (shown.some((notice) => notice.text === text)) notices.value = shown.filter((notice) => notice.text !== text);
}

/** For when what they complain of has since gone well. */
export function withdrawAll(start: string): void {
  for (const { text } of notices.peek()) if (text.startsWith(start)) withdraw(text);
}

/** Shows an error after its subject, such as "Cannot open boat.non". What the user has stopped is no error. */
export function complain(error: unknown, subject?: string): undefined {
  if (!isStop(error)) notify(describeError(error, subject), "error");
}

export function isStop(error: unknown): boolean {
  return error instanceof PuzzleError && error.code === "stopped";
}

export function describeError(error: unknown, subject?: string): string {
  const { line, column, message = String(error) } = error instanceof PuzzleError ? error : ({} as Partial<PuzzleError>);
  const place = [subject, line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ");
  const cause = FAILED_IMPORT.test(message)
    ? "A part of the studio could not be loaded. Check that it is still being served, and try again."
    : message;
  return subject ? `${place}: ${cause}` : cause;
}
