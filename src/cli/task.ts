import type { SearchOptions } from "../core/budget.js";
import { type ExitCode, exitCodeOfFault } from "./exit-code.js";
import { loadVerb } from "./families.js";
import { type FileFault, faultOf } from "./faults.js";
import type { SharedOptions } from "./options.js";
import { outputFormatsOf } from "./output/formats.js";
import { styleFor } from "./terminal.js";
import type { Content, Task } from "./verb.js";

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
}

/** What all tasks of a batch share. */
export interface Job extends Request {
  readonly renderings: readonly Rendering[];
}

type Watchers = Pick<SearchOptions, "onProgress" | "shouldStop">;

export interface Outcome {
  readonly source: string;
  readonly number: number;
  readonly share?: number;
  readonly exitCode: ExitCode;
  /** One for each rendering; undefined where a format has no place for a failure. */
  readonly contents: readonly (Content | undefined)[];
  readonly fault?: FileFault;
  /** True if the result is not worth a file. */
  readonly isFlawed?: boolean;
  readonly warnings: readonly string[];
}

/**
 * Reads, runs and renders one task. It goes from plain data to plain data, touches no file or stream and never
 * throws for a bad puzzle, so any thread can run it.
 */
export async function runTask(job: Job, task: Task, watchers: Watchers = {}): Promise<Outcome> {
  const { source, number, share } = task;
  const { options, renderings } = job;
  const verb = await loadVerb(job.family, job.verb);
  const formats = outputFormatsOf(verb);
  try {
    const subject = verb.input.read(task.data);
    const timeoutMs = options.timeout === undefined ? undefined : options.timeout * 1000;
    const given = { ...options, timeoutMs, maxMemoryMb: options.memory, ...watchers };
    const result = verb.run(subject, given);
    const warning = verb.warning?.(result);
    const flaw = options.output === undefined ? undefined : verb.flaw?.(result);
    const warnings = [warning ?? flaw ?? []].flat();
    const warn = (message: string): void => void warnings.push(message);
    const report = { source, number, subject, result, options: given, warn };
    const contents = await Promise.all(
      renderings.map(({ extension, isAlone, hasColor }) =>
        formats[extension].render({ ...report, style: styleFor(hasColor) }, isAlone),
      ),
    );
    return { source, number, share, exitCode: verb.exitCode(result), contents, warnings, isFlawed: flaw !== undefined };
  } catch (error) {
    return failedOutcome(job, task, faultOf(error));
  }
}

export async function failedOutcome(job: Job, { source, number, share }: Task, fault: FileFault): Promise<Outcome> {
  const formats = outputFormatsOf(await loadVerb(job.family, job.verb));
  const contents = job.renderings.map(({ extension, isAlone }) =>
    formats[extension].renderFailure?.({ source, number, error: fault }, isAlone),
  );
  return { source, number, share, exitCode: exitCodeOfFault(fault), contents, fault, warnings: [] };
}
