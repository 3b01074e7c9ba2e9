// Last words on Ctrl-C. A handler on the main thread would have to wait for the search, so a thread of its own sleeps
// in a script that the signal breaks off. It then writes the words, and lets the signal end the process as usual.
const [STARTING, WATCHING, DISMISSED, GONE] = [0, 1, 2, 3];
const LONGEST_WAIT_MS = 1000;

const WATCHER = `
  const { state, lastWords } = require("node:worker_threads").workerData;
  const sleep = () => Atomics.wait(state, 0, ${WATCHING});
  if (Atomics.compareExchange(state, 0, ${STARTING}, ${WATCHING}) === ${STARTING}) {
    try {
      require("node:vm").runInNewContext("sleep()", { sleep }, { breakOnSigint: true });
    } catch (error) {
      if (error.code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
      try {
        require("node:fs").writeSync(2, lastWords);
      } finally {
        process.kill(process.pid, "SIGINT");
      }
    }
    Atomics.store(state, 0, ${GONE});
    Atomics.notify(state, 0);
  }`;

/** Until the returned function is called, the signal is the watcher's, and nothing else may listen for it. */
export function writeOnInterrupt(lastWords: string): () => void {
  const state = new Int32Array(new SharedArrayBuffer(4));
  try {
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    const options = { eval: true, workerData: { state, lastWords }, env: {}, execArgv: [], stdout: true, stderr: true };
    new Worker(WATCHER, options).on("error", () => {}).unref();
  } catch {
    // Without a watcher, Ctrl-C works all the same.
  }
  return () => {
    if (Atomics.exchange(state, 0, DISMISSED) !== WATCHING) return;
    Atomics.notify(state, 0);
    Atomics.wait(state, 0, DISMISSED, LONGEST_WAIT_MS);
  };
}
