import { Camera, FilePlus, ImageUp } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { fits, hasMarks, noMarks, type Position } from "../../../board/play/position.js";
import { PuzzleError } from "../../../core/errors.js";
import type { Line, Puzzle } from "../../../nonogram/index.js";
import { BLACK, lineName, MAX_SIDE, symbolsOf } from "../../../nonogram/internal.js";
import { linkWordsIn } from "../../shell/address.js";
import type { ScreenProps, View } from "../../shell/family.js";
import { savedAs } from "../../shell/saves.js";
import { runTask } from "../../shell/tasks.js";
import { Button, FileButton } from "../../ui/controls.js";
import { Heading } from "../../ui/layout.js";
import { MARKING_CONTROLS } from "../play/marking.js";
import { checkedPuzzle, solver } from "../solver.js";
import { summarizeGame } from "../summary.js";
import { ClueField } from "./clue-field.js";
import { useReview } from "./review.js";
import { broken, readLines, type TypedLines, textOf } from "./typed.js";
import { Workings } from "./workings.js";
import { corrected, inForce, isGuess, sidesOf, WORKSHEET, type Worksheet, withMarks } from "./worksheet.js";

/** Longer clues need the whole width. */
const LONGEST_SHORT_LINE = 13;
const PASTED = "the pasted text";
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
    return { ...sidesOf(source), source };
  },
  async toPuzzle(job, sheet) {
    const lines = linesOf(sheet);
    const fault = firstFault(lines);
    if (fault) throw new PuzzleError("invalid-puzzle", fault);
    return checkedPuzzle(job, puzzleOf(inForce(sheet), lines));
  },
  describe: (sheet) =>
    `${inForce(sheet).source?.title || "Typed clues"}, ${readLines(sheet.columns).length} × ${readLines(sheet.rows).length}`,
  async summarize(job, sheet) {
    const puzzle = await solve.toPuzzle(job, sheet);
    return summarizeGame(job, puzzle, (marksOn(inForce(sheet), puzzle) ?? noMarks(puzzle)).marks);
  },
  progressOf: (sheet) => marksOn(inForce(sheet), puzzleOf(inForce(sheet), linesOf(sheet))),
  Screen,
};

/** Undefined if there are none, or if the clues have since changed the size. */
function marksOn({ marks, pencil }: Worksheet, puzzle: Puzzle): Position | undefined {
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

function Screen({ work, openFile, openText }: ScreenProps<Worksheet>): VNode {
  const sheet = useMemo(() => inForce(work.state), [work.state]);
  const lines = useMemo(() => linesOf(sheet), [sheet.rows, sheet.columns]);
  const puzzle = useMemo(() => puzzleOf(sheet, lines), [lines, sheet.source]);
  const marks = useMemo(
    () => sheet.marks && sheet.pencil && { marks: sheet.marks, pencil: sheet.pencil },
    [sheet.marks, sheet.pencil],
  );
  const review = useReview(lines, firstFault(lines) ? undefined : puzzle, {
    isGuess: isGuess(sheet),
    correct: (correction, hasRivals) => work.change(corrected(work.state, correction, hasRivals)),
    confirm: () => work.change({ ...work.state, guess: undefined }),
  });
  const isEmpty = lines.row.length + lines.column.length === 0;
  const hasLongLine = `${sheet.rows}\n${sheet.columns}`.split("\n").some(({ length }) => length > LONGEST_SHORT_LINE);
  const paste = async (side: "rows" | "columns", text: string, start: number, end: number): Promise<void> => {
    if (linkWordsIn(text)) return openText(text, PASTED);
    const isOneAwaited = !isEmpty && sheet[side].trim() === "";
    const read = await runTask(
      "Reading",
      async (job) => ({ list: await solver.call(job, "listInPaste", text, isOneAwaited) }),
      `Cannot open ${PASTED}`,
    );
    if (!read) return;
    if (!read.list) return openText(text, PASTED);
    const { kind } = read.list;
    const clues = broken(read.list.lines.join("\n"));
    const [before, after] = [work.state[side].slice(0, start), work.state[side].slice(end)];
    // Line breaks at the ends of the text still part it from the clues around it.
    const lead = /^\s*\n/.test(text) && /\S *$/.test(before) ? "\n" : "";
    const tail = /\n\s*$/.test(text) && !after.startsWith("\n") ? "\n" : "";
    work.change({ ...work.state, [kind ?? side]: kind ? clues : before + lead + clues + tail + after });
  };
  const field = (kind: Line["kind"], label: string): VNode => (
    <ClueField
      label={label}
      noun={kind}
      text={sheet[`${kind}s`]}
      lines={lines[kind]}
      marked={new Set(review.marked.filter((line) => line.kind === kind).map(({ index }) => index))}
      onChange={(text) => work.change({ ...work.state, [`${kind}s`]: text }, kind)}
      onPaste={(...pasted) => paste(`${kind}s`, ...pasted)}
    />
  );
  return (
    <Workings
      puzzle={puzzle}
      review={review}
      marks={marks}
      onMarks={(changed) => work.change(withMarks(work.state, changed))}
    >
      <div class="titled">
        <Heading title={sheet.source?.title || "Your clues"} />
        <Button icon={FilePlus} label="New" isDisabled={isEmpty} onClick={() => work.startAnother({ ...EMPTY })} />
      </div>
      <div class="row photo-buttons">
        <FileButton label="Scan an image" icon={ImageUp} accept="image/*" onFiles={([file]) => openFile(file)} />
        <FileButton
          label="Take a photo"
          icon={Camera}
          accept="image/*"
          capture="environment"
          onFiles={([file]) => openFile(file)}
        />
      </div>
      <div class={`clue-fields ${hasLongLine ? "stacked" : ""}`}>
        {field("row", "Rows")}
        {field("column", "Columns")}
      </div>
    </Workings>
  );
}
