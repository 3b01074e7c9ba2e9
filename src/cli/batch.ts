import { ExitCode, graver } from "./exit-code.js";
import { loadVerb } from "./families.js";
import { describeFault, describeWarning } from "./faults.js";
import { Lookahead } from "./lookahead.js";
import { openDestinations } from "./output/destinations.js";
import { outputFormatsOf } from "./output/formats.js";
import { writeError } from "./output/standard-streams.js";
import { ProgressLine } from "./progress.js";
import { outcomesOf } from "./schedule.js";
import type { Request } from "./task.js";

/** Streams every task through the verb, and each result to where it goes. */
export async function runBatch(request: Request, operands: readonly string[]): Promise<ExitCode> {
  const verb = await loadVerb(request.family, request.verb);
  const tasks = new Lookahead(verb.input.tasks(operands, request.options));
  const progress = ProgressLine.onTerminal();
  let exitCode: ExitCode = ExitCode.yes;
  try {
    const destinations = await openDestinations(
      request.options,
      outputFormatsOf(verb),
      () => tasks.isSingle(),
      verb.preview,
    );
    if (!destinations.some(({ holdsSignals }) => holdsSignals)) progress?.eraseOnInterrupt();
    const job = { ...request, renderings: destinations.map(({ rendering }) => rendering) };
    for await (const outcome of outcomesOf(job, tasks, progress)) {
      progress?.beforeOutput(outcome, request.options.output === undefined || destinations.length > 1);
      if (outcome.fault) writeError(`${describeFault(outcome.fault, outcome.source)}\n`);
      for (const warning of outcome.warnings) writeError(`${describeWarning(warning, outcome.source)}\n`);
      for (const [at, destination] of destinations.entries()) {
        const content = outcome.contents[at];
        if (content !== undefined) await destination.write(content, outcome);
      }
      progress?.afterOutput(outcome);
      exitCode = graver(exitCode, outcome.exitCode);
    }
    progress?.close();
    for (const destination of destinations) await destination.finish?.();
    return exitCode;
  } finally {
    progress?.close();
    await tasks.close();
  }
}
