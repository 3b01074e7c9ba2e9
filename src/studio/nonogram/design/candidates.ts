// The puzzles that the picture dialog offers.
import { useState } from "preact/hooks";
import { lookOf } from "../../../board/play/look.js";
import { capitalized } from "../../../core/words.js";
import type { Grade, Image, MakeOptions, MakeResult } from "../../../nonogram/index.js";
import { STYLES } from "../../../nonogram/internal.js";
import { type Answer, type Job, pause, useAnswer } from "../../shell/tasks.js";
import { solver } from "../solver.js";

/** What the user has set. The rest is left to the picture. */
export interface Wishes {
  readonly size?: number;
  readonly colors?: number;
  readonly palette?: string;
  readonly grade?: Grade;
  /** In hundredths. */
  readonly threshold?: number;
  /** No cell is changed to make the puzzle fair. */
  readonly isUnmended?: boolean;
}

export interface Candidate {
  /** The same look has the same id at another size, so that a choice lasts. */
  readonly id: string;
  readonly name: string;
  /** 0 in the inks that were asked for, and 1 in those that are offered beside them. */
  readonly row: number;
  readonly made: MakeResult;
}

export interface Offer extends Pick<Answer<unknown>, "status" | "fault" | "retry"> {
  /** The best first. */
  readonly candidates: readonly Candidate[];
  /** False while they only stand in for those to come. */
  readonly isUsable: boolean;
}

const COLORS_OFFERED = 4;
const MS_BEFORE_REPAIR = 150;
/** With no work to spend, `make` gives the picture as it is before its repair. */
const UNMENDED = { maxWork: 0 };

/** Grows as the candidates become ready. If the search is stopped, what it has found can be used. */
export function useCandidates(image: Image, wishes: Wishes): Offer {
  const [found, setFound] = useState<{ wishes?: Wishes; candidates: readonly Candidate[]; isSketch?: boolean }>({
    candidates: [],
  });
  const search = async (job: Job): Promise<void> => {
    if (!wishes.isUnmended) {
      const made = await solver.call(job, "make", image, { ...optionsOf(wishes), ...UNMENDED });
      setFound({ wishes, candidates: [{ id: "sketch", name: "Sketch", row: 0, made }], isSketch: true });
      await pause(job, MS_BEFORE_REPAIR);
    }
    for await (const candidates of growingCandidates(job, image, wishes)) setFound({ wishes, candidates });
  };
  const { status, fault, retry } = useAnswer("Making puzzles", search, [wishes]);
  const isUsable = found.wishes === wishes && !(found.isSketch && status !== "stopped");
  return { status, fault, retry, candidates: found.candidates, isUsable };
}

function optionsOf({ size, colors, palette, grade, threshold, isUnmended }: Wishes): MakeOptions {
  return {
    size,
    palette: palette?.trim() || undefined,
    ...(threshold ? { colors: 1, threshold: threshold / 100 } : { colors }),
    ...(isUnmended ? UNMENDED : { grade }),
  };
}

async function* growingCandidates(job: Job, image: Image, wishes: Wishes): AsyncGenerator<readonly Candidate[]> {
  const options = optionsOf(wishes);
  let candidates: readonly Candidate[] = [];
  const add = (row: number, made: MakeResult): boolean => {
    if (candidates.some((other) => appearanceOf(other.made) === appearanceOf(made))) return false;
    const alike = candidates.filter((other) => other.row === row && other.made.style === made.style);
    const name =
      capitalized(made.style ?? (options.threshold ? "threshold" : "pixel art")) +
      (alike.length > 0 ? ` ${alike.length + 1}` : "");
    candidates = [...candidates, { id: `${row} ${name}`, name, row, made }];
    return true;
  };
  const best = await solver.call(job, "make", image, options);
  add(0, best);
  yield candidates;
  const rows = [{ options, best }];
  if ((options.colors ?? options.palette) === undefined) {
    // Pixel art comes in its own colours first, and any other picture in one ink.
    const inOtherInks = { ...options, colors: lookOf(best).isPlain ? COLORS_OFFERED : 1 };
    const other = await solver.call(job, "make", image, inOtherInks);
    if (add(1, other)) rows.push({ options: inOtherInks, best: other });
    yield candidates;
  }
  for (const [row, { options, best }] of rows.entries()) {
    // Pixel art that was kept has no other look, nor has a threshold.
    if (best.style) for await (const made of looksOf(job, image, options)) if (add(row, made)) yield candidates;
  }
}

async function* looksOf(job: Job, image: Image, options: MakeOptions): AsyncGenerator<MakeResult> {
  // Only `make` seeks a grade, or leaves a picture unmended.
  if (!options.grade && options.maxWork === undefined) yield* await solver.call(job, "looksOf", image, options);
  else for (const style of STYLES) yield solver.call(job, "make", image, { ...options, style });
}

function appearanceOf(made: MakeResult): string {
  return JSON.stringify([made.goal, made.colors]);
}
