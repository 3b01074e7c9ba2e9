import { getSystemErrorMap } from "node:util";
import { PuzzleError } from "../core/errors.js";
import { type Fault, toFault } from "../core/input/format.js";
import { capitalized } from "../core/words.js";
import { printable } from "./terminal.js";

/** A fault, with the file that it lies in where that is not the puzzle's own. */
export interface FileFault extends Fault {
  readonly file?: string;
}

export class FileError extends PuzzleError {
  readonly file: string;

  constructor(file: string, fault: Fault) {
    super(fault.code, fault.message, fault);
    this.file = file;
  }
}

/** Runs an action, and lays what goes wrong in it at the door of a file. */
export function inFile<Value>(file: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    throw new FileError(file, faultOf(error));
  }
}

/** Whatever was thrown, as plain data without a stack. */
export function faultOf(error: unknown): FileFault {
  if (error instanceof FileError) return { ...toFault(error), file: error.file };
  if (error instanceof PuzzleError) return toFault(error);
  const { errno, code, syscall, message = String(error) } = Object(error) as Partial<NodeJS.ErrnoException>;
  if (code === "EEXIST" && syscall === "mkdir") return { code: "io", message: "This is a file, not a folder." };
  const systemCause = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  if (systemCause) return { code: "io", message: `${capitalized(systemCause)}.` };
  return { code: "internal", message: `Gridwright has a bug; please report it with this input. (${message})` };
}

/** "file:line:column: message", which editors can jump to. */
export function describeFault(fault: FileFault, source?: string): string {
  const file = fault.file ?? source;
  const place = file === undefined ? ["gridwright"] : [sourceName(file), fault.line, fault.column];
  return printable(`${place.filter((part) => part !== undefined).join(":")}: ${fault.message}`);
}

export function sourceName(source: string): string {
  return source === "-" ? "<stdin>" : source;
}

export function usageError(message: string): PuzzleError {
  return new PuzzleError("invalid-option", message);
}

export function describeWarning(message: string, source: string): string {
  return describeNote(`warning: ${message}`, source);
}

export function describeNote(message: string, source: string): string {
  return printable(`${sourceName(source)}: ${message}`);
}
