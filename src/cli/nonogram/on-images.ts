// Lets a verb on puzzles take an image that is named as a file. The scanner is loaded only if one is.
import { type Entry, IS_A_PICTURE } from "../../core/input/entries.js";
import type { Grid, ScanResult } from "../../nonogram/index.js";
import { ExitCode } from "../exit-code.js";
import { identityOf, STANDARD_INPUT } from "../input/sources.js";
import type { Cut, OutputFormat, Report, Verb } from "../verb.js";
import { verdictLine } from "../verdict.js";
import { CORNERS_OPTION } from "./corners.js";
import { NONOGRAM_FILES } from "./input.js";
import { caveatOf, doubtLines, extentOf } from "./scan-text.js";

const IMAGE_FORMAT = "image";

/** A task's data: the entry of its puzzle, alone or with marks. */
type Data = Entry | { readonly puzzle?: Entry };
type Given<Subject> = { readonly subject: Subject } | { readonly image: Uint8Array; readonly data: Data };
type Scanned<Result> = Result & { readonly scan?: ScanResult };

/**
 * A result from an image has the `scan`. Unless that is `read`, the result is about clues that the user's puzzle may
 * not have, so its verdict is `unknown`, with the exit code of a search that could not tell.
 */
export function alsoOnImages<Subject, Result extends object, Options>(
  verb: Verb<Subject, Result, Options>,
  withMarks: (subject: Subject, marks: Grid) => Subject = (subject) => subject,
): Verb<Given<Subject>, Scanned<Result>, Options> {
  const { input, outputs } = verb;
  const subjectOf = (given: Given<Subject>, scan?: ScanResult): Subject => {
    if ("subject" in given) return given.subject;
    const { rows, columns, marks } = scan as ScanResult;
    const puzzle: Entry = { text: JSON.stringify({ rows, columns }), format: "json", line: 1, number: 1 };
    return withMarks(input.read("text" in given.data ? puzzle : { ...given.data, puzzle }), marks);
  };
  const onPuzzle = (report: Report<Given<Subject>, Scanned<Result>>): Report<Subject, Result> => ({
    ...report,
    subject: subjectOf(report.subject, report.result.scan),
  });
  const adapted = (format: OutputFormat<Subject, Result>): OutputFormat<Given<Subject>, Scanned<Result>> => ({
    ...format,
    renderParts: undefined,
    render: (report, isAlone) => format.render(onPuzzle(report), isAlone),
  });
  return {
    options: [...(verb.options ?? []), CORNERS_OPTION],
    searches: verb.searches,
    examples: verb.examples,
    input: {
      ...input,
      operands: input.operands.map(([name, description]) => [name, `${description}; a photo or screenshot is scanned`]),
      async *tasks(operands, options, cut) {
        for await (const task of input.tasks(operands, options, cuttingImages(cut)))
          yield imageIn(task.data as Data) ? { ...task, isSlow: true } : task;
      },
      read(data: Data, listeners) {
        const image = imageIn(data);
        return image ? { image, data } : { subject: input.read(data, listeners) };
      },
      title: (given) => ("subject" in given ? input.title(given.subject) : undefined),
    },
    async run(given, options) {
      if ("subject" in given) return verb.run(given.subject, options);
      const started = performance.now();
      const scan = await (await import("./scan.js")).verb.run({ bytes: given.image }, options);
      const timeoutMs = options.timeoutMs && Math.max(options.timeoutMs - (performance.now() - started), 0);
      return { ...(await verb.run(subjectOf(given, scan), { ...options, timeoutMs })), scan };
    },
    record(result) {
      const message = result.scan && caveatOf(result.scan);
      if (!message) return result;
      const { scan, ...asScanned } = result;
      return { verdict: "unknown", solutions: [], reason: { kind: "doubtful-scan", message }, asScanned, scan };
    },
    exitCode: (result) =>
      result.scan && result.scan.verdict !== "read" ? ExitCode.budgetEnded : verb.exitCode(result),
    note: ({ scan }) => scan && `Scanned as ${extentOf(scan)}.`,
    warning: ({ scan }) => scan && caveatOf(scan),
    async text(report) {
      const { scan } = report.result;
      if (!scan || scan.verdict === "read") return verb.text(onPuzzle(report));
      const lines = [verdictLine("unknown", "The scan is in doubt, so this may not be your puzzle.", report.style)];
      lines.push(...doubtLines(scan), "To mend the clues, save them with: gridwright nonogram scan IMAGE -o clues.txt");
      if (scan.verdict === "doubtful") lines.push("", "If they were read rightly:", await verb.text(onPuzzle(report)));
      return lines.join("\n");
    },
    outputs: outputs && Object.fromEntries(Object.entries(outputs).map(([name, format]) => [name, adapted(format)])),
  };
}

function imageIn(data: Data): Uint8Array | undefined {
  const entry = "text" in data ? data : data.puzzle;
  return entry?.format === IMAGE_FORMAT ? (entry.context as Uint8Array) : undefined;
}

/** A file of puzzles that turns out to be a picture is read again as one, which a pipe cannot be. */
function cuttingImages(cut: Cut): Cut {
  return async function* (source, layouts, from) {
    for await (const entry of cut(source, layouts, from)) {
      const isImage = entry.fault?.message === IS_A_PICTURE && NONOGRAM_FILES.layouts?.includes(layouts);
      if (!isImage || source.path === STANDARD_INPUT || !identityOf(source)) yield entry;
      else yield* cut(source, [(await import("./picture-files.js")).IMAGE], IMAGE_FORMAT);
    }
  };
}
