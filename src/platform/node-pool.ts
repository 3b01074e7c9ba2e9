// The processes that decode. One takes longer to start than a picture takes to become a puzzle, so they are used again.
import { fork } from "node:child_process";
import { on } from "node:events";
import { availableParallelism } from "node:os";
import type { Question, Reply } from "./node-process.js";

/** Further images wait their turn. There are more than cores, so that one slow image does not hold up the rest. */
const MOST_PROCESSES = 2 * availableParallelism();
const MS_KEPT_IDLE = 5000;

const idle = new Set<DecoderProcess>();
const waiting: (() => void)[] = [];
let busy = 0;

export class DecoderProcess {
  private readonly child = fork(new URL("node-process.js", import.meta.url), {
    execArgv: [],
    // With a heap for each of sharp's threads, glibc keeps half as much memory again. Certificates only slow the start.
    env: { ...process.env, MALLOC_ARENA_MAX: "1", NODE_EXTRA_CA_CERTS: "" },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  }).on("disconnect", () => idle.delete(this));
  private readonly replies = on(this.child, "message", { close: ["disconnect"] });
  private expiry: NodeJS.Timeout | undefined;

  async ask<Answer>(question: Question): Promise<Answer> {
    this.child.send(question, () => undefined);
    const reply: Reply | undefined = (await this.replies.next()).value?.[0];
    if (!reply) throw new DOMException("The decoder ended before it had read the image.", "NotSupportedError");
    if ("error" in reply) throw Object.assign(new Error(), reply.error);
    return reply.answer as Answer;
  }

  readonly end = (): void => {
    idle.delete(this);
    this.child.kill("SIGKILL");
  };

  /** While it rests, nothing of it keeps this process from leaving, and it ends when this one does. */
  rest(): void {
    if (this.child.killed || !this.child.connected) return;
    this.child.unref();
    this.child.channel?.unref();
    this.expiry = setTimeout(this.end, MS_KEPT_IDLE).unref();
    idle.add(this);
  }

  wake(): this {
    idle.delete(this);
    clearTimeout(this.expiry);
    this.child.ref();
    this.child.channel?.ref();
    return this;
  }
}

/** The action has a process to itself, which is killed if the signal comes before the action ends. */
export async function withProcess<Result>(
  signal: AbortSignal,
  action: (decoder: DecoderProcess) => Promise<Result>,
): Promise<Result> {
  if (busy < MOST_PROCESSES) busy++;
  else await new Promise<void>((start) => waiting.push(start));
  try {
    signal.throwIfAborted();
    const decoder = [...idle].pop()?.wake() ?? new DecoderProcess();
    signal.addEventListener("abort", decoder.end);
    return await action(decoder).finally(() => {
      signal.removeEventListener("abort", decoder.end);
      decoder.rest();
    });
  } finally {
    const startNext = waiting.shift();
    if (startNext) startNext();
    else busy--;
  }
}
