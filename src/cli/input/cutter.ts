// From a file's bytes to its entries. Cutting starts on this thread, and starts again under a guard once the file has
// shown itself to be large.
import { type Entry, EntrySplitter } from "../../core/input/entries.js";
import type { Layout } from "../../core/input/format.js";
import { isGzip } from "../../core/input/gzip.js";
import { faultOf } from "../faults.js";
import type { Request } from "../task.js";
import type { Guard } from "../threads/guard.js";
import type { Cut, Input } from "../verb.js";
import { type Chunk, chunksOf, type Source } from "./sources.js";

const MOST_UNGUARDED_BYTES = 2 ** 20;
/** Gzip may unpack to a thousand times its size. */
const MOST_UNGUARDED_GZIP_BYTES = 2 ** 12;

export function cutterFor(request: Request, input: Input<unknown>): Cut {
  return async function* (source: Source, layouts: readonly Layout[], from?: string) {
    const layoutsAt = input.layouts?.indexOf(layouts) ?? -1;
    const splitter = new EntrySplitter(layouts, from);
    const unsent: Chunk[] = [];
    let guard: Guard | undefined;
    let [length, count, spentMs] = [0, 0, 0];
    try {
      for await (const chunk of chunksOf(source)) {
        length += chunk[0].length;
        if (layoutsAt >= 0) unsent.push(chunk);
        if (!guard && layoutsAt >= 0 && isLarge(unsent[0][0], length))
          guard = new (await import("../threads/guard.js")).Guard({ ...request, renderings: [] });
        for (const [bytes, isLast] of guard ? unsent.splice(0) : [chunk]) {
          const started = performance.now();
          const { entries, hasGivenUp } = guard
            ? await guard.run<{ entries: Entry[]; hasGivenUp: boolean }>(
                { layoutsAt, from, bytes, isLast },
                { spentMs },
              )
            : { entries: [...splitter.push(bytes, isLast)], hasGivenUp: splitter.hasGivenUp };
          spentMs += performance.now() - started;
          for (const entry of entries.filter(({ number }) => number > count)) {
            yield { spentMs, ...entry };
            [count, spentMs] = [entry.number, 0];
          }
          if (hasGivenUp) return;
        }
      }
    } catch (error) {
      yield { text: "", line: 1, number: count + 1, fault: faultOf(error) };
    } finally {
      guard?.close();
    }
  };
}

function isLarge(start: Uint8Array, length: number): boolean {
  return length > (isGzip(start) ? MOST_UNGUARDED_GZIP_BYTES : MOST_UNGUARDED_BYTES);
}
