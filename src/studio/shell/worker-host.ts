// The worker's side of a `WorkerPool`.
import { expose } from "comlink";
import type { Progress, SearchOptions } from "../../core/budget.js";
import { type ErrorCode, PuzzleError } from "../../core/errors.js";
import { isRecord } from "../../core/values.js";

/** What a worker can do. Each function's first argument reports progress, and is for the library's options. */
export type Services = Record<string, (search: SearchOptions, ...args: never[]) => unknown>;

export type Reply =
  | { readonly value: unknown }
  | { readonly fault: { code: ErrorCode; message: string; line?: number; column?: number } };

export interface Host {
  listen(onProgress: (progress: Progress) => void, onOffer: (value: unknown) => void): void;
  run(name: string, args: unknown[]): Promise<Reply>;
}

/** A file, with what it had to leave out. */
export interface Written {
  readonly content: string | Uint8Array;
  readonly warnings: readonly string[];
}

/** A tab has less memory to itself than a command has. */
const MAX_MEMORY_MB = 1000;

const WORK_LIMIT = /The work limit of [\d,]+ ran out/;
const FONT_FLAG = "With --font, or the library's option font, pass";

let sendOffer: ((value: unknown) => void) | undefined;

/** Hands the page the best result so far, which would otherwise end with the worker if the search is stopped. */
export function offer(value: unknown): void {
  sendOffer?.(value);
}

export function serve(services: Services): void {
  let search: SearchOptions = { maxMemoryMb: MAX_MEMORY_MB };
  const host: Host = {
    listen(onProgress, onOffer) {
      sendOffer = onOffer;
      search = { ...search, onProgress: (progress) => onProgress(progress) };
    },
    async run(name, args) {
      try {
        const value = await services[name](search, ...(args as never[]));
        const reason = isRecord(value) && value.reason;
        if (isRecord(reason) && typeof reason.message === "string")
          Object.assign(reason, { message: plainly(reason.message) });
        return { value };
      } catch (error) {
        if (!(error instanceof PuzzleError)) return { fault: { code: "internal", message: String(error) } };
        const { code, message, line, column } = error;
        return { fault: { code, message: plainly(message), line, column } };
      }
    },
  };
  expose(host);
}

export async function written(
  write: (onWarning: (message: string) => void) => Written["content"] | Promise<Written["content"]>,
): Promise<Written> {
  const warnings: string[] = [];
  return { content: await write((message) => warnings.push(plainly(message))), warnings };
}

/** The studio has neither a limit on work to set nor flags to pass, so the command's words mean nothing here. */
function plainly(message: string): string {
  const reworded = message
    .replace(WORK_LIMIT, "The search took too long, and was given up")
    .replace(FONT_FLAG, "Choose");
  return message.includes("--from") ? `${reworded} (--from is an option of the gridwright command.)` : reworded;
}
