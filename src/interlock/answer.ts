// The shapes of an answer, checked before any rule is.
import { type Path, quote } from "../core/errors.js";
import { badAnswer, isAbsent, isRecord } from "../core/values.js";
import { withCommas } from "../core/words.js";
import type { Hook, Move, SolveResult } from "./results.js";
import { type Cell, DIRECTIONS, type Direction } from "./space.js";

/** What can be verified. Without a `verdict`, it claims that the moves take everything apart. */
export interface Claim extends Partial<Pick<SolveResult, "verdict" | "level" | "moves" | "stuck">> {
  readonly reason?: ClaimedReason;
}

export interface ClaimedReason {
  readonly kind?: string;
  readonly hooks?: readonly Hook[];
  readonly rigid?: boolean;
  readonly row?: number;
  readonly column?: number;
  readonly otherRow?: number;
  readonly otherColumn?: number;
}

/** A list of moves, or a result of `solve`. */
export type Answer = readonly Move[] | Claim;

const VERDICTS = ["separable", "partial", "locked"] as const;
/** Keeps every sum of distances exact. */
const LONGEST_SLIDE = 1e9;

export function toClaim(value: unknown): Claim {
  if (Array.isArray(value)) return { moves: toMoves(value) };
  if (!isRecord(value)) badAnswer(`An answer is a list of moves, or a result of solve, not ${quote(value)}.`, []);
  const { verdict, level, moves, stuck, reason } = value;
  if (verdict === "unknown") badAnswer("The answer's verdict is unknown, so there is nothing to check.", ["verdict"]);
  if (isAbsent(verdict) && isAbsent(moves)) badAnswer('The answer has no "moves" and no "verdict".', []);
  return {
    ...(!isAbsent(verdict) && { verdict: oneOf(VERDICTS, verdict, ["verdict"]) }),
    ...(!isAbsent(level) && { level: listOf(level, ["level"], toWhole) }),
    ...(!isAbsent(moves) && { moves: toMoves(moves, ["moves"]) }),
    ...(!isAbsent(stuck) && { stuck: listOf(stuck, ["stuck"], (set, path) => listOf(set, path, toName)) }),
    ...(isRecord(reason) && { reason: toReason(reason) }),
  };
}

export function toMoves(value: unknown, path: Path = []): Move[] {
  return listOf(value, path, (move, path) => {
    const { pieces, direction, distance } = toFields(move, path);
    if (
      distance !== null &&
      !(Number.isInteger(distance) && Number(distance) >= 1 && Number(distance) <= LONGEST_SLIDE)
    ) {
      const expected = `a whole number from 1 to ${withCommas(LONGEST_SLIDE)}, or null to take the pieces away`;
      badAnswer(`A distance is ${expected}, not ${quote(distance)}.`, [...path, "distance"]);
    }
    return {
      pieces: listOf(pieces, [...path, "pieces"], toName),
      direction: toDirection(direction, path),
      distance: distance as number | null,
    };
  });
}

function toReason(reason: Record<string, unknown>): ClaimedReason {
  const lines = ["row", "column", "otherRow", "otherColumn"].filter((name) => !isAbsent(reason[name]));
  return {
    ...Object.fromEntries(lines.map((name) => [name, toWhole(reason[name], ["reason", name])])),
    ...(typeof reason.rigid === "boolean" && { rigid: reason.rigid }),
    ...(!isAbsent(reason.hooks) && { hooks: listOf(reason.hooks, ["reason", "hooks"], toHook) }),
  };
}

function toHook(value: unknown, path: Path): Hook {
  const { piece, direction, blocker, from, to } = toFields(value, path);
  return {
    piece: toName(piece, [...path, "piece"]),
    direction: toDirection(direction, path),
    blocker: toName(blocker, [...path, "blocker"]),
    from: toPlace(from, [...path, "from"]),
    to: toPlace(to, [...path, "to"]),
  };
}

function toPlace(value: unknown, path: Path): Cell {
  const fields = toFields(value, path);
  const [row, column, layer] = ["row", "column", "layer"].map((name) => toWhole(fields[name], [...path, name]));
  return { row, column, layer };
}

function toDirection(value: unknown, path: Path): Direction {
  return oneOf(DIRECTIONS, value, [...path, "direction"]);
}

/** A numbered piece may be written without quotes. */
function toName(value: unknown, path: Path): string {
  return typeof value === "string" || Number.isInteger(value) ? String(value) : expected("a piece's name", value, path);
}

function toWhole(value: unknown, path: Path): number {
  return Number.isInteger(value) ? (value as number) : expected("a whole number", value, path);
}

function toFields(value: unknown, path: Path): Record<string, unknown> {
  return isRecord(value) ? value : expected("an object", value, path);
}

function oneOf<Word extends string>(words: readonly Word[], value: unknown, path: Path): Word {
  return words.find((word) => word === value) ?? expected(`one of ${words.join(", ")}`, value, path);
}

function listOf<Item>(value: unknown, path: Path, toItem: (item: unknown, path: Path) => Item): Item[] {
  if (!Array.isArray(value)) expected("a list", value, path);
  return Array.from(value, (item, index) => toItem(item, [...path, index]));
}

function expected(what: string, value: unknown, path: Path): never {
  const field = path.findLast((key) => typeof key === "string") ?? "moves";
  return badAnswer(
    `${field === path.at(-1) ? "" : "An item of "}"${field}" must be ${what}, not ${quote(value)}.`,
    path,
  );
}
