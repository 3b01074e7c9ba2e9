import { effect, signal } from "@preact/signals";
import { complain, notify, withdraw } from "./notices.js";
import { orNothing, type SaveListing, Saves } from "./saves.js";
import { type Job, runTask } from "./tasks.js";
import { freshPiece, type Piece, Work } from "./work.js";

/** What it takes to keep work in storage. */
export interface Savable<State> {
  start(job: Job): Promise<State>;
  restore(job: Job, saved: unknown): Promise<State>;
  describe(state: State): string;
  /** States with the same identity are one piece of work at different stages. */
  identityOf?(state: State): string;
}

const MS_BEFORE_SAVING = 150;
const STORAGE_FAILED =
  "Your work is not being saved: the browser's storage is full or switched off. Export it as JSON, or delete old work for good under Open.";

/** Work that is saved as it changes, and follows what other tabs do to it. */
export class SavedWork<State> extends Work<State> {
  private readonly saves: Saves;
  private readonly kind: Savable<State>;
  private readonly revision = signal(0);
  /** By id: what storage does not have yet. It stays here for as long as storage refuses it. */
  private readonly unsaved = new Map<string, Piece<State>>();
  /** The piece as this tab has last read or seen it. */
  private seen: Piece<State>;
  /** The piece that is known not to be saved. A warning that came back with each stroke would keep hiding the clues. */
  private warnedOf?: string;

  private constructor(saves: Saves, kind: Savable<State>, first: Piece<State>) {
    super(first);
    this.saves = saves;
    this.kind = kind;
    this.seen = first;
    effect(() => {
      const { present, seen } = this;
      if (present === seen) return;
      if (present.id !== seen.id) this.leave(seen);
      this.seen = present;
      this.unsaved.set(present.id, present);
      setTimeout(() => this.save(), MS_BEFORE_SAVING);
    });
    addEventListener("pagehide", () => this.save());
    addEventListener("visibilitychange", () => this.save());
    addEventListener("beforeunload", (event) => {
      this.save();
      if ([...this.unsaved.values()].some(({ isEdited }) => isEdited)) event.preventDefault();
    });
    addEventListener("storage", ({ key }) => (key === null || saves.owns(key)) && void this.catchUp());
    // A page that Back brings out of the browser's cache has missed those events.
    addEventListener("pageshow", ({ persisted }) => persisted && void this.catchUp());
  }

  /** The work that was last saved under a route, or a fresh start. */
  static async load<State>(job: Job, route: string, kind: Savable<State>): Promise<SavedWork<State>> {
    const saves = new Saves(route);
    const id = saves.latestId();
    const restored =
      id === undefined
        ? undefined
        : await readPiece(job, saves, kind, id).catch((error) =>
            complain(error, "Your last work could not be opened, and is left as it was"),
          );
    return new SavedWork(saves, kind, restored ?? freshPiece(await kind.start(job)));
  }

  /** The other pieces of work, newest first, with those in the bin. */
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

  async stateOf(job: Job, id: string): Promise<State> {
    return this.unsaved.get(id)?.state ?? this.kind.restore(job, this.saves.peek(id).state);
  }

  /** The id of an edited piece of work with the same identity as a state. */
  findEdited(state: State, identityOf = this.kind.identityOf): string | undefined {
    const wanted = identityOf?.(state);
    const matches = (id: string): boolean => {
      const piece = id === this.present.id ? this.present : (this.unsaved.get(id) ?? this.saves.peek(id));
      return piece.isEdited && identityOf?.(piece.state as State) === wanted;
    };
    const candidates = identityOf ? [this.present, ...this.others.filter(({ deletedAt }) => !deletedAt)] : [];
    return candidates.find(({ id }) => orNothing(() => matches(id)))?.id;
  }

  override startAnother(state: State): void {
    if (this.present.isEdited) notify("What you were working on is kept under Open.");
    super.startAnother(state);
  }

  async resume(id: string): Promise<boolean> {
    const piece = this.unsaved.get(id) ?? (await this.read(id));
    if (piece) this.show(piece);
    return piece !== undefined;
  }

  /** Puts a piece into the bin, or takes it out. One that storage has refused stays, since it has no other copy. */
  setDeleted(id: string, isDeleted: boolean): void {
    if (this.unsaved.has(id) || !this.saves.setDeleted(id, isDeleted)) notify(STORAGE_FAILED, "error");
    this.revision.value++;
    this.save();
  }

  emptyBin(): void {
    this.saves.emptyBin();
    this.revision.value++;
    this.save();
  }

  private read(id: string): Promise<Piece<State> | undefined> {
    return runTask("Opening", (job) => readPiece(job, this.saves, this.kind, id), "Cannot open the save");
  }

  /** Takes in what other tabs have done: moved in this piece, begun the very game that is shown here, or deleted it. */
  private async catchUp(): Promise<void> {
    const { present } = this;
    this.revision.value++;
    if (this.unsaved.has(present.id)) return;
    const twin = present.isEdited ? undefined : this.findEdited(present.state);
    if (twin === undefined && !this.saves.has(present.id)) {
      if (!present.isEdited) return;
      // It is named, since it may belong to another view than the one that is shown.
      const name = this.kind.describe(present.state);
      notify(`“${name}” was deleted in another tab. It is still open here, so it has been saved again.`);
      this.unsaved.set(present.id, present);
      return this.save();
    }
    if (twin === undefined && !this.saves.hasChanged(present.id)) return;
    const piece = await this.read(twin ?? present.id);
    if (!piece || this.present !== present) return;
    this.show(piece);
    // Saving that again would send it back and forth for ever.
    this.unsaved.delete(piece.id);
    this.saves.remember(piece.id);
  }

  private leave({ id, isEdited }: Piece<State>): void {
    this.save();
    if (!isEdited) this.unsaved.delete(id);
    this.saves.removeIfUnedited(id);
  }

  /** At once, for whoever is about to read the saves. */
  save(): void {
    if (this.unsaved.size === 0) return;
    for (const [id, piece] of this.unsaved) {
      if (!this.saves.write(piece, this.kind.describe(piece.state))) continue;
      this.unsaved.delete(id);
      if (id === this.present.id) this.saves.remember(id);
    }
    const isRefused = this.unsaved.size > 0;
    if (!isRefused) withdraw(STORAGE_FAILED);
    else if (this.warnedOf !== this.present.id) notify(STORAGE_FAILED, "error");
    this.warnedOf = isRefused ? this.present.id : undefined;
  }
}

async function readPiece<State>(job: Job, saves: Saves, kind: Savable<State>, id: string): Promise<Piece<State>> {
  const piece = saves.read(id) as Piece<State>;
  return { ...piece, state: await kind.restore(job, piece.state) };
}
