// What is known of a picture as a puzzle. Line logic answers at once, and the slower questions follow.
import { useEffect, useRef, useState } from "preact/hooks";
import { countOf } from "../../../board/grid/grids.js";
import type { CheckResult, Fix, GradeResult, Grid, Progress } from "../../../nonogram/index.js";
import { BLACK, OPEN } from "../../../nonogram/internal.js";
import { type Answer, useAnswer } from "../../shell/tasks.js";
import { solver } from "../solver.js";
import type { Drawing } from "./drawing.js";

/** After each stroke a search gets this long, unless the user asks for more. */
const MS_OF_PATIENCE = 5000;
const FIXES_SHOWN = 3;
const MS_TO_HOLD = 250;

export interface Survey {
  /** With `?` where line logic leaves a cell open. */
  readonly byLines: Grid;
  readonly openCells: number;
}

export interface Assessment {
  readonly survey: Answer<Survey>;
  /** Only for a picture that is not fair. */
  readonly checked: Answer<CheckResult | undefined>;
  /** With `#` where solutions are known to differ. It grows while they are compared. */
  readonly varies?: Grid;
  readonly graded?: GradeResult;
  readonly fixes: readonly Fix[];
  /** A search ran out of time, or was stopped. */
  readonly hasGivenUp: boolean;
  searchOn(): void;
}

export function useAssessment({ goal, givens }: Drawing): Assessment {
  const puzzle = { goal, givens };
  const [patientFor, setPatientFor] = useState<Grid | undefined>(undefined);
  const timeoutMs = patientFor === goal ? undefined : MS_OF_PATIENCE;
  const survey = useAnswer(
    "Checking",
    async (job) => {
      // A picture is a solution of its own clues, so line logic cannot fail.
      const byLines = (await solver.call(job, "lineLogic", puzzle)) as Grid;
      return { byLines, openCells: countOf(byLines, OPEN) };
    },
    [goal, givens],
  );
  const isUnfair = Boolean(survey.value?.openCells);
  const [reported, setReported] = useState<{ readonly survey?: Survey; readonly varies?: Grid }>({});
  const checked = useAnswer(
    "Looking for other solutions",
    async (job) => {
      if (!isUnfair) return undefined;
      // To search on is to start again, which must not take back what has been shown.
      const report = (varies: Grid = []): void =>
        setReported((last) => {
          const shown = last.survey === survey.value ? countOf(last.varies ?? [], BLACK) : 0;
          return countOf(varies, BLACK) > shown ? { survey: survey.value, varies } : last;
        });
      const onProgress = (progress: Progress): void => {
        job.onProgress(progress);
        report(progress.varies);
      };
      const result = await solver.call({ ...job, onProgress }, "check", puzzle, { ambiguous: true, timeoutMs });
      report(result.varies);
      return result;
    },
    [survey.value, timeoutMs],
  );
  const isUnique = survey.value?.openCells === 0 || checked.value?.verdict === "unique";
  const graded = useAnswer(
    "Grading",
    async (job) => (isUnique ? solver.call(job, "grade", puzzle, { timeoutMs }) : undefined),
    [survey.value, isUnique, timeoutMs],
  );
  const fixes = useAnswer(
    "Looking for fixes",
    async (job) => (isUnfair ? solver.call(job, "suggestFixes", puzzle, { timeoutMs }) : []),
    [survey.value, timeoutMs],
  );
  const searches = [checked, graded, fixes];
  const searchOn = (): void => {
    setPatientFor(goal);
    for (const answer of searches) if (answer.status !== "done") answer.retry();
  };
  const hasGivenUp =
    searches.some(({ status }) => status === "stopped" || status === "failed") ||
    Boolean(checked.value?.reason ?? graded.value?.reason);
  const current = {
    survey,
    checked,
    varies: checked.value?.varies ?? (reported.survey === survey.value ? reported.varies : undefined),
    graded: graded.value,
    fixes: fixes.value?.slice(0, FIXES_SHOWN) ?? [],
    hasGivenUp,
    searchOn,
  };
  const isWorking = [survey, ...searches].some(({ status }) => status === "working");
  const held = useHeld(current, isWorking, goal);
  return held ? { ...held, survey: { ...held.survey, status: "working" } } : current;
}

/** For a moment after `subject` changes, and while answers are coming in, the value from before. It spares a flicker. */
function useHeld<Value>(current: Value, isWorking: boolean, subject: unknown): Value | undefined {
  const shown = useRef(current);
  const [expired, setExpired] = useState(subject);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(subject), MS_TO_HOLD);
    return () => clearTimeout(timer);
  }, [subject]);
  if (isWorking && expired !== subject) return shown.current;
  shown.current = current;
  return undefined;
}
