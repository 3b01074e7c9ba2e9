import { WandSparkles } from "lucide-preact";
import type { VNode } from "preact";
import { countOf } from "../../../board/grid/grids.js";
import { colorName } from "../../../board/play/readout.js";
import { withValues } from "../../../core/grid/with-values.js";
import { capitalized, counted, withCommas } from "../../../core/words.js";
import { board as words } from "../../../languages/en/board.js";
import type { Fix } from "../../../nonogram/index.js";
import { BACKGROUND, BLACK } from "../../../nonogram/internal.js";
import { notify } from "../../shell/notices.js";
import { useTask } from "../../shell/tasks.js";
import type { Work } from "../../shell/work.js";
import { Button, LoneButton } from "../../ui/controls.js";
import { AnswerView, Card, type Finding, Section } from "../../ui/layout.js";
import { solver } from "../solver.js";
import type { Assessment } from "./assessment.js";
import { type Drawing, withGoal } from "./drawing.js";
import { DOUBT_NAMES } from "./overlay.js";

export function Verdict({
  assessment,
  isBlank,
}: {
  readonly assessment: Assessment;
  readonly isBlank: boolean;
}): VNode {
  const { survey, checked, varies, hasGivenUp, searchOn } = assessment;

  return (
    <AnswerView label="Verdict" answer={survey}>
      {({ openCells }) => {
        const ambiguous = varies ? countOf(varies, BLACK) : 0;
        const counts = {
          ambiguous,
          hard: 0,
          unsorted: 0,
          [checked.value?.certain ? "hard" : "unsorted"]: openCells - ambiguous,
        };
        return (
          <Card {...(isBlank ? BLANK : findingOf(openCells, assessment))}>
            <ul class="legend">
              {(["ambiguous", "hard", "unsorted"] as const).map(
                (doubt) =>
                  counts[doubt] > 0 && (
                    <li key={doubt} class={doubt}>{`${withCommas(counts[doubt])} ${DOUBT_NAMES[doubt]}`}</li>
                  ),
              )}
            </ul>
            {hasGivenUp && <LoneButton label="Search on" onClick={searchOn} />}
          </Card>
        );
      }}
    </AnswerView>
  );
}

const BLANK: Finding = { tone: "plain", title: "An empty grid", text: "Draw, or drop a picture on the page." };

function findingOf(openCells: number, { checked, varies, graded, hasGivenUp }: Assessment): Finding {
  const grade = graded?.grade ? ` · ${capitalized(graded.grade)}` : "";
  if (openCells === 0)
    return { tone: "good", title: `Fair${grade}`, text: "It has one solution, and line logic finds it." };
  const verdict = checked.value?.verdict;
  if (verdict === "unique")
    return { tone: "doubtful", title: `Unique${grade}`, text: "It has one solution, but takes trial and error." };
  if (verdict === "multiple" || (varies && !verdict))
    return { tone: "bad", title: "Ambiguous", text: "The clues fit other pictures too." };
  const text = hasGivenUp
    ? "The search ended before it knew whether there are other solutions."
    : "Looking for other solutions…";
  return { tone: "unknown", title: "Not fair", text: checked.fault ?? text };
}

export function Fixes({ work, assessment }: { readonly work: Work<Drawing>; readonly assessment: Assessment }): VNode {
  const { fixes, survey } = assessment;
  const drawing = work.state;
  const [isRepairing, run] = useTask("Repairing", "Cannot repair the picture");
  const repair = (usesGivens: boolean): void =>
    run(async (job) => {
      const {
        goal = drawing.goal,
        givens,
        changed,
        added,
        reason,
      } = await solver.call(job, "repair", drawing, usesGivens);
      if (reason) return notify(reason.message, "error");
      if (work.state.goal !== drawing.goal)
        return notify("The picture has changed meanwhile, so the repair was not applied.");
      work.change({ ...work.state, goal, givens });
      notify(added ? `Added ${counted(added.length, "given")}.` : `Changed ${counted(changed.length, "cell")}.`);
    });
  const actionOf = ({ value }: Fix): string =>
    value === BACKGROUND ? "Clear" : value === BLACK ? "Fill" : `Put ${colorName(drawing, value, words)} in`;
  return (
    <Section title="Fixes">
      <ol class="list fixes" aria-label="Suggested fixes" inert={survey.status !== "done"}>
        {fixes.map((fix, index) => (
          <li key={index}>
            <button
              type="button"
              class="entry"
              onClick={() => work.change(withGoal(drawing, withValues(drawing.goal, [fix])))}
            >
              <span>
                <span class="badge">{index + 1}</span> {actionOf(fix)} row {fix.row + 1}, column {fix.column + 1}
              </span>{" "}
              <span class="quiet">{fix.open === 0 ? "then fair" : `${fix.open} open`}</span>
            </button>
          </li>
        ))}
      </ol>
      <div class="row">
        <Button
          look="primary"
          icon={WandSparkles}
          label="Fix all"
          isDisabled={isRepairing}
          onClick={() => repair(false)}
        />
        <Button label="Add givens instead" isDisabled={isRepairing} onClick={() => repair(true)} />
      </div>
    </Section>
  );
}
