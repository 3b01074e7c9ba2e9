// Node runs the same worker as a browser does, with its port in the place of the worker's scope.
import { parentPort } from "node:worker_threads";

Object.assign(globalThis, { self: parentPort });
await import(new URL("../nonogram-worker.js", import.meta.url).href);
