import { FilePlus } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { PuzzleError } from "../../../core/errors.js";
import type { Line, Puzzle } from "../../../nonogram/index.js";
import { BLACK, headingOf, lineName, MAX_SIDE, symbolsOf } from "../../../nonogram/internal.js";
import type { ScreenProps, View } from "../../shell/family.js";
import { savedAs } from "../../shell/saves.js";
import { Button } from "../../ui/controls.js";
import { Heading } from "../../ui/layout.js";
import { MARKING_CONTROLS } from "../play/marking.js";
import { fits, hasMarks, type Marks, noMarks } from "../play/marks.js";
import { checkedPuzzle } from "../solver.js";
import { summarizeGame } from "../summary.js";
import { ClueField } from "./clue-field.js";
import { type Correction, useReview } from "./review.js";
import { couldCross, readLines, type TypedLines, textOf, withClue } from "./typed.js";
import { Workings } from "./workings.js";

interface Worksheet extends Partial<Marks> {
  /** As typed. */
  readonly rows: string;
  readonly columns: string;
  /** The puzzle that was opened, for its title, colours and givens. */
  readonly source?: Puzzle;
}

const GRID = v.array(v.string());
const WORKSHEET = v.object({
  rows: v.string(),
  columns: v.string(),
  source: v.optional(v.unknown()),
  marks: v.optional(GRID),
  pencil: v.optional(GRID),
});
/** Longer clues need the whole width. */
const LONGEST_SHORT_LINE = 13;
const EMPTY: Worksheet = { rows: "", columns: "" };
/** The grid that stands in for a side with no clues yet. */
const STAND_IN = [[], [], [], [], []];

export const solve: View<Puzzle, Worksheet> = {
  id: "solve",
  name: "Solve",
  controls: [["Enter or /", "Start the next clue"], ["N, B", "The next step, and back"], ...MARKING_CONTROLS],
  start: async () => EMPTY,
  async restore(job, saved) {
    const { source, ...sheet } = savedAs(WORKSHEET, saved);
    return { ...sheet, source: source === undefined ? undefined : await checkedPuzzle(job, source) };
  },
  async fromPuzzle(job, opened) {
    const source = await checkedPuzzle(job, opened);
    return { rows: textOf(source.rows), columns: textOf(source.columns), source };
  },
  async toPuzzle(job, sheet) {
    const lines = linesOf(sheet);
    const fault = firstFault(lines);
    if (fault) throw new PuzzleError("invalid-puzzle", fault);
    return checkedPuzzle(job, puzzleOf(sheet, lines));
  },
  describe: (sheet) =>
    `${sheet.source?.title || "Typed clues"}, ${readLines(sheet.columns).length} × ${readLines(sheet.rows).length}`,
  async summarize(job, sheet) {
    const puzzle = await solve.toPuzzle(job, sheet);
    return summarizeGame(job, puzzle, (marksOn(sheet, puzzle) ?? noMarks(puzzle)).marks);
  },
  progressOf: (sheet) => marksOn(sheet, puzzleOf(sheet, linesOf(sheet))),
  Screen,
};

/** Undefined if there are none, or if the clues have since changed the size. */
function marksOn({ marks, pencil }: Worksheet, puzzle: Puzzle): Marks | undefined {
  const areForIt =
    marks && pencil && [marks, pencil].every((grid) => fits(grid, puzzle, [BLACK, ...symbolsOf(puzzle)]));
  return areForIt && hasMarks({ marks, pencil }, puzzle) ? { marks, pencil } : undefined;
}

function linesOf({ rows, columns }: Worksheet): TypedLines {
  return { row: readLines(rows), column: readLines(columns) };
}

function firstFault(lines: TypedLines): string | undefined {
  for (const kind of ["row", "column"] as const) {
    if (lines[kind].length === 0) return `There are no clues for the ${kind}s.`;
    const index = lines[kind].findIndex(({ fault }) => fault);
    if (index >= 0) return `${lineName({ kind, index })}: ${lines[kind][index].fault}`;
  }
  return undefined;
}

