import { effect, signal } from "@preact/signals";
import { complain, notify, withdraw } from "./notices.js";
import { Saves } from "./saves.js";
import { type Job, runTask } from "./tasks.js";
import { freshMoment, type Moment, Work } from "./work.js";

/** What it takes to keep work in storage. */
export interface Savable<State> {
  start(job: Job): Promise<State>;
  restore(job: Job, saved: unknown): Promise<State>;
  describe(state: State): string;
}

const MS_BEFORE_SAVING = 150;
const STORAGE_TROUBLE =
  "Your work is not being saved: the browser's storage is full or switched off. Export it, or delete old work under Open.";

/** Work that is saved as it changes, and follows what other tabs do to it. */
export class SavedWork<State> extends Work<State> {
  readonly saves: Saves;
  private readonly kind: Savable<State>;
  private readonly revision = signal(0);
  private saved: Moment<State>;
  private waiting: Moment<State>;

  private constructor(saves: Saves, kind: Savable<State>, first: Moment<State>) {
    super(first);
    this.saves = saves;
    this.kind = kind;
    this.saved = this.waiting = first;
    effect(() => {
      const { present } = this;
      if (present.id !== this.waiting.id) this.leave();
      this.waiting = present;
      const timer = setTimeout(() => this.save(), MS_BEFORE_SAVING);
      return () => clearTimeout(timer);
    });
    addEventListener("pagehide", () => this.save());
    addEventListener("visibilitychange", () => this.save());
    addEventListener("beforeunload", (event) => {
      if (!this.save() && this.waiting.isEdited) event.preventDefault();
    });
    addEventListener("storage", ({ key, newValue }) => {
      if (key === saves.keyOf(this.present.id) && newValue !== null) void this.resume(this.present.id);
    });
  }

  /** The work that was last saved under a route, or a fresh start. */
  static async load<State>(job: Job, route: string, kind: Savable<State>): Promise<SavedWork<State>> {
    const saves = new Saves(route);
    const id = saves.latestId();
    const restored =
      id === undefined
        ? undefined
        : await readMoment(job, saves, kind, id).catch((error) =>
            complain(error, "Your last work could not be opened, and is left as it was"),
          );
    return new SavedWork(saves, kind, restored ?? freshMoment(await kind.start(job)));
  }

  /** The other pieces of work, newest first. */
  get others(): ReturnType<Saves["list"]> {
    this.revision.value;
    return this.saves.list().filter(({ id }) => id !== this.present.id);
  }

  async resume(id: string): Promise<boolean> {
    const moment = await runTask(
      "Opening",
      (job) => readMoment(job, this.saves, this.kind, id),
      "Cannot open the save",
    );
    if (!moment) return false;
    const isFromOtherTab = id === this.present.id;
    this.advance(moment);
    // Saving that again would send it back and forth for ever.
    if (isFromOtherTab) this.saved = moment;
    return true;
  }

  discard(id: string): void {
    this.saves.remove(id);
    this.revision.value++;
    this.save();
  }

  private leave(): void {
    this.save();
    this.saves.removeIfUnedited(this.waiting.id);
  }

  private save(): boolean {
    if (this.waiting === this.saved) return true;
    try {
      this.saves.write(this.waiting, this.kind.describe(this.waiting.state));
    } catch {
      notify(STORAGE_TROUBLE, "trouble");
      return false;
    }
    this.saved = this.waiting;
    withdraw(STORAGE_TROUBLE);
    return true;
  }
}

async function readMoment<State>(job: Job, saves: Saves, kind: Savable<State>, id: string): Promise<Moment<State>> {
  const moment = saves.read(id);
  return { ...moment, state: await kind.restore(job, moment.state) };
}
