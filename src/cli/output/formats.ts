import { sourceName } from "../faults.js";
import { printable } from "../terminal.js";
import type { OutputFormat, Report, Verb } from "../verb.js";

export type OutputFormats = Readonly<Record<string, OutputFormat>>;

/** Every task of a batch asks. */
const known = new Map<Verb, OutputFormats>();

/** By extension. */
export function outputFormatsOf(verb: Verb): OutputFormats {
  const formats = known.get(verb) ?? formatsFor(verb);
  known.set(verb, formats);
  return formats;
}

function formatsFor(verb: Verb): OutputFormats {
  const text: OutputFormat = {
    render: async (report, isAlone) => `${isAlone ? "" : heading(verb, report)}${await verb.text(report)}\n`,
    frame: { opening: "", separator: "\n", closing: "" },
    savesOnlyOne: verb.input.makesPuzzles,
  };
  const recordOf = ({ source, number, result, options }: Report): object => ({
    source,
    number,
    ...(verb.record?.(result, options) ?? result),
  });
  const lines: OutputFormat = {
    render: (report) => `${toJson(recordOf(report))}\n`,
    renderFailure: (failure) => `${toJson(failure)}\n`,
    frame: { opening: "", separator: "", closing: "" },
  };
  // One object, or a list of several.
  const document: OutputFormat = {
    render: (report, isAlone) => toJsonItem(recordOf(report), isAlone),
    renderFailure: toJsonItem,
    frame: { opening: "[\n", separator: ",\n", closing: "\n]\n" },
  };
  return { ".json": document, ".jsonl": lines, ".txt": text, ...verb.outputs };
}

function heading(verb: Verb, { source, number, subject, style }: Report): string {
  const title = verb.input.title(subject);
  return `${style("bold", printable(`${sourceName(source)} #${number}${title ? `: ${title}` : ""}`))}\n`;
}

function toJsonItem(record: object, isAlone: boolean): string {
  return isAlone ? `${toJson(record)}\n` : `  ${toJson(record)}`;
}

function toJson(record: object): string {
  return printable(JSON.stringify(record));
}
