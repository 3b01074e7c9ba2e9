import type { SearchOptions } from "../core/budget.js";
import { type ExitCode, exitCodeOfFault } from "./exit-code.js";
import { loadVerb } from "./families.js";
import { describeFault, describeNote, describeWarning, type FileFault, faultOf } from "./faults.js";
import type { Reading } from "./guesses.js";
import type { SharedOptions } from "./options.js";
import { outputFormatsOf } from "./output/formats.js";
import { styleFor } from "./terminal.js";
import type { Content, Part, Recruit, Report, Review, Task, Verb } from "./verb.js";

/** A verb and its options, as the user gave them. */
export interface Request {
  readonly family: string;
  readonly verb: string;
  readonly options: SharedOptions & Readonly<Record<string, unknown>>;
}

/** How one destination wants its results. */
export interface Rendering {
  readonly extension: string;
  readonly isAlone: boolean;
  readonly hasColor: boolean;
  /** True if it takes the format's parts, and no content. */
  readonly isInParts?: boolean;
}

/** What all tasks of a batch share. */
export interface Job extends Request {
  readonly renderings: readonly Rendering[];
  /** On threads: one number that all share, of how many more may start. */
  readonly idleThreads?: Int32Array;
}

type Watchers = Pick<SearchOptions, "onProgress" | "shouldStop"> & { readonly recruit?: Recruit };

export interface Outcome {
  readonly source: string;
  readonly number: number;
  readonly share?: number;
  readonly exitCode: ExitCode;
  /** One for each rendering; undefined where a format has no place for a failure. */
  readonly contents: readonly (Content | undefined)[];
  /** For the rendering that is in parts. */
  readonly parts?: readonly Part[];
  /** True for a failure, and for a result that is not worth a file. */
  readonly isFlawed: boolean;
  /** Errors and warnings, as lines for standard error. */
  readonly messages: readonly string[];
  readonly guesses?: readonly Reading[];
  /** From a verb with a review, in place of the contents. */
  readonly unreviewed?: Finding;
}

type Finding = Pick<Report, "subject" | "result">;
type Place = Pick<Task, "source" | "number" | "share">;

/**
 * Reads, runs and renders one task. It goes from plain data to plain data, touches no file or stream and never
 * throws for a bad puzzle, so any thread can run it.
 */
export async function runTask(job: Job, task: Task, watchers: Watchers = {}): Promise<Outcome> {
  const { source, number, share } = task;
  const verb = await loadVerb(job.family, job.verb);
  const messages: string[] = [];
  const guesses: Reading[] = [];
  const options = optionsOf(job, watchers);
  let outcome: Outcome;
  try {
    const subject = verb.input.read(task.data, {
      budget: options,
      onFault: (fault) => messages.push(describeFault(fault)),
      onGuess: (text, file = source) => guesses.push({ source: file, text }),
    });
    const result = await verb.run(subject, task.options ? { ...options, ...task.options } : options);
    const unreviewed = verb.review && { subject: verb.review.abridge(subject), result };
    outcome = unreviewed
      ? {
          source,
          number,
          share,
          exitCode: verb.exitCode(result),
          contents: [],
          messages: [],
          isFlawed: false,
          unreviewed,
        }
      : await rendered(job, verb, task, { subject, result }, options);
  } catch (error) {
    outcome = await failedOutcome(job, task, faultOf(error));
  }
  return { guesses, ...outcome, messages: [...messages, ...outcome.messages] };
}

/** Finishes an outcome that has waited for its verb's review. */
export async function reviewed(job: Job, verb: Verb, review: Review, outcome: Outcome): Promise<Outcome> {
  if (!outcome.unreviewed) return outcome;
  const { subject, result } = outcome.unreviewed;
  const finished = await rendered(job, verb, outcome, { subject, result: review.revise(result, outcome.source) });
  return { ...finished, messages: [...outcome.messages, ...finished.messages], guesses: outcome.guesses };
}

async function rendered(
  job: Job,
  verb: Verb,
  place: Place,
  finding: Finding,
  options = optionsOf(job),
): Promise<Outcome> {
  const { source, number, share } = place;
  const { result } = finding;
  const formats = outputFormatsOf(verb);
  const messages: string[] = [];
  const warn = (message: string): void => void messages.push(describeWarning(message, source));
  try {
    const note = verb.note?.(result);
    if (note) messages.push(describeNote(note, source));
    const flaw = job.options.output === undefined ? undefined : verb.flaw?.(result);
    for (const warning of [verb.warning?.(result) ?? flaw ?? []].flat()) warn(warning);
    const report = { source, number, ...finding, options, warn };
    const contents = await Promise.all(
      job.renderings.map(({ extension, isAlone, hasColor, isInParts }) =>
        isInParts ? undefined : formats[extension].render({ style: styleFor(hasColor), ...report }, isAlone),
      ),
    );
    const inParts = job.renderings.find(({ isInParts }) => isInParts);
    const parts = inParts && formats[inParts.extension].renderParts?.({ ...report, style: styleFor(false) });
    const exitCode = verb.exitCode(result);
    return { source, number, share, exitCode, contents, parts, messages, isFlawed: flaw !== undefined };
  } catch (error) {
    const failure = await failedOutcome(job, place, faultOf(error));
    return { ...failure, messages: [...messages, ...failure.messages] };
  }
}

export function optionsOf({ options }: Job, watchers: Watchers = {}): Request["options"] & SearchOptions {
  const timeoutMs = options.timeout === undefined ? undefined : options.timeout * 1000;
  // V8 is ten times slower to add fields to an object that starts with a spread.
  return { timeoutMs, maxMemoryMb: options.memory, ...options, ...watchers };
}

export async function failedOutcome(job: Job, { source, number, share }: Place, fault: FileFault): Promise<Outcome> {
  const formats = outputFormatsOf(await loadVerb(job.family, job.verb));
  const contents = job.renderings.map(({ extension, isAlone }) =>
    formats[extension].renderFailure?.({ source, number, error: fault }, isAlone),
  );
  const messages = [describeFault(fault, source)];
  return { source, number, share, exitCode: exitCodeOfFault(fault), contents, messages, isFlawed: true };
}

/** Roughly the length that plain data has as text. */
export function lengthOf(data: unknown): number {
  if (typeof data === "string" || data instanceof Uint8Array) return data.length;
  if (typeof data !== "object" || data === null) return 1;
  let length = 1;
  for (const part of Array.isArray(data) ? data : Object.values(data)) length += lengthOf(part);
  return length;
}
