// An output may be one of the command's inputs. It is then replaced only by all that it held.
import { FileError } from "../faults.js";
import { identityOf, type Source } from "../input/sources.js";
import type { Outcome } from "../task.js";

export class OwnInputs {
  private readonly sources = new Map<string | undefined, string>();
  private readonly areRewritten: boolean;

  /** `areRewritten` is true if each result is the puzzle that was read. */
  constructor(sources: readonly Source[], areRewritten: boolean) {
    for (const source of sources) this.sources.set(identityOf(source), source.path);
    this.sources.delete(undefined);
    this.areRewritten = areRewritten;
  }

  /** The name under which the file is read, if it is. Throws if no result could stand for it. */
  sourceAt(path: string): string | undefined {
    const source = this.sources.get(identityOf({ path }));
    if (source !== undefined && !this.areRewritten) throw keptInput(path, "the results would take its place");
    return source;
  }
}

/** An error or a warning, such as one of a title that the format has no place for, means that something is lost. */
export function isComplete({ isFlawed, messages, contents }: Outcome): boolean {
  return !isFlawed && messages.length === 0 && contents[0] !== undefined;
}

export function keptInput(path: string, loss = "some of what it holds would be lost"): FileError {
  const message = `This input is left as it is, since ${loss}. Name another output.`;
  return new FileError(path, { code: "io", message });
}
