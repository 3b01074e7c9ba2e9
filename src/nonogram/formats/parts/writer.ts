import { PuzzleError } from "../../../core/errors.js";
import type { Clue, Grid, NOTE_FIELDS, Puzzle } from "../../puzzle.js";
import { blockLength } from "../../puzzle.js";

/** What a format may have a place for, beside black-and-white clues. */
export type Feature =
  | (typeof NOTE_FIELDS)[number]
  | "goal"
  | "givens"
  /** Blocks of several colours. */
  | "colors"
  /** How the blocks' colours look. */
  | "rgb"
  | "color-names"
  | "background";

/** What goes around and between the puzzles of a file. */
export interface Frame {
  readonly opening: string;
  /** Goes before the puzzle at this place in the file, from 2. */
  separator(number: number): string;
  readonly closing: string;
  /** True if a lone puzzle stands without it. */
  readonly isOnlyForSeveral?: boolean;
}

interface Target {
  readonly name: string;
  /** The usual one first. */
  readonly extensions: readonly string[];
  readonly holds: readonly Feature[];
  /** Absent if a file holds one puzzle. */
  readonly frame?: Frame;
}

/** Gets a canonical puzzle that needs nothing beyond `holds`. It throws for limits that only it knows. */
export interface ClueWriter extends Target {
  write(puzzle: Puzzle): string;
}

/** For a format that stores the solution in place of the clues. */
export interface PictureWriter extends Target {
  writePicture(picture: Grid): string;
}

export type Writer = ClueWriter | PictureWriter;

export const ONE_A_LINE: Frame = { opening: "", separator: () => "", closing: "" };

export function cannotHold(format: string, what: string, advice = ""): PuzzleError {
  return new PuzzleError("unsupported", `The format ${format} cannot hold ${what}.${advice && ` ${advice}`}`);
}

export function lengthsText(clue: Clue, separator: string): string {
  return clue.map(blockLength).join(separator);
}

export function asLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}

/** Gives each symbol a mark: itself where `isAllowed`, and otherwise a letter that is free. */
export function marksFor(symbols: readonly string[], isAllowed: (mark: string) => boolean): Record<string, string> {
  const letters = [..."kabcdefghijlmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const free = letters.filter((letter) => isAllowed(letter) && !symbols.includes(letter));
  return Object.fromEntries(symbols.map((symbol) => [symbol, isAllowed(symbol) ? symbol : (free.shift() as string)]));
}
