import { ArrowUp, Undo2, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Puzzle } from "../../../nonogram/index.js";
import type { Summary } from "../../shell/family.js";
import type { Job } from "../../shell/tasks.js";
import { Button } from "../../ui/controls.js";
import { Entry } from "../../ui/entry.js";
import { solver } from "../solver.js";
import { summarizePuzzle } from "../summary.js";
import { describePuzzle } from "../words.js";

const MS_FOR_A_PICTURE = 1000;

interface BookListProps {
  readonly puzzles: readonly Puzzle[];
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
export function BookList({ puzzles, isOrdered, onChange }: BookListProps): VNode {
  const [held, hold] = useState<{ puzzles: readonly Puzzle[]; rows: readonly Row[] } | undefined>(undefined);
  const rows: readonly Row[] = held?.puzzles === puzzles ? held.rows : puzzles.map((puzzle) => ({ puzzle }));
  const change = (changed: readonly Row[]): void => {
    const kept = changed.flatMap(({ puzzle, isRemoved }) => (isRemoved ? [] : [puzzle]));
    hold({ puzzles: kept, rows: changed });
    onChange(kept);
  };
  const keys = rows.map(({ puzzle, isRemoved }) => !isRemoved && cluesKey(puzzle));
  const item = ({ puzzle, isRemoved }: Row, index: number): VNode => (
    <li key={index} class={isRemoved ? "deleted" : ""}>
      <span class="entry">
        <Entry
          title={describePuzzle(puzzle)}
          note={isRemoved ? "removed" : keys.indexOf(keys[index]) < index ? "repeats an earlier puzzle" : undefined}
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
  return summarizePuzzle(job, puzzle, picture);
}
