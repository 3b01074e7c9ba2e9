// More threads for one task, out of those that the batch leaves idle.
import type { Job } from "../task.js";
import type { Recruit } from "../verb.js";
import { Guard } from "./guard.js";

export class Crew {
  private readonly job: Job;
  private readonly guards: Guard[] = [];

  constructor(job: Job) {
    this.job = job;
  }

  readonly recruit: Recruit = (part) => {
    const idle = this.job.idleThreads as Int32Array;
    if (Atomics.sub(idle, 0, 1) < 1) return void Atomics.add(idle, 0, 1);
    const guard = new Guard(this.job);
    this.guards.push(guard);
    const reply = guard.run({ part });
    // A task may end without waiting for help that came too late.
    reply.catch(() => {});
    return reply;
  };

  dismiss(): void {
    for (const guard of this.guards.splice(0)) {
      guard.close();
      Atomics.add(this.job.idleThreads as Int32Array, 0, 1);
    }
  }
}
