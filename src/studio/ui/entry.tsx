import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Summary } from "../shell/family.js";
import type { Job } from "../shell/tasks.js";
import { Thumbnail } from "./thumbnail.js";

interface EntryProps {
  readonly title: string;
  /** Follows the summary's own words. */
  readonly note?: string;
  /** The summary is made again when this changes. */
  readonly version?: unknown;
  summarize?(job: Job): Promise<Summary>;
}

/** What a row of a list shows of a puzzle. Its summary is made once the row comes into view, and moves nothing. */
export function Entry({ title, note, version, summarize }: EntryProps): VNode {
  const element = useRef<HTMLSpanElement>(null);
  const [summary, setSummary] = useState<Summary | undefined>(undefined);
  useEffect(() => {
    const controller = new AbortController();
    const observer = new IntersectionObserver((changes) => {
      if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      // What cannot be summed up says why when it is opened.
      summarize?.({ signal: controller.signal, onProgress() {} }).then(setSummary, () => {});
    });
    observer.observe(element.current as Element);
    return () => {
      observer.disconnect();
      controller.abort();
    };
  }, [version]);
  if (!summarize) return <span ref={element}>{title}</span>;
  return (
    <span ref={element} class="summary">
      {summary?.picture ? <Thumbnail {...summary.picture} /> : <span class="thumbnail" />}
      <span>
        <span dir="auto">{title}</span>{" "}
        <span class="quiet">{[...(summary?.details ?? []), note].filter(Boolean).join(" · ")}</span>
      </span>
    </span>
  );
}
