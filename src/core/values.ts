// Checks on values that come from outside: JSON, or a caller without types.
import { PuzzleError, quote } from "./errors.js";
import { listed, withCommas } from "./words.js";

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Returns an option's value if it is a whole number in range. */
export function wholeOption(name: string, value: unknown, least: number, most = Infinity): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  const range = `from ${least}${most === Infinity ? "" : ` to ${withCommas(most)}`}`;
  throw new PuzzleError("invalid-option", `${name} must be a whole number ${range}, not ${quote(value)}.`, {
    path: [name],
  });
}

/** A puzzle's optional title, ready to be spread into it. */
export function titleOf(input: Record<string, unknown>): { title?: string } {
  const { title } = input;
  if (isAbsent(title)) return {};
  if (typeof title === "string") return { title };
  throw new PuzzleError("invalid-puzzle", `"title" must be a string, not ${quote(title)}.`, { path: ["title"] });
}

/** Returns an option's value if it is one of the choices. */
export function choiceOption<Choice extends string | boolean>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const expected = listed(choices, quote, choices.length, "or");
  throw new PuzzleError("invalid-option", `${name} must be ${expected}, not ${quote(value)}.`, { path: [name] });
}

export function checkOptionsObject(options: unknown): void {
  if (!isRecord(options))
    throw new PuzzleError("invalid-option", `The options must be an object, not ${quote(options)}.`);
}
