/** On a keyboard without Latin letters, the letter that is in that place on others. */
export function keyOf({ key = "", code }: KeyboardEvent): string {
  return (/^[^\0-\x7f]$/.test(key) && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}

/** A name such as "h" or "ctrl+shift+z". */
export function shortcutOf(event: KeyboardEvent): string {
  const hasControl = event.ctrlKey || event.metaKey;
  return (hasControl ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "") + keyOf(event);
}

export function historyShortcuts(undo: () => void, redo: () => void): Record<string, () => void> {
  return { "ctrl+z": undo, "ctrl+shift+z": redo, "ctrl+y": redo };
}
