// The browser's Back closes a dialog, or returns to the last view. An open dialog has an entry in the history. If it is
// closed in another way, the entry is spent: it is used again or passed over, since taking it out would race with
// whatever comes next.
import { effect } from "@preact/signals";

const [DIALOG, SPENT] = ["dialog", "spent"];

let current = { state: history.state as unknown, hash: location.hash };

/** Shows a view's address: in place of the present one, or as a new entry for Back to return from. */
export function showAddress(address: string, isNew: boolean): void {
  write(isNew ? null : history.state, address, isNew && history.state === null);
}

export function closeOnBack(isOpen: () => boolean, close: () => void): void {
  const follow = (): void => {
    if (isOpen()) write(DIALOG, location.hash, history.state === null);
    else write(history.state === null ? null : SPENT, location.hash, false);
  };
  effect(follow);
  addEventListener("popstate", () => {
    const isIdleStep = current.state === SPENT && current.hash === location.hash;
    close();
    follow();
    if (isIdleStep) history.back();
  });
}

function write(state: unknown, hash: string, isPushed: boolean): void {
  history[isPushed ? "pushState" : "replaceState"](state, "", hash || undefined);
  current = { state, hash: location.hash };
}
