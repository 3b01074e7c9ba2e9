import { usageError } from "./faults.js";
import type { OptionSpec } from "./verb.js";

/** The options that verbs share, as they are parsed. */
export interface SharedOptions {
  readonly json?: boolean;
  readonly output?: string;
  readonly force?: boolean;
  readonly to?: string;
  readonly jobs?: number;
  readonly timeout?: number;
  readonly memory?: number;
  readonly maxWork?: number;
  readonly seed?: number;
}

export const OUTPUT_OPTIONS: readonly OptionSpec[] = [
  { flags: "--json", description: "print one JSON object a line and a puzzle" },
  { flags: "-o, --output <file>", description: "write to a file, whose extension picks the format, or into a folder/" },
  { flags: "--force", description: "replace the output if it exists" },
  { flags: "--jobs <n>", description: "use at most this many threads for a batch", parse: wholeNumberFrom(1) },
];

export const SEARCH_OPTIONS: readonly OptionSpec[] = [
  { flags: "--timeout <seconds>", description: "give up on a puzzle after this long", parse: amount },
  { flags: "--memory <mb>", description: "give up on a puzzle that needs more (default: 2000)", parse: amount },
  {
    flags: "--max-work <n>",
    description: "give up on a puzzle after this much work, a count that repeats exactly",
    parse: wholeNumberFrom(0),
  },
  { flags: "--seed <n>", description: "select the random choices (default: 0)", parse: wholeNumber },
];

/** A browser keeps saves by address, so the studio's stays the same from run to run. */
export const USUAL_PORT = 4747;
const LAST_PORT = 65_535;

export const PORT_OPTION: OptionSpec = {
  flags: "--port <n>",
  description: `the port on this computer; 0 picks a free one (default: ${USUAL_PORT})`,
  parse(text) {
    const port = decimal(text);
    if (Number.isInteger(port) && port >= 0 && port <= LAST_PORT) return port;
    throw usageError(`It must be a whole number from 0 to ${LAST_PORT}.`);
  },
};

/** The sides in "15x10", in that order. */
export function sizeOf(example: string, most = 2): (text: string) => number[] {
  return (text) => {
    const sides = text.split(/[x×]/i).map(decimal);
    if (sides.length >= 2 && sides.length <= most && sides.every((side) => Number.isSafeInteger(side) && side > 0))
      return sides;
    throw usageError(`It must be whole numbers from 1, with the width first, such as ${example}.`);
  };
}

export function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    const value = decimal(text);
    if (Number.isSafeInteger(value) && value >= least) return value;
    throw usageError(`It must be a whole number from ${least}.`);
  };
}

export function wholeNumber(text: string): number {
  const value = decimal(text);
  if (Number.isSafeInteger(value)) return value;
  throw usageError("It must be a whole number.");
}

export function amount(text: string): number {
  const value = decimal(text);
  if (value >= 0) return value;
  throw usageError("It must be a number, 0 or more, such as 10 or 0.5.");
}

/** Stricter than `Number`, which reads "" as 0 and knows hexadecimal. */
export function decimal(text: string): number {
  return /^-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
}
