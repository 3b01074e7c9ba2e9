// Where tasks run: on guarded threads, but for one case. A thread takes longer to start than a small puzzle takes to
// solve, so such a puzzle, if it comes alone, is first tried on the main thread for a moment.
import type { Lookahead } from "./lookahead.js";
import { type Job, lengthOf, type Outcome, runTask } from "./task.js";
import type { Task, Verb } from "./verb.js";

const MS_FOR_TRY = 200;
const MOST_CHARACTERS_TO_TRY = 2 ** 15;

/** The outcomes in the order of the tasks, as many at a time as are ready. They are the same on any number of threads. */
export async function* outcomesOf(
  job: Job,
  verb: Verb,
  tasks: Lookahead<Task>,
  onStatus?: (status: string) => void,
): AsyncGenerator<Outcome[]> {
  let task = await tasks.take();
  if (task && isSmall(job, verb, task) && !(await tasks.hasNextAtHand())) {
    const end = performance.now() + MS_FOR_TRY;
    let isGivenUp = false;
    const outcome = await runTask(job, task, { shouldStop: () => (isGivenUp ||= performance.now() > end) });
    if (!isGivenUp) {
      yield [outcome];
      task = await tasks.take();
    }
  }
  if (task) yield* (await import("./threads/pool.js")).outcomesOnThreads(job, task, tasks, onStatus);
}

/** A short text, with an answer in words or JSON. Drawings and other files may be large however short the puzzle is. */
function isSmall({ renderings }: Job, { input, outputs = {} }: Verb, { data, isSlow }: Task): boolean {
  const isPlain = renderings.every(({ extension }) => !(extension in outputs));
  return isPlain && !isSlow && input.layouts !== undefined && lengthOf(data) <= MOST_CHARACTERS_TO_TRY;
}
