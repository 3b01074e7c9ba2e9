// What a command has to say about itself. The framework that runs it knows no family of puzzles.
import type { SearchOptions } from "../core/budget.js";
import type { Entry } from "../core/input/entries.js";
import type { Layout } from "../core/input/format.js";
import type { ExitCode } from "./exit-code.js";
import type { FileFault } from "./faults.js";
import type { Source } from "./input/sources.js";
import type { Style } from "./terminal.js";

/** The work for one result, as plain data. */
export interface Task<Data = unknown> {
  readonly source: string;
  readonly number: number;
  readonly data: Data;
  /** Roughly how much of the batch is done once this is, from 0 to 1, where that can be told. */
  readonly share?: number;
  /** How long it took to cut from its file, which counts toward the time limit. */
  readonly spentMs?: number;
  /** How many puzzles it holds, each with a time limit of its own. 1 by default. */
  readonly puzzles?: number;
  /** True if it takes long however short its data is. */
  readonly isSlow?: boolean;
  /** For `run`, in place of the batch's options of these names. */
  readonly options?: Readonly<Record<string, unknown>>;
}

/** Gives the entries of a file, at least one. What cannot be read becomes an entry with a fault. */
export type Cut = (
  source: Source,
  layouts: readonly Layout[],
  from?: string,
) => AsyncGenerator<Entry & Pick<Task, "spentMs">>;

export interface OptionSpec {
  /** Such as "--limit <n>". */
  readonly flags: string;
  readonly description: string;
  /** Turns the text into plain data, or throws a `PuzzleError` that says what is expected. */
  readonly parse?: (text: string) => unknown;
  readonly choices?: readonly string[];
  readonly isHidden?: boolean;
}

export interface ReadingListeners {
  /** For a subject that takes a search to read. */
  readonly budget?: SearchOptions;
  /** Told of a bad part that the subject can do without. */
  onFault?(fault: FileFault): void;
  /** Told the format and size of a puzzle whose layout was guessed, and its file if that is not the task's. */
  onGuess?(text: string, source?: string): void;
}

/** Where a verb's subjects come from: files of puzzles, pairs of files, or the options alone. */
export interface Input<Subject, Data = unknown> {
  /** Each a name, such as "[file...]", and its description. */
  readonly operands: readonly (readonly [name: string, description: string])[];
  readonly options: readonly OptionSpec[];
  /** True if the results are puzzles, so that a file of them has to read back. */
  readonly makesPuzzles?: boolean;
  /** For each kind of text file that it cuts, the layouts. Absent if it reads no text, but pictures or only options. */
  readonly layouts?: readonly (readonly Layout[])[];
  /** Runs on the main thread, and so does as little as it can. */
  tasks(operands: readonly string[], options: Readonly<Record<string, unknown>>, cut: Cut): AsyncIterable<Task<Data>>;
  /** Every file that `tasks` reads. */
  sources?(operands: readonly string[], options: Readonly<Record<string, unknown>>): Source[];
  /** Runs wherever the task does. */
  read(data: Data, listeners?: ReadingListeners): Subject;
  title(subject: Subject): string | undefined;
}

/** A finished task, for rendering. */
export interface Report<Subject = unknown, Result = object> {
  readonly source: string;
  readonly number: number;
  readonly subject: Subject;
  readonly result: Result;
  readonly style: Style;
  /** As `run` got them, with the budget. */
  readonly options: Readonly<Record<string, unknown>>;
  /** Tells the user, on standard error, of something that the output lacks. */
  warn(message: string): void;
}

/** A way to write results, chosen by the extension of `--output`. */
export interface OutputFormat<Subject = unknown, Result = object> {
  /**
   * `isAlone` is true if the result has its file to itself. A heavy back end is imported in here.
   * Undefined if the result has nothing for this format.
   */
  render(report: Report<Subject, Result>, isAlone: boolean): Content | undefined | Promise<Content | undefined>;
  /** In a folder, several files in place of one. Each name follows that of the result. */
  renderParts?(report: Report<Subject, Result>): readonly Part[];
  /** Absent if the format has no place for a bad puzzle. */
  renderFailure?(failure: object, isAlone: boolean): Content;
  /** What goes around and between several results. Absent if the format holds only one. */
  readonly frame?: {
    readonly opening: string;
    /** A function is told the place in the file of the result that follows, from 2. */
    readonly separator: string | ((number: number) => string);
    readonly closing: string;
  };
  /** For the files in a folder, where the format's name is not its extension. */
  readonly extension?: string;
  /** True if several results may be shown together, but would not read back from one file. */
  readonly savesOnlyOne?: boolean;
  /** True for a further extension of a format, which is not its name. */
  readonly isAlias?: boolean;
  /** True if it is not fit for a terminal. */
  readonly isBinary?: boolean;
}

export type Content = string | Uint8Array;

export interface Part {
  /** With its extension. */
  readonly name: string;
  readonly content: Content;
}

/** Sees every result of a batch on the main thread, in order, before it is rendered. */
export interface Review<Result = object> {
  revise(result: Result, source: string): Result;
  finish?(): Promise<void>;
}

/** Hands plain data to the verb's `help` on another thread, if one is idle, and promises its reply. */
export type Recruit = (part: unknown) => Promise<unknown> | undefined;

export interface Verb<Subject = unknown, Result extends object = object, Options = unknown> {
  readonly input: Input<Subject>;
  readonly options?: readonly OptionSpec[];
  /** True if a budget and a seed mean something to it. */
  readonly searches?: boolean;
  /** True if a result is the puzzle that was read, so that it may be written over its own file. */
  readonly rewritesPuzzles?: boolean;
  /** For the help: the arguments after the verb, and what they do. */
  readonly examples: readonly (readonly [args: string, meaning: string])[];
  /** Throws for options with which every task would fail. It is asked once, before anything is read or written. */
  check?(options: Options): Promise<void>;
  /** The result is plain data, and is what `--json` prints. */
  run(subject: Subject, options: Options & SearchOptions): Result | Promise<Result>;
  /** Does a part of a task for `run`, which on a thread has a `Recruit` among its options, as `recruit`. */
  help?(part: unknown, options: Options & SearchOptions): unknown;
  /** What `--json` prints instead, where the result holds more than is promised. */
  record?(result: Result, options: Report["options"]): object;
  /** For a verb whose results depend on each other. They are then rendered on the main thread, which must be quick. */
  readonly review?: {
    open(options: Options, operands: readonly string[]): Promise<Review<Result>>;
    /** As much of a subject as rendering needs, since it is sent back with the result. */
    abridge(subject: Subject): Subject;
  };
  exitCode(result: Result): ExitCode;
  /** Why a result is not worth a file, if it is not. Like an error, it then replaces none. */
  flaw?(result: Result): string | undefined;
  /** What the user must be told of a result, whatever the output. */
  warning?(result: Result): string | readonly string[] | undefined;
  /** The same for what is no fault. */
  note?(result: Result): string | undefined;
  /** For a person, without a final line end. Text from the user goes through `printable`. */
  text(report: Report<Subject, Result>): string | Promise<string>;
  /**
   * For a verb whose `text` is a preview of a puzzle, and would not read back: the outputs that take its place in a .txt
   * file and in a folder. `isShown` has a terminal show the preview all the same.
   */
  readonly preview?: { readonly inFile: string; readonly inFolder: string; readonly isShown?: boolean };
  /** By extension, beside .json, .jsonl and .txt. A verb that has any also takes `--to`. */
  readonly outputs?: Readonly<Record<string, OutputFormat<Subject, Result>>>;
}
