/** Node warns of a leak if a signal has many listeners, so all calls that share a signal share one. */
const actionsOf = new WeakMap<AbortSignal, Set<() => void>>();

/** Settles as the work does, or rejects with the signal's reason as soon as that comes, and then cancels the work. */
export async function untilAborted<Result>(
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
  cancel?: () => void,
): Promise<Result> {
  if (!signal) return work();
  if (signal.aborted) throw signal.reason;
  const actions = actionsOf.get(signal) ?? listenTo(signal);
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      reject(signal.reason);
      cancel?.();
    };
    actions.add(abort);
    void work()
      .then(resolve, reject)
      .then(() => actions.delete(abort));
  });
}

function listenTo(signal: AbortSignal): Set<() => void> {
  const actions = new Set<() => void>();
  actionsOf.set(signal, actions);
  signal.addEventListener("abort", () => {
    for (const action of actions) action();
    actions.clear();
  });
  return actions;
}
