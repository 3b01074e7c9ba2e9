// What is wrong with typed clues: a line that cannot be read, totals that differ, or a likely typo.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted, withCommas } from "../../../core/words.js";
import type { CheckResult, LargeSlip, Line, Puzzle, Suspect } from "../../../nonogram/index.js";
import { clueText, likeliestFirst, lineName } from "../../../nonogram/internal.js";
import { type Answer, pause, useAnswer } from "../../shell/tasks.js";
import { LoneButton } from "../../ui/controls.js";
import { AnswerView, Card, type Finding } from "../../ui/layout.js";
import { solver } from "../solver.js";
import { overflowOf, type TypedLines, totalIn } from "./typed.js";

const MS_BEFORE_DIAGNOSIS = 200;
const CORRECTIONS_SHOWN = 3;

export type Correction = Suspect | LargeSlip;

export interface Review {
  /** The lines to mark. */
  readonly marked: readonly Line[];
  /** Once it is known that there is one. */
  readonly solution?: CheckResult;
  readonly card: VNode;
}

interface Correcting {
  /** The clues are the outcome of a doubtful scan, or of a correction that was one of several. */
  readonly isGuess: boolean;
  correct(correction: Correction, hasRivals: boolean): void;
  confirm(): void;
}

/** `puzzle` is absent while a line cannot be read, or a side is missing. */
export function useReview(
  lines: TypedLines,
  puzzle: Puzzle | undefined,
  { isGuess, correct, confirm }: Correcting,
): Review {
  const faults = faultsIn(lines);
  const [byRows, byColumns] = [totalIn(lines.row), totalIn(lines.column)];
  // A slip is out by a line's length at most, unless it makes a clue or two too long. More is clues still being typed.
  const isUnfinished =
    (faults.overlong.length === 0 || faults.overlong.length > 2) &&
    Math.abs(byRows - byColumns) > Math.max(lines.row.length, lines.column.length);
  const ready = isUnfinished ? undefined : puzzle;
  const checked = useAnswer("Solving", async (job) => ready && solver.call(job, "check", ready, {}), [ready]);
  const verdict = checked.value?.verdict;
  const diagnosed = useAnswer(
    "Looking for the typo",
    async (job) =>
      ready && verdict === "none"
        ? pause(job, MS_BEFORE_DIAGNOSIS).then(() => solver.call(job, "diagnose", ready))
        : undefined,
    [ready, verdict],
  );
  const corrections = diagnosed.value ? likeliestFirst(diagnosed.value) : [];
  const [openedFor, setOpenedFor] = useState<Puzzle | undefined>(undefined);
  const showsAll = openedFor === puzzle;
  const shown = showsAll ? corrections : corrections.slice(0, CORRECTIONS_SHOWN);
  const plainly = (finding: Finding, marked: readonly Line[] = []): Review => ({
    marked,
    card: (
      <div class="answer" role="status" aria-label="Verdict">
        <Card {...finding} />
      </div>
    ),
  });
  if (faults.unreadable.length > 0) {
    const [{ line, fault }] = faults.unreadable;
    return plainly(
      { tone: "bad", title: `${lineName(line)} cannot be read`, text: fault },
      faults.unreadable.map((item) => item.line),
    );
  }
  if (!puzzle) return plainly(INVITATION);
  if (!ready) {
    const text = `The rows fill ${counted(byRows, "cell")}, and the columns ${withCommas(byColumns)}. In a whole puzzle they agree.`;
    return plainly({ tone: "plain", title: "Some clues are missing", text });
  }
  const marked = corrections.length > 0 ? shown.flatMap(linesToMark) : faults.overlong.map(({ line }) => line);
  const card = (
    <AnswerView label="Verdict" answer={checked as Answer<CheckResult>}>
      {(result) =>
        isGuess && result.verdict === "unique" ? (
          <Card {...GUESSED}>
            <LoneButton label="It matches my source" onClick={confirm} />
          </Card>
        ) : (
          <Card {...findingOf(result, corrections, diagnosed.status)}>
            {corrections.length > CORRECTIONS_SHOWN && (
              <LoneButton
                label={showsAll ? "Show the likeliest" : `Show all ${corrections.length}`}
                onClick={() => setOpenedFor(showsAll ? undefined : puzzle)}
              />
            )}
            <Corrections
              puzzle={ready}
              corrections={shown}
              onCorrect={(correction) => correct(correction, corrections.length > 1)}
            />
          </Card>
        )
      }
    </AnswerView>
  );
  return { marked, card, solution: checked.value?.solutions.length ? checked.value : undefined };
}

