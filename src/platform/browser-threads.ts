import type { ThreadStarter } from "./threads.js";

export const CORES = globalThis.navigator?.hardwareConcurrency ?? 1;

const NOT_LOADED =
  "Its script did not load. It must come from the page's origin, and any security policy must allow it. " +
  'Before Vite 8, the development server needs optimizeDeps: { exclude: ["gridwright"] }.';

export const startThread: ThreadStarter = (onMessage, onDeath) => {
  // Bundlers find a worker only in exactly this form.
  const worker = new Worker(new URL("../nonogram-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath(event.message ?? NOT_LOADED);
  };
  return { send: (message) => worker.postMessage(message), setBusy() {}, end: () => worker.terminate() };
};
