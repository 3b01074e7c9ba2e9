import { ExitCode, graver } from "./exit-code.js";
import { loadVerb } from "./families.js";
import { describeFault, faultOf } from "./faults.js";
import { Guesses } from "./guesses.js";
import { cutterFor } from "./input/cutter.js";
import { STANDARD_INPUT } from "./input/sources.js";
import { Lookahead } from "./lookahead.js";
import { openDestinations } from "./output/destinations.js";
import { outputFormatsOf } from "./output/formats.js";
import { OwnInputs } from "./output/own-input.js";
import { flushOutput, writeError } from "./output/standard-streams.js";
import { ProgressLine } from "./progress.js";
import { outcomesOf } from "./schedule.js";
import { type Request, reviewed } from "./task.js";
import { isTerminal } from "./terminal.js";

/** Streams every task through the verb, and each result to where it goes. */
export async function runBatch(request: Request, operands: readonly string[]): Promise<ExitCode> {
  const { options } = request;
  const verb = await loadVerb(request.family, request.verb);
  await verb.check?.(options);
  const tasks = new Lookahead(verb.input.tasks(operands, options, cutterFor(request, verb.input)));
  let progress: ProgressLine | undefined;
  let exitCode: ExitCode = ExitCode.yes;
  const guesses = isTerminal("stderr") ? new Guesses() : undefined;
  // The line must not be drawn over what is being typed.
  const isTyped = operands.includes(STANDARD_INPUT) && isTerminal("stdin");
  const showsProgress = process.env.TERM !== "dumb" && isTerminal("stderr") && !isTyped;
  // This listens for signals from start to end. If only each file did, one that came between two would go unheard.
  if (showsProgress || options.output) (await import("signal-exit")).onExit(() => progress?.close());
  try {
    const destinations = await openDestinations(options, outputFormatsOf(verb), verb.preview, {
      isSingle: () => tasks.isSingle(),
      inputs: new OwnInputs(
        (options.force && verb.input.sources?.(operands, options)) || [],
        verb.rewritesPuzzles ?? false,
      ),
      onRefusal(error) {
        progress?.clear();
        writeError(`${describeFault(faultOf(error))}\n`);
        exitCode = ExitCode.badInput;
      },
    });
    const review = await verb.review?.open(options, operands);
    const job = { ...request, renderings: destinations.map(({ rendering }) => rendering) };
    const showsResults = destinations.some(({ isShown }) => isShown);
    // Marks may be typed too.
    await tasks.peek();
    if (showsProgress) progress = new ProgressLine();
    for await (const ready of outcomesOf(job, verb, tasks, (status) => progress?.show(status))) {
      for (const arrived of ready) {
        const outcome = review ? await reviewed(job, verb, review, arrived) : arrived;
        const messages = [...(guesses?.linesFor(outcome.guesses ?? []) ?? []), ...outcome.messages];
        if (messages.length > 0) await flushOutput();
        if (showsResults || messages.length > 0) progress?.clear();
        for (const message of messages) writeError(`${message}\n`);
        for (const [at, destination] of destinations.entries()) await destination.write(outcome.contents[at], outcome);
        progress?.advance(outcome.share);
        exitCode = graver(exitCode, outcome.exitCode);
      }
      await flushOutput();
    }
    progress?.close();
    for (const destination of destinations) await destination.finish?.();
    await review?.finish?.();
    return exitCode;
  } finally {
    progress?.close();
    await tasks.close();
    await flushOutput();
  }
}