/** The source's picture belongs to its own clues, and its givens to its own size. */
function puzzleOf({ source, ...typed }: Worksheet, lines: TypedLines): Puzzle {
  if (source && textOf(source.rows) === typed.rows && textOf(source.columns) === typed.columns) return source;
  const [rows, columns] = [lines.row, lines.column].map((side) =>
    side.length > 0 ? side.slice(0, MAX_SIDE).map(({ clue }) => clue) : STAND_IN,
  );
  const keepsSize = source?.rows.length === rows.length && source.columns.length === columns.length;
  return { ...source, rows, columns, goal: undefined, givens: keepsSize ? source.givens : undefined };
}

/** Text that holds both sides, as a file would, and not just some lines of one. */
function isWholePuzzle(text: string, isSheetEmpty: boolean): boolean {
  const headings = new Set(text.split("\n").flatMap((line) => headingOf(line)?.kind ?? []));
  const groups = text
    .trim()
    .split(/\n\s*\n/)
    .map(readLines);
  const hasTwoGroups = groups.length === 2 && couldCross(groups[0], groups[1]);
  return headings.size === 2 || /^\s*([{<]|https?:|\d+x\d+:)/.test(text) || (isSheetEmpty && hasTwoGroups);
}

function Screen({ work, openText }: ScreenProps<Worksheet>): VNode {
  const sheet = work.state;
  const lines = useMemo(() => linesOf(sheet), [sheet.rows, sheet.columns]);
  const puzzle = useMemo(() => puzzleOf(sheet, lines), [lines, sheet.source]);
  const marks = useMemo(
    () => sheet.marks && sheet.pencil && { marks: sheet.marks, pencil: sheet.pencil },
    [sheet.marks, sheet.pencil],
  );
  const correct = (correction: Correction): void => {
    if ("puzzle" in correction) {
      work.change({ ...sheet, rows: textOf(correction.puzzle.rows), columns: textOf(correction.puzzle.columns) });
      return;
    }
    let corrected = sheet;
    for (const { line, clue } of correction.also ? [correction, correction.also] : [correction]) {
      const side = `${line.kind}s` as const;
      corrected = { ...corrected, [side]: withClue(corrected[side], line.index, clue) };
    }
    work.change(corrected);
  };
  const review = useReview(lines, firstFault(lines) ? undefined : puzzle, correct);
  const isEmpty = lines.row.length + lines.column.length === 0;
  const hasLongLine = `${sheet.rows}\n${sheet.columns}`.split("\n").some(({ length }) => length > LONGEST_SHORT_LINE);
  const paste = (text: string): boolean => {
    if (!isWholePuzzle(text, isEmpty)) return false;
    void openText(text, "the pasted text");
    return true;
  };
  const field = (kind: Line["kind"], label: string): VNode => (
    <ClueField
      label={label}
      noun={kind}
      text={sheet[`${kind}s`]}
      lines={lines[kind]}
      marked={new Set(review.marked.filter((line) => line.kind === kind).map(({ index }) => index))}
      onChange={(text) => work.change({ ...work.state, [`${kind}s`]: text }, kind)}
      onPaste={paste}
    />
  );
  return (
    <Workings
      puzzle={puzzle}
      review={review}
      marks={marks}
      onMarks={(changed) => work.change({ ...work.state, ...changed })}
    >
      <div class="titled">
        <Heading title={sheet.source?.title || "Your clues"} />
        <Button icon={FilePlus} label="New" isDisabled={isEmpty} onClick={() => work.open({ ...EMPTY })} />
      </div>
      <div class={`clue-fields ${hasLongLine ? "stacked" : ""}`}>
        {field("row", "Rows")}
        {field("column", "Columns")}
      </div>
    </Workings>
  );
}
