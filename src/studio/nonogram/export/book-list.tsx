import { ArrowUp, Undo2, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Puzzle } from "../../../nonogram/index.js";
import { type Flaw, GRADES } from "../../../nonogram/internal.js";
import type { Summary } from "../../shell/family.js";
import type { Job } from "../../shell/tasks.js";
import { Button } from "../../ui/controls.js";
import { Entry } from "../../ui/entry.js";
import { solver } from "../solver.js";
import { summarizePuzzle } from "../summary.js";
import { describePuzzle } from "../words.js";

const MS_FOR_A_PICTURE = 1000;
const NOTES: Readonly<Record<Flaw["kind"], string>> = {
  multiple: "several solutions",
  none: "no solution",
  unknown: "too hard to check quickly",
  empty: "blank",
  repeat: "repeats an earlier puzzle",
};

interface BookListProps {
  readonly puzzles: readonly Puzzle[];
  readonly flaws: readonly Flaw[];
  readonly isOrdered: boolean;
  onChange(puzzles: readonly Puzzle[]): void;
}

interface Row {
  readonly puzzle: Puzzle;
  readonly isRemoved?: boolean;
}

export function cluesKey({ rows, columns }: Puzzle): string {
  return JSON.stringify([rows, columns]);
}

/** A row that is removed keeps its place for now, so that the next one does not slide under the pointer. */
export function BookList({ puzzles, flaws, isOrdered, onChange }: BookListProps): VNode {
  const [held, hold] = useState<{ puzzles: readonly Puzzle[]; rows: readonly Row[] } | undefined>(undefined);
  const rows: readonly Row[] = held?.puzzles === puzzles ? held.rows : puzzles.map((puzzle) => ({ puzzle }));
  const change = (changed: readonly Row[]): void => {
    const kept = changed.flatMap(({ puzzle, isRemoved }) => (isRemoved ? [] : [puzzle]));
    hold({ puzzles: kept, rows: changed });
    onChange(kept);
  };
  const flawsOf = Map.groupBy(flaws, ({ index }) => puzzles[index]);
  const noteOn = (puzzle: Puzzle): string | undefined =>
    flawsOf
      .get(puzzle)
      ?.map(({ kind }) => NOTES[kind])
      .join(" · ");
  const item = ({ puzzle, isRemoved }: Row, index: number): VNode => (
    <li key={index} class={isRemoved ? "deleted" : flawsOf.has(puzzle) ? "flawed" : ""}>
      <span class="entry">
        <Entry
          title={describePuzzle(puzzle)}
          note={isRemoved ? "removed" : noteOn(puzzle)}
          version={puzzle}
          summarize={(job) => summarize(job, puzzle)}
        />
      </span>
      {isOrdered && index > 0 && (
        <Button
          look="icon"
          icon={ArrowUp}
          label={`Move puzzle ${index + 1} up`}
          onClick={() => change(rows.toSpliced(index - 1, 2, rows[index], rows[index - 1]))}
        />
      )}
      <Button
        key={isRemoved}
        look="icon"
        icon={isRemoved ? Undo2 : X}
        label={`${isRemoved ? "Put back" : "Remove"} puzzle ${index + 1}`}
        onClick={() => change(rows.with(index, { puzzle, isRemoved: !isRemoved }))}
      />
    </li>
  );
  if (rows.length === 0) {
    return (
      <p class="list steady vacant quiet">
        Add puzzles with the buttons below, and print them as one PDF with their solutions.
      </p>
    );
  }
  return (
    <ol class="list scrolling steady" aria-label="Puzzles in the book">
      {rows.map(item)}
    </ol>
  );
}

async function summarize(job: Job, puzzle: Puzzle): Promise<Summary> {
  const picture =
    puzzle.goal ?? (await solver.call(job, "check", puzzle, { timeoutMs: MS_FOR_A_PICTURE })).solutions[0];
  const { details, ...summary } = await summarizePuzzle(job, puzzle, picture);
  // Flaws are told by the note.
  return { ...summary, details: GRADES.filter((grade) => details.includes(grade)) };
}
