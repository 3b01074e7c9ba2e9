import { effect, signal } from "@preact/signals";
import { complain, notify, withdraw } from "./notices.js";
import { orNothing, type SaveListing, Saves } from "./saves.js";
import { type Job, runTask } from "./tasks.js";
import { freshMoment, type Moment, Work } from "./work.js";

/** What it takes to keep work in storage. */
export interface Savable<State> {
  start(job: Job): Promise<State>;
  restore(job: Job, saved: unknown): Promise<State>;
  describe(state: State): string;
}

const MS_BEFORE_SAVING = 150;
const STORAGE_FAILED =
  "Your work is not being saved: the browser's storage is full or switched off. Export it, or delete old work under Open.";

/** Work that is saved as it changes, and follows what other tabs do to it. */
export class SavedWork<State> extends Work<State> {
  private readonly saves: Saves;
  private readonly kind: Savable<State>;
  private readonly revision = signal(0);
  /** By id: what storage does not have yet. It stays here for as long as storage refuses it. */
  private readonly unsaved = new Map<string, Moment<State>>();

  private constructor(saves: Saves, kind: Savable<State>, first: Moment<State>) {
    super(first);
    this.saves = saves;
    this.kind = kind;
    let seen = first;
    effect(() => {
      const { present } = this;
      if (present === seen) return;
      if (present.id !== seen.id) this.leave(seen);
      seen = present;
      this.unsaved.set(present.id, present);
      setTimeout(() => this.save(), MS_BEFORE_SAVING);
    });
    addEventListener("pagehide", () => this.save());
    addEventListener("visibilitychange", () => this.save());
    addEventListener("beforeunload", (event) => {
      this.save();
      if ([...this.unsaved.values()].some(({ isEdited }) => isEdited)) event.preventDefault();
    });
    addEventListener("storage", ({ key, newValue }) => {
      const id = saves.idOf(key);
      if (id === undefined || newValue === null) return;
      // An undo back into this tab's old copy would overwrite what the other has done.
      if (id === this.present.id) void this.resume(id);
      else this.forget(id);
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
  get others(): SaveListing[] {
    this.revision.value;
    const unsaved = Array.from(this.unsaved, ([id, { state }]) => ({
      id,
      title: this.kind.describe(state),
      savedAt: 0,
    }));
    return [...unsaved, ...this.saves.list().filter(({ id }) => !this.unsaved.has(id))].filter(
      ({ id }) => id !== this.present.id,
    );
  }

  /** The id of an edited piece of work with the same identity as a state. */
  findEdited(identityOf: (state: State) => string, state: State): string | undefined {
    const wanted = identityOf(state);
    const matches = (id: string): boolean => {
      const moment = id === this.present.id ? this.present : (this.unsaved.get(id) ?? this.saves.read(id));
      return moment.isEdited && identityOf(moment.state as State) === wanted;
    };
    return [this.present, ...this.others].find(({ id }) => orNothing(() => matches(id)))?.id;
  }

  async resume(id: string): Promise<boolean> {
    const held = this.unsaved.get(id);
    const moment =
      held ?? (await runTask("Opening", (job) => readMoment(job, this.saves, this.kind, id), "Cannot open the save"));
    if (!moment) return false;
    const isFromOtherTab = !held && id === this.present.id;
    this.advance(moment);
    // Saving that again would send it back and forth for ever.
    if (isFromOtherTab) this.unsaved.delete(id);
    return true;
  }

  discard(id: string): void {
    this.saves.remove(id);
    this.unsaved.delete(id);
    this.revision.value++;
    this.save();
  }

  private leave({ id, isEdited }: Moment<State>): void {
    this.save();
    if (!isEdited) this.unsaved.delete(id);
    this.saves.removeIfUnedited(id);
  }

  private save(): void {
    if (this.unsaved.size === 0) return;
    for (const [id, moment] of this.unsaved) {
      if (this.saves.write(moment, this.kind.describe(moment.state), id === this.present.id)) this.unsaved.delete(id);
    }
    if (this.unsaved.size > 0) notify(STORAGE_FAILED, "error");
    else withdraw(STORAGE_FAILED);
  }
}

async function readMoment<State>(job: Job, saves: Saves, kind: Savable<State>, id: string): Promise<Moment<State>> {
  const moment = saves.read(id);
  return { ...moment, state: await kind.restore(job, moment.state) };
}
