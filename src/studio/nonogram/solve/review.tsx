// What is wrong with typed clues: a line that cannot be read, totals that differ, or a likely typo.
import type { VNode } from "preact";
import { counted, withCommas } from "../../../core/words.js";
import type { CheckResult, Line, Puzzle, Suspect } from "../../../nonogram/index.js";
import { clueText, lineName } from "../../../nonogram/internal.js";
import { type Answer, pause, useAnswer } from "../../shell/tasks.js";
import { AnswerView, Card, type Finding } from "../../ui/layout.js";
import { solver } from "../solver.js";
import { overflowOf, type TypedLines, totalIn } from "./typed.js";

const MS_BEFORE_DIAGNOSIS = 200;
const SUSPECTS_SHOWN = 3;

export interface Review {
  /** The lines to mark. */
  readonly marked: readonly Line[];
  /** Once it is known that there is one. */
  readonly solution?: CheckResult;
  readonly card: VNode;
}

/** `puzzle` is absent while a line cannot be read, or a side is missing. */
export function useReview(
  lines: TypedLines,
  puzzle: Puzzle | undefined,
  onCorrect: (suspect: Suspect) => void,
): Review {
  const faults = faultsIn(lines);
  const [byRows, byColumns] = [totalIn(lines.row), totalIn(lines.column)];
  // One slip is out by less than this, even "12" for "1 2". More is missing clues, which are still being typed.
  const isUnfinished =
    faults.overlong.length > 2 ||
    (faults.overlong.length === 0 && Math.abs(byRows - byColumns) > Math.max(lines.row.length, lines.column.length));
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
  const suspects = diagnosed.value?.suspects.slice(0, SUSPECTS_SHOWN) ?? [];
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
    const [first] = faults.overlong;
    const text =
      byRows === byColumns
        ? `${lineName(first.line)}: ${first.fault}`
        : `The rows fill ${counted(byRows, "cell")}, and the columns ${withCommas(byColumns)}. In a whole puzzle they agree.`;
    return plainly({ tone: "plain", title: "Some clues are missing", text });
  }
  const marked =
    suspects.length > 0
      ? [suspects[0].line, ...(suspects[0].also ? [suspects[0].also.line] : [])]
      : faults.overlong.map(({ line }) => line);
  const card = (
    <AnswerView label="Verdict" answer={checked as Answer<CheckResult>}>
      {(result) => (
        <Card {...findingOf(result, suspects, diagnosed.status)}>
          <Corrections puzzle={ready} suspects={suspects} onCorrect={onCorrect} />
        </Card>
      )}
    </AnswerView>
  );
  return { marked, card, solution: checked.value?.solutions.length ? checked.value : undefined };
}

const INVITATION: Finding = {
  tone: "plain",
  title: "Type or paste the clues",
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

function findingOf(
  { verdict, reason }: CheckResult,
  suspects: readonly Suspect[],
  diagnosis: Answer<unknown>["status"],
): Finding {
  if (verdict === "unique") return { tone: "good", title: "One solution" };
  if (verdict === "multiple")
    return { tone: "doubtful", title: "Several solutions", text: "The clues do not decide every cell." };
  if (verdict === "unknown") return { tone: "unknown", title: "Unknown", text: reason?.message };
  if (suspects.length > 0)
    return {
      tone: "bad",
      title: "No solution: likely a typo",
      text: `${unbroken(suspects[0].text)} Compare with your source.`,
    };
  const advice =
    diagnosis === "done" ? " No single typo explains it: look for a line that is missing or out of order." : "";
  return { tone: "bad", title: "No solution", text: `${reason?.message}${advice}` };
}

function Corrections({
  puzzle,
  suspects,
  onCorrect,
}: {
  readonly puzzle: Puzzle;
  readonly suspects: readonly Suspect[];
  onCorrect(suspect: Suspect): void;
}): VNode | null {
  if (suspects.length === 0) return null;
  return (
    <ol class="list" aria-label="Corrections">
      {suspects.map((suspect) => (
        <li key={lineName(suspect.line)}>
          <button type="button" class="entry" onClick={() => onCorrect(suspect)}>
            <span>
              {[suspect, ...(suspect.also ? [suspect.also] : [])]
                .map(({ line, clue }) =>
                  unbroken(`${lineName(line)}: ${clueText(puzzle[`${line.kind}s`][line.index])} → ${clueText(clue)}`),
                )
                .join("; ")}
            </span>{" "}
            <span class="quiet">Apply</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Keeps each clue on one line. */
function unbroken(text: string): string {
  return text.replace(/(?<=\d\p{L}?) (?=\d)/gu, "\u00a0");
}
