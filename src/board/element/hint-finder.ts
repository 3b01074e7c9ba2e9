import { type Grid, type Hint, type Puzzle, PuzzleError } from "../../nonogram/index.js";

/** The bundled `hint-worker.ts`. As text it needs no help from a bundler, and also starts from another origin's file. */
declare const HINT_WORKER: string;

let address: string | undefined;

/** Finds one hint at a time, on a worker that starts with the first. */
export class HintFinder {
  private worker?: Worker;

  /** Gives undefined if it is stopped. */
  find(puzzle: Puzzle, marks: Grid, signal: AbortSignal): Promise<Hint | undefined> {
    return new Promise((resolve, reject) => {
      address ??= URL.createObjectURL(new Blob([HINT_WORKER], { type: "text/javascript" }));
      this.worker ??= new Worker(address);
      signal.onabort = () => {
        this.end();
        resolve(undefined);
      };
      this.worker.onerror = (event) => {
        event.preventDefault();
        this.end();
        const message =
          "The worker that finds hints could not run. A content security policy must allow worker-src blob:.";
        reject(new PuzzleError("worker-died", message));
      };
      this.worker.onmessage = ({ data }) =>
        data.hint ? resolve(data.hint) : reject(new PuzzleError(data.code, data.message));
      this.worker.postMessage({ puzzle, marks });
    });
  }

  end(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
