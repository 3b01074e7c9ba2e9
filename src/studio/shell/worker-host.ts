// The worker's side of a `WorkerPool`.
import { expose } from "comlink";
import type { Progress, SearchOptions } from "../../core/budget.js";
import { type ErrorCode, PuzzleError } from "../../core/errors.js";

/** What a worker can do. Each function's first argument reports progress, and is for the library's options. */
export type Services = Record<string, (search: SearchOptions, ...args: never[]) => unknown>;

export type Reply =
  | { readonly value: unknown }
  | { readonly fault: { code: ErrorCode; message: string; line?: number; column?: number } };

export interface Host {
  listen(onProgress: (progress: Progress) => void): void;
  run(name: string, args: unknown[]): Promise<Reply>;
}

/** A file, with what it had to leave out. */
export interface Written {
  readonly content: string | Uint8Array;
  readonly warnings: readonly string[];
}

/** A tab has less memory to itself than a command has. */
const MAX_MEMORY_MB = 1000;

export function serve(services: Services): void {
  let search: SearchOptions = { maxMemoryMb: MAX_MEMORY_MB };
  const host: Host = {
    listen(onProgress) {
      search = { ...search, onProgress: (progress) => onProgress(progress) };
    },
    async run(name, args) {
      try {
        return { value: await services[name](search, ...(args as never[])) };
      } catch (error) {
        if (!(error instanceof PuzzleError)) return { fault: { code: "internal", message: String(error) } };
        const { code, message, line, column } = error;
        return { fault: { code, message, line, column } };
      }
    },
  };
  expose(host);
}

export async function written(
  write: (onWarning: (message: string) => void) => Written["content"] | Promise<Written["content"]>,
): Promise<Written> {
  const warnings: string[] = [];
  return { content: await write((message) => warnings.push(message)), warnings };
}
