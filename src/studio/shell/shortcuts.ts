import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shortcutOf } from "../../board/grid/keys.js";

/** Whether keys are going into a text field. */
export function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.matches("textarea, select, input:not([type=radio], [type=checkbox], [type=range])")
  );
}

/** Keys such as "h" or "ctrl+shift+z", for as long as the component is shown. They rest while a dialog is open. */
export function useShortcuts(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
      const hasControl = event.ctrlKey || event.metaKey;
      const isPartOfWork = event.target instanceof Element && event.target.hasAttribute("data-undoable");
      if (isTyping(event) && !(hasControl && isPartOfWork)) return;
      const action = latest.current[shortcutOf(event)];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/** An arrow key that nothing else has a use for gives the focus to this element. */
export function useIdleArrows(element: RefObject<HTMLElement | null>, isWanted = true): void {
  useLayoutEffect(() => {
    const adopt = ({ target, key = "", altKey }: KeyboardEvent): void => {
      const isIdle = target instanceof Element && target.matches("body, :is(header, main) :is(a, button)");
      if (isWanted && isIdle && key.startsWith("Arrow") && !altKey) element.current?.focus();
    };
    addEventListener("keydown", adopt);
    return () => removeEventListener("keydown", adopt);
  }, [element, isWanted]);
}
