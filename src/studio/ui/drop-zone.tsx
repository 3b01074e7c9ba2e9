import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { notify } from "../shell/notices.js";
import { openFile, openText } from "../shell/opening.js";
import { isTyping } from "../shell/shortcuts.js";
import type { Studio } from "../shell/studio.js";

/** Opens what is dropped or pasted anywhere on the page. Text for a text field is left to that. */
export function DropZone({ studio }: { readonly studio: Studio }): VNode | null {
  const [depth, setDepth] = useState(0);
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const isOurs = (event: Event, data: DataTransfer | null): data is DataTransfer =>
      data !== null && (data.types.includes("Files") || !isTyping(event));
    const take = (event: Event, data: DataTransfer | null, name: string): void => {
      if (event.defaultPrevented || !isOurs(event, data)) return;
      event.preventDefault();
      const { files } = data;
      const text = data.getData("text/plain");
      if (files.length > 1) notify(`Only the first file is opened: ${files[0].name}.`);
      if (files.length > 0) void openFile(studio, files[0]);
      else if (text.trim()) void openText(studio, text, name);
    };
    const count = (change: number) => (event: DragEvent) =>
      event.dataTransfer?.types.includes("Files") && setDepth((before) => Math.max(0, before + change));
    addEventListener("dragenter", count(1), { signal });
    addEventListener("dragleave", count(-1), { signal });
    addEventListener("dragover", (event) => isOurs(event, event.dataTransfer) && event.preventDefault(), { signal });
    addEventListener("drop", () => setDepth(0), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer, "the dropped text"), { signal });
    addEventListener("paste", (event) => take(event, event.clipboardData, "the pasted text"), { signal });
    return () => controller.abort();
  }, [studio]);
  return depth > 0 ? <div class="drop-zone">Drop to open</div> : null;
}
