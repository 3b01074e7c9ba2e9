// What the library asks of Node or of a browser to search on another thread. `#threads` in package.json chooses.

export interface Thread {
  send(message: unknown): void;
  /** Only a busy thread keeps a program from leaving. */
  setBusy(isBusy: boolean): void;
  end(): void;
}

/** Starts the nonogram worker. `onDeath` gets the cause, and may also be called after `end`. */
export type ThreadStarter = <Message>(
  onMessage: (message: Message) => void,
  onDeath: (cause: string) => void,
) => Thread;
