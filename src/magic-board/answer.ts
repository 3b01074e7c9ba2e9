// The shapes of an answer, checked before any rule is.
import { type Path, quote } from "../core/errors.js";
import { badAnswer, isAbsent, isRecord } from "../core/values.js";
import type { Lines, Sequence } from "./puzzle.js";

/** What can be verified: a result of `solve` or `strokes`. */
export interface Claim {
  readonly verdict?: string;
  readonly sequence?: Sequence;
  readonly strokes?: readonly Sequence[];
  readonly cut?: Lines;
  readonly reason?: { readonly kind: string; readonly groups?: readonly Lines[] } & Partial<Lines>;
}

/** A sequence, or a result of `solve` or `strokes`. */
export type Answer = Sequence | Claim;

export function toClaim(value: unknown): Claim {
  if (Array.isArray(value)) return { sequence: toSequence(value) };
  if (!isRecord(value))
    badAnswer(`An answer is a sequence of [row, column], or a result of solve, not ${quote(value)}.`, []);
  if (value.verdict === "locked") return { verdict: "locked", reason: toReason(value.reason) };
  if (!isAbsent(value.sequence)) return { sequence: toSequence(value.sequence, ["sequence"]) };
  if (!Array.isArray(value.strokes))
    badAnswer('The answer has no "sequence", no "strokes" and no verdict "locked".', []);
  return {
    strokes: Array.from(value.strokes, (stroke, index) => toSequence(stroke, ["strokes", index])),
    ...(!isAbsent(value.cut) && { cut: toLines(value.cut, ["cut"]) }),
  };
}

export function toSequence(value: unknown, path: Path = []): Sequence {
  if (!Array.isArray(value)) badAnswer(`A sequence is a list of [row, column], not ${quote(value)}.`, path);
  const step = value.findIndex((cell) => !(isWholeList(cell) && cell.length === 2));
  if (step >= 0)
    badAnswer(`Step ${step + 1} must be [row, column]: two whole numbers, counted from 0.`, [...path, step]);
  return value;
}

function toReason(value: unknown): Claim["reason"] {
  if (!isRecord(value)) return undefined;
  if (value.kind === "odd-lines") return { kind: value.kind, ...toLines(value, ["reason"]) };
  if (value.kind !== "separate-groups") return undefined;
  if (!Array.isArray(value.groups)) badAnswer('The reason needs a list of "groups".', ["reason"]);
  return {
    kind: value.kind,
    groups: Array.from(value.groups, (group, index) => toLines(group, ["reason", "groups", index])),
  };
}

function toLines(value: unknown, path: Path): Lines {
  if (isRecord(value) && isWholeList(value.rows) && isWholeList(value.columns))
    return { rows: value.rows, columns: value.columns };
  return badAnswer('Lines are given as lists of whole numbers under "rows" and "columns".', path);
}

function isWholeList(value: unknown): value is number[] {
  return Array.isArray(value) && value.findIndex((item) => !Number.isInteger(item)) < 0;
}
