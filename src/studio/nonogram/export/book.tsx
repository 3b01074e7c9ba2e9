import { FileUp, Plus, Redo2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import * as v from "valibot";
import { counted } from "../../../core/words.js";
import type { Puzzle } from "../../../nonogram/index.js";
import { type Savable, SavedWork } from "../../shell/autosave.js";
import { bytesOf } from "../../shell/packing.js";
import { canonical, savedAs } from "../../shell/saves.js";
import { runTask, startTask, useAnswer } from "../../shell/tasks.js";
import type { Work } from "../../shell/work.js";
import { Button, FileButton, Select, TextField } from "../../ui/controls.js";
import { DownloadButton } from "../../ui/download-button.js";
import { Section } from "../../ui/layout.js";
import { Generate } from "../generate.js";
import { checkedPuzzle, solver } from "../solver.js";
import { BookList, cluesKey } from "./book-list.js";

const PLAN = v.object({
  title: v.string(),
  paper: v.picklist(["a4", "letter"]),
  order: v.picklist(["grade", "given"]),
  puzzles: v.array(v.unknown()),
});

type Plan = Omit<v.InferOutput<typeof PLAN>, "puzzles"> & { readonly puzzles: readonly Puzzle[] };

const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
] as const;
const ORDERS = [
  { value: "grade", label: "Easiest first" },
  { value: "given", label: "As listed" },
] as const;

const plans: Savable<Plan> = {
  start: async () => ({ title: "", paper: "a4", order: "grade", puzzles: [] }),
  async restore(job, saved) {
    const { puzzles, ...plan } = savedAs(PLAN, saved);
    const checked: Puzzle[] = [];
    for (const puzzle of puzzles) checked.push(await checkedPuzzle(job, puzzle));
    return { ...plan, puzzles: checked };
  },
  describe: ({ title }) => title || "The book",
  // No list leads to a second book, so tabs must not each begin their own.
  identityOf: () => "book",
};

/** There is one book, which grows as puzzles are added to it from any view. */
let loaded: Promise<Work<Plan>> | undefined;

function loadBook(): Promise<Work<Plan>> {
  loaded ??= startTask("Loading", (job) => SavedWork.load(job, "nonogram/book", plans));
  return loaded;
}

/** Keeps the book's copy of a puzzle in step with the title and the author that it is given. */
export function useCreditsInBook(puzzle: Puzzle, pieceId: string): void {
  const last = useRef({ puzzle, pieceId });
  useEffect(() => {
    const { puzzle: before, pieceId: idBefore } = last.current;
    last.current = { puzzle, pieceId };
    const { title, author } = puzzle;
    if (pieceId !== idBefore || (title === before.title && author === before.author)) return;
    const key = cluesKey(before);
    const isCopy = (listed: Puzzle): boolean =>
      (listed.title || "") === (before.title || "") && cluesKey(listed) === key;
    void loadBook().then((work) => {
      if (!work.state.puzzles.some(isCopy)) return;
      const puzzles = work.state.puzzles.map((listed) => (isCopy(listed) ? { ...listed, title, author } : listed));
      work.change({ ...work.state, puzzles }, "credits");
    });
  }, [puzzle, pieceId]);
}

export function Book({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  const work = useAnswer("Loading", loadBook, []).value;
  return work ? <Contents work={work} puzzle={puzzle} /> : <p class="quiet">Loading…</p>;
}

function Contents({ work, puzzle }: { readonly work: Work<Plan>; readonly puzzle: Puzzle }): VNode {
  const { puzzles, ...options } = work.state;
  const change = (part: Partial<Plan>): void => work.change({ ...work.state, ...part });
  const add = (added: readonly Puzzle[]): void => change({ puzzles: [...work.state.puzzles, ...added] });
  const addFiles = async (files: File[]): Promise<void> => {
    for (const file of files) {
      const read = await runTask(
        "Reading",
        async (job) => solver.call(job, "parse", await bytesOf(file)),
        `Cannot add ${file.name}`,
      );
      if (read) add(read);
    }
  };
  const key = cluesKey(puzzle);
  const copyAt = puzzles.findIndex((listed) => cluesKey(listed) === key);
  const isIn =
    copyAt >= 0 &&
    puzzles.some((listed) => canonical({ ...listed, goal: undefined }) === canonical({ ...puzzle, goal: undefined }));
  return (
    <>
      <Section title={puzzles.length > 0 ? counted(puzzles.length, "puzzle") : "No puzzles yet"}>
        <BookList
          puzzles={puzzles}
          isOrdered={options.order === "given"}
          onChange={(changed) => change({ puzzles: changed })}
        />
        <div class="row">
          <Button icon={Plus} label="Add this puzzle" isDisabled={copyAt >= 0} onClick={() => add([puzzle])} />
          <FileButton icon={FileUp} label="Add files" isMultiple onFiles={addFiles} />
          <Button look="icon" icon={Undo2} label="Undo that" isDisabled={!work.canUndo} onClick={() => work.undo()} />
          <Button look="icon" icon={Redo2} label="Redo that" isDisabled={!work.canRedo} onClick={() => work.redo()} />
          <Button
            label="Update its copy"
            isDisabled={copyAt < 0 || isIn}
            onClick={() => change({ puzzles: puzzles.with(copyAt, puzzle) })}
          />
        </div>
        <details>
          <summary>Add a generated puzzle</summary>
          <Generate onMade={(made) => add([made])} />
        </details>
      </Section>
      <div class="row fields">
        <TextField
          label="Book title"
          placeholder="Nonograms"
          value={options.title}
          onChange={(title) => work.change({ ...work.state, title }, "title")}
        />
        <Select label="Paper" options={PAPERS} value={options.paper} onChange={(paper) => change({ paper })} />
        <Select label="Order" options={ORDERS} value={options.order} onChange={(order) => change({ order })} />
      </div>
      <div class="row">
        <DownloadButton
          look="primary"
          label="Download the book"
          isDisabled={puzzles.length === 0}
          title={options.title || "Nonograms"}
          extension=".pdf"
          write={(job) => solver.call(job, "book", puzzles, options)}
        />
      </div>
    </>
  );
}
