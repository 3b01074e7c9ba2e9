// Reasoning, drawn on the grid.
import type { Line, Mark, Puzzle, Step } from "../../nonogram/index.js";
import { BACKGROUND, blockLength } from "../../nonogram/internal.js";
import type { Cell } from "../grid/camera.js";
import type { Frame } from "../grid/frame.js";
import { fillOf, type Look } from "./look.js";

/** Marks that are not the player's own yet: smaller than real ones. */
export function paintSmallMarks(frame: Frame, look: Look, marks: readonly Mark[], crossColor: string): void {
  for (const mark of marks) if (mark.value !== BACKGROUND) frame.disc(fillOf(look, mark.value, frame.inks), mark, 0.36);
  frame.crosses(
    crossColor,
    marks.filter(({ value }) => value === BACKGROUND),
    0.2,
  );
}

/** The blocks pushed each way, as two rows of bars; or for a trial, its assumption and what follows from it. */
export function paintReason(
  frame: Frame,
  puzzle: Puzzle,
  look: Look,
  { line, blocks = [], earliest, latest, trials }: Step,
): void {
  const clue = puzzle[`${line.kind}s`][line.index];
  for (const [starts, offset] of [
    [earliest, 0.1],
    [latest, 0.76],
  ] as const) {
    for (const block of starts ? blocks : [])
      paintBar(frame, line, starts?.[block] ?? 0, blockLength(clue[block]), offset);
  }
  if (!trials) return;
  const [{ assumption, chain }] = trials;
  paintSmallMarks(
    frame,
    look,
    chain.flatMap(({ cells }) => cells),
    frame.inks.hint,
  );
  frame.badge(frame.inks.hint, assumption, "?");
}

export function paintOutcome(frame: Frame, cells: readonly Cell[]): void {
  for (const cell of cells) frame.outline(frame.inks.hint, cell);
}

function paintBar(frame: Frame, { kind, index }: Line, start: number, length: number, offset: number): void {
  const [inset, thickness] = [0.12, 0.14];
  if (kind === "row")
    frame.fill(frame.inks.hint, { row: index + offset, column: start + inset }, length - 2 * inset, thickness);
  else frame.fill(frame.inks.hint, { row: start + inset, column: index + offset }, thickness, length - 2 * inset);
}
