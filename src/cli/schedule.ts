// Where tasks run. Threads take a while to start and to warm up, so a batch begins on the main thread, and moves to
// them once it has shown itself to be long.
import { ExitCode } from "./exit-code.js";
import type { Lookahead } from "./lookahead.js";
import { OptimizerHold } from "./optimizer-hold.js";
import type { ProgressLine } from "./progress.js";
import { type Job, type Outcome, runTask } from "./task.js";
import type { Task } from "./verb.js";

const MS_BEFORE_THREADS = 400;

/** The outcomes in the order of the tasks. They are the same on any number of threads. */
export async function* outcomesOf(job: Job, tasks: Lookahead<Task>, progress?: ProgressLine): AsyncGenerator<Outcome> {
  const { jobs } = job.options;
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
    const outcome = shouldStop()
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
  return options.jobs ?? process.getBuiltinModule("node:os").availableParallelism();
}