const GUESSED: Finding = {
  tone: "doubtful",
  title: "Solved, if these clues are right",
  text: "They are a guess. Others may fit too, and give another picture. Compare with your source.",
};

const INVITATION: Finding = {
  tone: "plain",
  title: "Scan, type or paste the clues",
  text: "One line for each row from the top, and each column from the left, with spaces between its numbers, and 0 for an empty one. A letter gives a colour, as in 3r.",
};

function faultsIn(lines: TypedLines): Record<"unreadable" | "overlong", { line: Line; fault: string }[]> {
  const faults: ReturnType<typeof faultsIn> = { unreadable: [], overlong: [] };
  for (const [kind, crossing] of [
    ["row", "column"],
    ["column", "row"],
  ] as const) {
    lines[kind].forEach((typed, index) => {
      const fault = typed.fault ?? overflowOf(typed, lines[crossing].length);
      if (fault) faults[typed.fault ? "unreadable" : "overlong"].push({ line: { kind, index }, fault });
    });
  }
  return faults;
}

function linesToMark(correction: Correction): Line[] {
  if (!("puzzle" in correction)) return [correction.line, ...(correction.also ? [correction.also.line] : [])];
  return correction.line && correction.slip === "doubled-line" ? [correction.line] : [];
}

function findingOf(
  { verdict, reason }: CheckResult,
  corrections: readonly Correction[],
  diagnosis: Answer<unknown>["status"],
): Finding {
  if (verdict === "unique") return { tone: "good", title: "One solution" };
  if (verdict === "multiple")
    return { tone: "doubtful", title: "Several solutions", text: "The clues do not decide every cell." };
  if (verdict === "unknown") return { tone: "unknown", title: "Unknown", text: reason?.message };
  const rivals = corrections.length > 1 ? ` It is the likeliest of ${corrections.length} corrections that fit.` : "";
  if (corrections.length > 0)
    return {
      tone: "bad",
      title: "No solution: likely a typo",
      text: `${unbroken(corrections[0].text)}${rivals} Compare with your source.`,
    };
  const advice = diagnosis === "done" ? " No single slip explains it: compare each line with your source." : "";
  return { tone: "bad", title: "No solution", text: `${reason?.message}${advice}` };
}

function Corrections({
  puzzle,
  corrections,
  onCorrect,
}: {
  readonly puzzle: Puzzle;
  readonly corrections: readonly Correction[];
  onCorrect(correction: Correction): void;
}): VNode | null {
  if (corrections.length === 0) return null;
  return (
    <ol class="list" aria-label="Corrections">
      {corrections.map((correction) => (
        <li key={correction.text}>
          <button type="button" class="entry" onClick={() => onCorrect(correction)}>
            <span>{unbroken(labelOf(correction, puzzle))}</span> <span class="quiet">Apply</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function labelOf(correction: Correction, puzzle: Puzzle): string {
  if ("puzzle" in correction) return correction.text;
  return [correction, ...(correction.also ? [correction.also] : [])]
    .map(({ line, clue }) => `${lineName(line)}: ${clueText(puzzle[`${line.kind}s`][line.index])} → ${clueText(clue)}`)
    .join("; ");
}

/** Keeps each clue on one line. */
function unbroken(text: string): string {
  return text.replace(/(?<=\d\p{L}?) (?=\d)/gu, "\u00a0");
}
