import { type Job, type Outcome, runTask } from "../task.js";
import type { Task } from "../verb.js";

/** Tasks that go to a thread together, since a message costs more than a small puzzle does. */
export interface Parcel {
  readonly job: Job;
  readonly tasks: readonly Task[];
}

/** Once a parcel has taken this long, its other tasks go back, so that they do not wait behind a hard one. */
const MS_FOR_PARCEL = 100;

/** The outcomes of the parcel's first tasks: one at least. */
export async function runParcel({ job, tasks }: Parcel): Promise<Outcome[]> {
  const started = performance.now();
  const outcomes: Outcome[] = [];
  for (const task of tasks) {
    outcomes.push(await runTask(job, task));
    if (performance.now() - started > MS_FOR_PARCEL) break;
  }
  return outcomes;
}
