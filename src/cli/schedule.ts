// Where tasks run. Threads take a while to start and to warm up, so a batch begins on the main thread, and moves to
// them once it has shown itself to be long.
import { ExitCode } from "./exit-code.js";
import { loadVerb } from "./families.js";
import type { Lookahead } from "./lookahead.js";
import { OptimizerHold } from "./optimizer-hold.js";
import type { ProgressLine } from "./progress.js";
import { type Job, type Outcome, runTask } from "./task.js";
import { mayFillHeap } from "./threads/weight.js";
import type { Task } from "./verb.js";

const MS_BEFORE_THREADS = 400;
/** Each thread has a heap of its own, and far more threads than cores would only fill the memory. */
const MOST_THREADS_PER_CORE = 4;

/** The outcomes in the order of the tasks. They are the same on any number of threads. */
export async function* outcomesOf(job: Job, tasks: Lookahead<Task>, progress?: ProgressLine): AsyncGenerator<Outcome> {
  const { jobs } = job.options;
  const verb = await loadVerb(job.family, job.verb);
  let msLeft = jobs === undefined ? MS_BEFORE_THREADS : jobs > 1 ? 0 : Infinity;
  let isFirst = true;
  for (let task = await tasks.take(); task; task = await tasks.take()) {
    const hasCompany = msLeft < Infinity && (await tasks.hasNextAtHand());
    const started = performance.now();
    const hold = isFirst && !hasCompany ? OptimizerHold.forTask(task) : undefined;
    isFirst = false;
    let isTimeToMove = false;
    const shouldStop = (): boolean => {
      hold?.endIfDue();
      isTimeToMove ||= hasCompany && performance.now() - started >= msLeft && threadCount(job) > 1;
      return isTimeToMove;
    };
    const outcome =
      shouldStop() || mayFillHeap(job, verb, task)
        ? undefined
        : await runTask(job, task, { onProgress: progress?.watch(task), shouldStop });
    hold?.end();
    if (!outcome || (isTimeToMove && outcome.exitCode === ExitCode.budgetEnded)) {
      const { outcomesOnThreads } = await import("./threads/pool.js");
      return yield* outcomesOnThreads(job, task, tasks, threadCount(job), progress);
    }
    msLeft -= performance.now() - started;
    yield outcome;
  }
}

function threadCount({ options }: Job): number {
  const cores = process.getBuiltinModule("node:os").availableParallelism();
  return Math.min(options.jobs ?? cores, MOST_THREADS_PER_CORE * cores);
}
