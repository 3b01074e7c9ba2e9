import { ExitCode, graver } from "./exit-code.js";
import { loadVerb } from "./families.js";
import { describeFault, describeWarning } from "./faults.js";
import { openDestinations } from "./output/destinations.js";
import { outputFormatsOf } from "./output/formats.js";
import { writeError } from "./output/standard-streams.js";
import { ProgressLine } from "./progress.js";
import { type Job, type Outcome, type Request, runTask } from "./task.js";
import type { Task } from "./verb.js";

/** Streams every task through the verb. The next is not read until the last result is written. */
export async function runBatch(request: Request, operands: readonly string[]): Promise<ExitCode> {
  const verb = await loadVerb(request.family, request.verb);
  const tasks = new Lookahead(verb.input.tasks(operands, request.options));
  const progress = ProgressLine.onTerminal();
  let exitCode: ExitCode = ExitCode.yes;
  try {
    const destinations = await openDestinations(request.options, outputFormatsOf(verb), () => tasks.isSingle());
    const job = { ...request, renderings: destinations.map(({ rendering }) => rendering) };
    for await (const outcome of outcomesOf(job, tasks, progress)) {
      progress?.clear();
      if (outcome.fault) writeError(`${describeFault(outcome.fault, outcome.source)}\n`);
      for (const warning of outcome.warnings) writeError(`${describeWarning(warning, outcome.source)}\n`);
      for (const [at, destination] of destinations.entries()) {
        const content = outcome.contents[at];
        if (content !== undefined) await destination.write(content, outcome);
      }
      exitCode = graver(exitCode, outcome.exitCode);
    }
    for (const destination of destinations) await destination.finish?.();
    return exitCode;
  } finally {
    await tasks.close();
  }
}

/** The outcomes in the order of the tasks. This alone decides where tasks run. */
async function* outcomesOf(job: Job, tasks: AsyncIterable<Task>, progress?: ProgressLine): AsyncGenerator<Outcome> {
  for await (const task of tasks) yield runTask(job, task, progress?.start(task));
}

/** A stream that can tell, by reading ahead, whether it has just one item. */
class Lookahead<Item> implements AsyncIterable<Item> {
  private readonly rest: AsyncIterator<Item>;
  private readonly ahead: IteratorResult<Item>[] = [];

  constructor(items: AsyncIterable<Item>) {
    this.rest = items[Symbol.asyncIterator]();
  }

  /** To be asked before the first item is taken. */
  async isSingle(): Promise<boolean> {
    while (this.ahead.length < 2) this.ahead.push(await this.rest.next());
    return this.ahead[1].done === true;
  }

  async close(): Promise<void> {
    await this.rest.return?.();
  }

  [Symbol.asyncIterator](): AsyncIterator<Item> {
    return { next: async () => this.ahead.shift() ?? this.rest.next() };
  }
}
