// The solvers are synchronous, and a page on a plain static host cannot share memory with a worker. So the way to stop
// a search is to end its worker, and during a long one a spare is started, so that the next call need not wait for that.
import { proxy, type Remote, wrap } from "comlink";
import { PuzzleError } from "../../core/errors.js";
import type { Job } from "./tasks.js";
import type { Host, Reply, Services } from "./worker-host.js";

type ArgumentsOf<Service> = Service extends (search: never, ...args: infer Args) => unknown ? Args : never;

const MOST_IDLE = 3;
/** Most calls are over in this time, so it is quicker to wait for their worker than to start another. */
const MS_OF_QUICK_CALL = 60;
/** A stopped call that ends within this time keeps its worker, with all that it has compiled. */
const MS_OF_GRACE = 200;

export class WorkerPool<Offered extends Services> {
  private readonly address: string;
  private readonly idle: Thread[] = [];
  /** Settles when the calls that came before have a worker. */
  private queue: Promise<unknown> = Promise.resolve();
  private onIdle?: () => void;
  private hasStarted = false;
  private hasAnswered = false;

  constructor(address: string) {
    this.address = address;
  }

  async call<Name extends keyof Offered & string>(
    job: Job,
    name: Name,
    ...args: ArgumentsOf<Offered[Name]>
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    const taking = this.queue.then(() => (job.signal.aborted ? undefined : this.take()));
    this.queue = taking.catch(() => undefined);
    const thread = await taking;
    if (thread && job.signal.aborted) this.giveBack(thread);
    if (!thread || job.signal.aborted) throw stopped();
    // The first call of all is slow for its worker's start, and the first screen should fetch just that one.
    const sparing = this.hasAnswered ? setTimeout(() => this.keepSpare(), MS_OF_GRACE) : undefined;
    const reply = await new Promise<Reply>((resolve, reject) => {
      let ending: ReturnType<typeof setTimeout> | undefined;
      const stop = (): void => {
        ending = setTimeout(() => thread.end(), MS_OF_GRACE);
        reject(stopped());
      };
      job.signal.addEventListener("abort", stop);
      thread
        .run(job, name, args)
        .finally(() => {
          clearTimeout(ending);
          clearTimeout(sparing);
          job.signal.removeEventListener("abort", stop);
          this.giveBack(thread);
        })
        .then(resolve, reject);
    });
    this.hasAnswered = true;
    if ("fault" in reply) throw new PuzzleError(reply.fault.code, reply.fault.message, reply.fault);
    return reply.value as Awaited<ReturnType<Offered[Name]>>;
  }

  private async take(): Promise<Thread> {
    if (this.hasStarted && this.idle.length === 0) {
      await new Promise<void>((resolve) => {
        this.onIdle = resolve;
        setTimeout(resolve, MS_OF_QUICK_CALL);
      });
    }
    this.hasStarted = true;
    for (let thread = this.idle.pop(); thread; thread = this.idle.pop()) if (thread.isAlive) return thread;
    return new Thread(this.address);
  }

  private keepSpare(): void {
    if (!this.idle.some(({ isAlive }) => isAlive)) this.giveBack(new Thread(this.address));
  }

  private giveBack(thread: Thread): void {
    if (!thread.isAlive) return;
    this.idle.push(thread);
    if (this.idle.length > MOST_IDLE) this.idle.shift()?.end();
    this.onIdle?.();
  }
}

class Thread {
  isAlive = true;
  private readonly worker: Worker;
  private readonly host: Remote<Host>;
  private current?: { readonly job: Job; fail(error: PuzzleError): void };

  constructor(address: string) {
    this.worker = new Worker(address, { type: "module" });
    this.worker.addEventListener("error", () => this.end());
    this.host = wrap<Host>(this.worker);
    void this.host.listen(
      proxy((progress) => this.current?.job.onProgress(progress)),
      proxy((value) => this.current?.job.onOffer?.(value)),
    );
  }

  run(job: Job, name: string, args: unknown[]): Promise<Reply> {
    return new Promise((resolve, fail) => {
      this.current = { job, fail };
      this.host.run(name, args).then(resolve, fail);
    });
  }

  end(): void {
    this.isAlive = false;
    this.worker.terminate();
    const message = "The solver could not run. Check that the studio is still being served, and try again.";
    this.current?.fail(new PuzzleError("worker-died", message));
  }
}

function stopped(): PuzzleError {
  return new PuzzleError("stopped", "The search was stopped.");
}
