import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Look } from "../../../board/play/look.js";
import { paintOutcome, paintReason } from "../../../board/play/paint-step.js";
import { noMarks } from "../../../board/play/position.js";
import type { Decoration } from "../../../board/play/scene.js";
import { withValues } from "../../../core/grid/with-values.js";
import { capitalized } from "../../../core/words.js";
import { type ExplainResult, type Grid, inWords, type Puzzle } from "../../../nonogram/index.js";
import { useShortcuts } from "../../shell/shortcuts.js";
import { useAnswer } from "../../shell/tasks.js";
import { Stepper } from "../../ui/controls.js";
import { AnswerView, Card, type Finding } from "../../ui/layout.js";
import { language } from "../language.js";
import { solver } from "../solver.js";

interface Walkthrough {
  readonly cells: Grid;
  readonly decoration: Decoration;
  readonly panel: VNode;
}

/** The explanation, a step at a time. It is worked out only while `isShown`. */
export function useWalkthrough(puzzle: Puzzle, look: Look, isShown: boolean): Walkthrough {
  const explained = useAnswer(
    "Explaining",
    async (job) => (isShown ? solver.call(job, "explain", puzzle) : undefined),
    [puzzle, isShown],
  );
  const [wanted, setWanted] = useState(1);
  const steps = explained.value?.steps ?? [];
  const taken = Math.min(wanted, steps.length);
  const step = steps[taken - 1];
  const cells = useMemo(
    () =>
      withValues(
        noMarks(puzzle).marks,
        steps.slice(0, taken).flatMap((each) => each.cells),
      ),
    [puzzle, steps, taken],
  );
  useShortcuts(isShown ? { n: () => setWanted(taken + 1), b: () => setWanted(Math.max(taken - 1, 0)) } : {});
  const broken = step?.trials?.[0].contradiction;
  const decoration: Decoration = step
    ? {
        focus: step.cells[0] ?? { [step.line.kind]: step.line.index },
        flagged: [
          ...(broken ? [{ line: broken, tone: "fault" } as const] : []),
          { line: step.line, tone: "hint", blocks: step.blocks },
        ],
        overlay: (frame) => {
          paintReason(frame, puzzle, look, step);
          paintOutcome(frame, step.cells);
        },
      }
    : {};
  const panel = (
    <>
      {explained.value && <Stepper step={taken} count={steps.length} onChange={setWanted} />}
      <AnswerView label="Step" answer={explained}>
        {(result) => result && <Card {...findingAt(result, taken)} />}
      </AnswerView>
    </>
  );
  return { cells, decoration, panel };
}

function findingAt({ steps, why }: ExplainResult, taken: number): Finding {
  const step = steps[taken - 1];
  const { hints, print, code } = language.value;
  const told = [step?.why, taken === steps.length ? why : undefined].flatMap((each) =>
    each ? inWords(each, language.value) : [],
  );
  const title = step ? capitalized(hints.techniques[step.technique]) : print.explanationTitle();
  return { tone: "plain", title, text: told.join(hints.space), lang: code };
}
