// Checks on values that come from outside: JSON, or a caller without types.
import { type Path, type Place, PuzzleError, quote } from "./errors.js";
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
  return badOption(name, `a whole number ${range}`, value);
}

/** A puzzle's optional title, ready to be spread into it. */
export function titleOf({ title }: Record<string, unknown>): { title?: string } {
  if (isAbsent(title)) return {};
  if (typeof title === "string") return { title };
  return badPuzzle(`"title" must be a string, not ${quote(title)}.`, ["title"]);
}

/** Returns an option's value if it is one of the choices. */
export function choiceOption<Choice extends string | boolean>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  return badOption(name, listed(choices, quote, choices.length, "or"), value);
}

export function checkOptionsObject(options: unknown): void {
  if (!isRecord(options))
    throw new PuzzleError("invalid-option", `The options must be an object, not ${quote(options)}.`);
}

export function badOption(name: string, expected: string, value: unknown): never {
  throw new PuzzleError("invalid-option", `${name} must be ${expected}, not ${quote(value)}.`, { path: [name] });
}

export function badPuzzle(message: string, path: Path): never {
  throw new PuzzleError("invalid-puzzle", message, { path });
}

export function badAnswer(message: string, path: Path): never {
  throw new PuzzleError("invalid-answer", message, { path });
}

/** "The grid has" more than 1,000 "cells". */
export function pastLimit(opening: string, limit: number, things: string, place?: Place): PuzzleError {
  const message = `${opening} more than ${withCommas(limit)} ${things}, which is the limit.`;
  return new PuzzleError("too-large", message, place);
}
