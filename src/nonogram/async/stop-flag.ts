// Tells a worker to give up. A searching worker reads no messages, so it needs something that it can look at: shared
// memory, or in a page that is not isolated and so has none, a blob's address, which is revoked.

export type StopFlag = Int32Array | string;

declare const XMLHttpRequest: new () => { open(method: "GET", address: string, isAsync: false): void; send(): void };

const MS_BETWEEN_REQUESTS = 50;

export function newStopFlag(): StopFlag {
  return typeof SharedArrayBuffer === "undefined"
    ? URL.createObjectURL(new Blob([]))
    : new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

/** It also frees the flag. */
export function raise(flag: StopFlag): void {
  if (typeof flag === "string") URL.revokeObjectURL(flag);
  else Atomics.store(flag, 0, 1);
}

let canReadBlobs: boolean | undefined;

/** For the worker's `shouldStop`. It never says true where a security policy forbids reading blobs. */
export function watcherOf(flag: StopFlag): () => boolean {
  if (typeof flag !== "string") return () => Atomics.load(flag, 0) === 1;
  let nextRequest = performance.now() + MS_BETWEEN_REQUESTS;
  return () => {
    if (performance.now() < nextRequest) return false;
    canReadBlobs ??= canRead(URL.createObjectURL(new Blob([])));
    if (canReadBlobs && !canRead(flag)) return true;
    nextRequest = performance.now() + MS_BETWEEN_REQUESTS;
    return false;
  };
}

function canRead(address: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}
