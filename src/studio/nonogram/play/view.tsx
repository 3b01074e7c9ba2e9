import { ArrowRight, RotateCcw, Sparkles } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import * as v from "valibot";
import { lookOf } from "../../../board/play/look.js";
import { fits, hasMarks, noMarks, type Position } from "../../../board/play/position.js";
import type { Puzzle } from "../../../nonogram/index.js";
import { BLACK, paletteOf, symbolsOf } from "../../../nonogram/internal.js";
import type { ScreenProps, View } from "../../shell/family.js";
import { notify } from "../../shell/notices.js";
import { canonical, damagedSave, savedAs } from "../../shell/saves.js";
import { useAnswer, useTask } from "../../shell/tasks.js";
import { Button, LoneButton } from "../../ui/controls.js";
import { freshSeed } from "../../ui/generate-form.js";
import { Card, Heading, ScreenLayout } from "../../ui/layout.js";
import { Thumbnail } from "../../ui/thumbnail.js";
import { pictureIn, playNext, Reveal, useRevealedTitle } from "../gallery/game.js";
import { LanguagePicker, language } from "../language.js";
import { checkedPuzzle, solver } from "../solver.js";
import { summarizeGame } from "../summary.js";
import { describePuzzle, sizeOf } from "../words.js";
import { MARKING_CONTROLS, useMarking } from "./marking.js";

interface Game extends Position {
  readonly puzzle: Puzzle;
  /** Its number, if it is from the gallery. */
  readonly picture?: number;
}

const GAME = v.object({
  puzzle: v.unknown(),
  marks: v.array(v.string()),
  pencil: v.array(v.string()),
  picture: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
});
/** The grade is a courtesy, and not worth a wait. */
const MS_FOR_A_GRADE = 300;
const MS_FOR_ANOTHER = 5000;

/** `firstPuzzle` is JSON. */
export function playView(firstPuzzle: string): View<Puzzle, Game> {
  return {
    id: "play",
    name: "Play",
    controls: MARKING_CONTROLS,
    start: async (job) => newGame(await checkedPuzzle(job, JSON.parse(firstPuzzle))),
    async restore(job, saved) {
      const { marks, pencil, picture, puzzle: unchecked } = savedAs(GAME, saved);
      const puzzle = await checkedPuzzle(job, unchecked);
      if (![marks, pencil].every((grid) => fits(grid, puzzle, [BLACK, ...symbolsOf(puzzle)]))) throw damagedSave();
      return { puzzle, marks, pencil, picture };
    },
    fromPuzzle: async (job, puzzle) => ({
      ...newGame(await checkedPuzzle(job, puzzle)),
      picture: await pictureIn(puzzle),
    }),
    // A game from the gallery goes on with its own cells, even if a later release has better ones.
    identityOf: ({ puzzle, picture }) =>
      canonical(
        picture ?? [
          puzzle.title,
          puzzle.rows,
          puzzle.columns,
          puzzle.givens,
          paletteOf({ ...puzzle, goal: undefined }),
        ],
      ),
    toPuzzle: async (_, { puzzle }) => puzzle,
    forLink: ({ goal, ...puzzle }) => puzzle,
    describe: ({ puzzle }) => describePuzzle(puzzle),
    summarize: (job, { puzzle, marks }) => summarizeGame(job, puzzle, marks),
    progressOf: ({ puzzle, ...marks }) => (hasMarks(marks, puzzle) ? marks : undefined),
    Screen,
  };
}

function newGame(puzzle: Puzzle): Game {
  return { puzzle, ...noMarks(puzzle) };
}

function Screen({ work, studio }: ScreenProps<Game>): VNode {
  const { puzzle, marks, pencil, picture } = work.state;
  const look = useMemo(() => lookOf(puzzle), [puzzle]);
  const { board, tools, panel, isWon } = useMarking(puzzle, look, work.state, (changed) =>
    work.change({ puzzle, picture, ...changed }),
  );
  const { board: words, code } = language.value;
  const revealed = useRevealedTitle(picture, marks, isWon);
  const advice = useRef<HTMLDivElement>(null);
  // On a phone, the panel may have been scrolled to its foot.
  useLayoutEffect(() => {
    if (isWon) advice.current?.scrollIntoView({ block: "nearest" });
  }, [isWon]);
  const graded = useAnswer("Grading", (job) => solver.call(job, "grade", puzzle, { timeoutMs: MS_FOR_A_GRADE }), [
    puzzle,
  ]).value;
  const [isGenerating, generate] = useTask("Generating", "Cannot make another");
  const another = (): void =>
    generate(async (job) => {
      const order = {
        width: puzzle.columns.length,
        height: puzzle.rows.length,
        colors: look.symbols.length,
        grade: graded?.grade ?? undefined,
      };
      await studio.openPuzzle(
        await solver.call(job, "generate", order, { seed: freshSeed(), timeoutMs: MS_FOR_ANOTHER }),
      );
    });
  const startOver = (): void => {
    work.change({ ...newGame(puzzle), picture });
    notify("Started over. Undo brings your marks back.");
  };
  const toSolve = (): Promise<void> => studio.sendTo("solve", { marks, pencil });
  const flaw =
    graded && { multiple: "several solutions", none: "no solution", unique: "", unknown: "" }[graded.verdict];
  const detail = [sizeOf(puzzle), graded?.grade ?? flaw, puzzle.author && `by ${puzzle.author}`]
    .filter(Boolean)
    .join(" · ");
  const credit = [puzzle.copyright, puzzle.license && `Licence: ${puzzle.license}`].filter(Boolean).join(" · ");
  return (
    <ScreenLayout stage={board} tools={tools}>
      {graded?.verdict === "none" && (
        <Card tone="bad" title="These clues have no solution">
          <LoneButton look="primary" label="Find the typo" onClick={toSolve} />
        </Card>
      )}
      <div class="advice" ref={advice}>
        <div class="titled about">
          <Heading title={revealed ?? (puzzle.title || "Untitled")} detail={detail} />
          <Thumbnail cells={marks} palette={look.palette} label="The picture so far" />
        </div>
        {!revealed && panel}
        {picture && <Reveal title={revealed} credit={credit} cells={marks} palette={look.palette} />}
        <div class="row game" lang={code}>
          <Button
            look={isWon ? "primary" : "plain"}
            icon={picture ? ArrowRight : Sparkles}
            label={picture ? words.nextPuzzle : words.newPuzzle}
            isDisabled={isGenerating}
            onClick={picture ? () => playNext(studio, picture) : another}
          />
          <Button
            icon={RotateCcw}
            label={words.startOver}
            isDisabled={!hasMarks(work.state, puzzle)}
            onClick={startOver}
          />
        </div>
      </div>
      <div class="panel-foot">
        <p hidden={Boolean(picture) && !isWon}>
          Open this puzzle in <Button look="link" label="Design" onClick={() => studio.sendTo("design")} /> or{" "}
          <Button look="link" label="Solve" onClick={toSolve} />.
        </p>
        {credit && !revealed && <p dir="auto">{credit}</p>}
        <LanguagePicker />
      </div>
    </ScreenLayout>
  );
}
