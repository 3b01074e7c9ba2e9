import { fstatSync } from "node:fs";
import { styleText } from "node:util";

/** Control characters, line separators, and the marks that turn the direction of writing. */
const UNPRINTABLE = /[^ -~\xa0-\u2027\u202f-\u2065\u206a-\uffff]/g;

/** Gives text a look, or leaves it alone where there is no colour. */
export type Style = (look: Parameters<typeof styleText>[0], text: string) => string;

/** Text from a user on one line, with nothing in it that a terminal would obey. In JSON, the value stays the same. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (hidden) => `\\u${hidden.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Asks the system first, because Node takes milliseconds to set up a standard stream. */
export function isTerminal(name: "stdin" | "stdout" | "stderr"): boolean {
  const descriptor = ["stdin", "stdout", "stderr"].indexOf(name);
  return fstatSync(descriptor).isCharacterDevice() && process[name].isTTY === true;
}

export function standardOutputHasColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return TERM !== "dumb" && isTerminal("stdout");
}

export function styleFor(hasColor: boolean): Style {
  return (look, text) => (hasColor ? styleText(look, text, { validateStream: false }) : text);
}
