import { FileUp, Plus, Redo2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { counted, listed } from "../../../core/words.js";
import type { BookOptions, Puzzle } from "../../../nonogram/index.js";
import { type Savable, SavedWork } from "../../shell/autosave.js";
import { bytesOf } from "../../shell/packing.js";
import { canonical, savedAs } from "../../shell/saves.js";
import { type Job, runTask, startTask, useAnswer } from "../../shell/tasks.js";
import type { Work } from "../../shell/work.js";
import type { Written } from "../../shell/worker-host.js";
import { Button, FileButton } from "../../ui/controls.js";
import { DownloadButton } from "../../ui/download-button.js";
import { Card, Section } from "../../ui/layout.js";
import { Generate } from "../generate.js";
import { checkedPuzzle, solver } from "../solver.js";
import { BookList, cluesKey } from "./book-list.js";
import { BookPictures } from "./book-pictures.js";
import { BookSettings, fontFile, SETTINGS, type Settings } from "./book-settings.js";

const PLAN = v.object({ ...SETTINGS.entries, puzzles: v.array(v.unknown()) });

type Plan = Settings & { readonly puzzles: readonly Puzzle[] };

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
    const isCopy = (copy: Puzzle): boolean => (copy.title || "") === (before.title || "") && cluesKey(copy) === key;
    void loadBook().then((work) => {
      if (!work.state.puzzles.some(isCopy)) return;
      const puzzles = work.state.puzzles.map((copy) => (isCopy(copy) ? { ...copy, title, author } : copy));
      work.change({ ...work.state, puzzles }, "credits");
    });
  }, [puzzle, pieceId]);
}

export function Book({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  const work = useAnswer("Loading", loadBook, []).value;
  return work ? <Contents work={work} puzzle={puzzle} /> : <p class="quiet">Loading…</p>;
}

function Contents({ work, puzzle }: { readonly work: Work<Plan>; readonly puzzle: Puzzle }): VNode {
  const { puzzles, ...settings } = work.state;
  const [hasOpenedGallery, setOpenedGallery] = useState(false);
  const flaws = useAnswer("Checking the book", (job) => solver.call(job, "bookFlaws", puzzles), [puzzles]).value ?? [];
  const flawed = [...new Set(flaws.map(({ index }) => puzzles[index]))];
  const change = (part: Partial<Plan>, field?: string): void => work.change({ ...work.state, ...part }, field);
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
  const copyAt = puzzles.findIndex((copy) => cluesKey(copy) === key);
  const isIn =
    copyAt >= 0 &&
    puzzles.some((copy) => canonical({ ...copy, goal: undefined }) === canonical({ ...puzzle, goal: undefined }));
  return (
    <>
      <Section title={puzzles.length > 0 ? counted(puzzles.length, "puzzle") : "No puzzles yet"}>
        <BookList
          puzzles={puzzles}
          flaws={flaws}
          isOrdered={settings.order === "given"}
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
        <details onToggle={() => setOpenedGallery(true)}>
          <summary>Add pictures from the gallery</summary>
          {hasOpenedGallery && <BookPictures puzzles={puzzles} onAdd={add} />}
        </details>
      </Section>
      <BookSettings settings={settings} onChange={change} />
      {flawed.length > 0 && (
        <Card
          tone="doubtful"
          title={`${counted(flawed.length, "puzzle")} to look at before you print`}
          text={`The list says what is wrong with ${listed(flawed, ({ title }) => (title ? `“${title}”` : "an untitled one"), 3)}.`}
        />
      )}
      <div class="row">
        <DownloadButton
          look="primary"
          label="Download the book"
          isDisabled={puzzles.length === 0}
          title={settings.title || "Nonograms"}
          extension=".pdf"
          write={(job) => writeBook(job, work.state)}
        />
      </div>
    </>
  );
}

async function writeBook(job: Job, { puzzles, paper, trim, language = "en", ...options }: Plan): Promise<Written> {
  const font = fontFile.value && (await bytesOf(fontFile.value));
  const size = (trim ?? paper) as BookOptions["paper"];
  return solver.call(job, "book", puzzles, { ...options, paper: size, font }, language);
}
