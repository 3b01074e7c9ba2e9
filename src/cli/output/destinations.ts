// Where results go: standard output, a file, or a file each in a folder.
import { extname, join, sep } from "node:path";
import { FileError, usageError } from "../faults.js";
import { isFolder } from "../input/sources.js";
import type { SharedOptions } from "../options.js";
import type { Outcome, Rendering } from "../task.js";
import { isTerminal, standardOutputHasColor } from "../terminal.js";
import type { Content, OutputFormat, Verb } from "../verb.js";
import { FileNames, stemOf } from "./file-names.js";
import { makeFolder } from "./folder.js";
import type { OutputFormats } from "./formats.js";
import { isComplete, keptInput, type OwnInputs } from "./own-input.js";
import { holdOutput, writeOutput } from "./standard-streams.js";

const LONGEST_STEM_BYTES_OF_PART = 80;

export interface Destination {
  readonly rendering: Rendering;
  /** True if it writes to the terminal. */
  readonly isShown?: boolean;
  /** Called for every outcome, also for one that has no content for it. */
  write(content: Content | undefined, outcome: Outcome): void | Promise<void>;
  finish?(): void | Promise<void>;
}

interface Batch {
  /** Finding out whether there is just one result waits for a second puzzle, so JSON Lines never asks. */
  isSingle(): Promise<boolean>;
  readonly inputs: OwnInputs;
  /** Told of a file in a folder that has to stay. The batch goes on. */
  onRefusal(error: unknown): void;
}

/** Refuses an output that cannot be written before any puzzle is solved. */
export async function openDestinations(
  { output, json, to, force = false }: SharedOptions,
  formats: OutputFormats,
  preview: Verb["preview"],
  batch: Batch,
): Promise<Destination[]> {
  const chosen = to === undefined ? undefined : `.${to}`;
  if (output === undefined || output === "-") {
    return [await toStandardOutput(json ? ".jsonl" : (chosen ?? ".txt"), formats, batch)];
  }
  const saved = (extension: string): string => (extension === ".txt" ? (preview?.inFile ?? extension) : extension);
  const file =
    output.endsWith("/") || output.endsWith(sep) || isFolder(output)
      ? await toFolder(output, saved(chosen ?? (json ? ".json" : (preview?.inFolder ?? ".txt"))), formats, batch, force)
      : await toFile(output, saved(chosen ?? extname(output).toLowerCase()), formats, batch, force);
  const holdsJson = file.rendering.extension.startsWith(".json");
  const shown = json ? !holdsJson && ".jsonl" : preview?.isShown && isTerminal("stdout") && ".txt";
  return shown ? [file, await toStandardOutput(shown, formats, batch)] : [file];
}

async function toStandardOutput(extension: string, formats: OutputFormats, { isSingle }: Batch): Promise<Destination> {
  const isAlone = extension !== ".jsonl" && (await isSingle());
  const { frame, isBinary } = formats[extension];
  if (!isAlone && !frame) throw usageError(holdsOnlyOne(extension));
  if (isBinary && isTerminal("stdout"))
    throw usageError(`A terminal cannot show a ${extension} file. Name one with -o.`);
  const isShown = isTerminal("stdout");
  // On a terminal, results take turns with the progress line.
  const { write, close } = framed(isAlone ? undefined : frame, isShown ? writeOutput : holdOutput);
  const rendering = { extension, isAlone, hasColor: standardOutputHasColor() };
  return { rendering, isShown, write, finish: close };
}

function holdsOnlyOne(extension: string, shown = extension): string {
  const folder = extension === ".txt" ? "-o folder/" : `-o folder/ --to ${extension.slice(1)}`;
  return `A ${shown} file holds one result, and there are several. Write to a folder instead: ${folder}`;
}

async function toFile(
  path: string,
  extension: string,
  formats: OutputFormats,
  { isSingle, inputs }: Batch,
  force: boolean,
): Promise<Destination> {
  const format: OutputFormat | undefined = formats[extension];
  if (!format) {
    throw usageError(`The output must end in / for a folder, or in ${Object.keys(formats).join(", ")}.`);
  }
  const ownSource = inputs.sourceAt(path);
  const file = await (await import("./whole-file.js")).openWhole(path, force);
  const isAlone = extension !== ".jsonl" && (await isSingle());
  if (!isAlone && (!format.frame || format.savesOnlyOne)) {
    throw new FileError(path, { code: "invalid-option", message: holdsOnlyOne(extension, format.extension) });
  }
  const { write, close } = framed(isAlone ? undefined : format.frame, (content) => file.write(content));
  let hasResult = false;
  let holdsOwnSource: boolean | undefined;
  return {
    rendering: { extension, isAlone, hasColor: false },
    write(content, outcome) {
      hasResult ||= content !== undefined && !outcome.isFlawed;
      if (outcome.source === ownSource) holdsOwnSource = holdsOwnSource !== false && isComplete(outcome);
      return write(content);
    },
    // Errors alone are not worth a file, least of all in place of an older one.
    async finish() {
      if (!hasResult) return;
      if (ownSource !== undefined && !holdsOwnSource) throw keptInput(path);
      await close();
      await file.commit();
    },
  };
}

async function toFolder(
  folder: string,
  extension: string,
  formats: OutputFormats,
  { inputs, onRefusal }: Batch,
  force: boolean,
): Promise<Destination> {
  const { isReplacing, writeWhole } = await import("./whole-file.js");
  (await import("signal-exit")).onExit(makeFolder(folder));
  const names = new FileNames();
  // A result replaces its own file only once that has proved to hold no other puzzle.
  let waiting: { path: string; content: Content; source: string } | undefined;
  const settle = (next?: Outcome): void => {
    if (!waiting) return;
    if (next?.source === waiting.source && next.number > 1) onRefusal(keptInput(waiting.path));
    else writeWhole(waiting.path, waiting.content, force);
    waiting = undefined;
  };
  const save = (stem: string, ending: string, content: Content, outcome: Outcome): void => {
    const { source, number } = outcome;
    const path = join(folder, names.take(stem, ending));
    try {
      const ownSource = isReplacing(path, force) ? inputs.sourceAt(path) : undefined;
      if (ownSource !== undefined) {
        if (ownSource !== source || number > 1 || !isComplete(outcome)) throw keptInput(path);
        waiting = { path, content, source };
      }
    } catch (error) {
      onRefusal(error);
      return;
    }
    // Another run into the same folder may have failed, and removed it.
    makeFolder(folder);
    if (!waiting) writeWhole(path, content, force);
  };
  return {
    rendering: { extension, isAlone: true, hasColor: false, isInParts: "renderParts" in formats[extension] },
    finish: settle,
    write(content, outcome) {
      const { isFlawed, parts = [] } = outcome;
      settle(outcome);
      if (isFlawed) return;
      if (content !== undefined) save(stemOf(outcome), formats[extension].extension ?? extension, content, outcome);
      for (const part of parts)
        save(stemOf(outcome, LONGEST_STEM_BYTES_OF_PART), `-${part.name}`, part.content, outcome);
    },
  };
}

function framed(
  frame: OutputFormat["frame"],
  append: (content: Content) => void | Promise<void>,
): { write(content: Content | undefined): Promise<void>; close(): Promise<void> } {
  let count = 0;
  return {
    async write(content) {
      if (content === undefined) return;
      const before = ++count === 1 ? frame?.opening : frame?.separator;
      if (before) await append(typeof before === "string" ? before : before(count));
      await append(content);
    },
    async close() {
      if (count > 0 && frame?.closing) await append(frame.closing);
    },
  };
}
