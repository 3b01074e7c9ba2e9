// Each piece of work has a key of its own in local storage. So nothing that is opened overwrites anything, two tabs
// do not get in each other's way, and a save that this release cannot read stays as it is.
import * as v from "valibot";
import { PuzzleError } from "../../core/errors.js";
import { isRecord } from "../../core/values.js";
import { patchesTo, statesFrom } from "./patches.js";
import type { Piece } from "./work.js";

const SAVE_VERSION = 1;

export const DAYS_IN_BIN = 30;
const MS_A_DAY = 86_400_000;

/** A history that cannot be read costs only itself. */
const PATCHES = v.fallback(v.array(v.tuple([v.number(), v.number(), v.string()])), []);
const SAVE = v.object({
  version: v.literal(SAVE_VERSION),
  savedAt: v.number(),
  title: v.string(),
  edited: v.boolean(),
  state: v.unknown(),
  past: PATCHES,
  future: PATCHES,
});

export interface SaveListing {
  readonly id: string;
  readonly title: string;
  /** Milliseconds since 1970; 0 if that cannot be read. */
  readonly savedAt: number;
  /** Set while it is in the bin. */
  readonly deletedAt?: number;
}

/** The value, if it has the shape that saved work should have. */
export function savedAs<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  throw damagedSave();
}

export function damagedSave(): PuzzleError {
  return new PuzzleError("syntax", "It is damaged.");
}

/** The saves of one view. A deleted one stays in its place for a time, marked, so that it can be restored. */
export class Saves {
  private readonly prefix: string;
  /** By id: the text that this tab has last read or written. */
  private readonly known = new Map<string, string | undefined>();

  constructor(route: string) {
    this.prefix = `gridwright:${route}:`;
    this.emptyBin(Date.now() - DAYS_IN_BIN * MS_A_DAY);
  }

  /** Newest first. */
  list(): SaveListing[] {
    return (orNothing(() => Object.keys(localStorage)) ?? [])
      .filter((key) => this.owns(key))
      .map((key) => this.listingOf(key.slice(this.prefix.length)))
      .sort((one, other) => other.savedAt - one.savedAt);
  }

  /** What this tab last worked on, or else any tab. */
  latestId(): string | undefined {
    const own = orNothing(() => sessionStorage.getItem(this.prefix));
    return own && this.has(own) ? own : this.list().find(({ deletedAt }) => !deletedAt)?.id;
  }

  /** Makes it what this tab last worked on. */
  remember(id: string): void {
    orNothing(() => sessionStorage.setItem(this.prefix, id));
  }

  /** False also for one in the bin. */
  has(id: string): boolean {
    return this.textOf(id) !== undefined && !this.listingOf(id).deletedAt;
  }

  /** Whether another tab has written it since this one read or wrote it. */
  hasChanged(id: string): boolean {
    return this.textOf(id) !== this.known.get(id);
  }

  owns(key: string): boolean {
    return key.startsWith(this.prefix);
  }

  /** Without its history. */
  peek(id: string): Omit<Piece<unknown>, "past" | "future"> {
    const { state, edited } = this.checked(id);
    return { id, state, isEdited: edited };
  }

  read(id: string): Piece<unknown> {
    const save = this.checked(id);
    const [past, future] = [save.past, save.future].map(
      (steps) => orNothing(() => statesFrom(steps, save.state)) ?? [],
    );
    this.known.set(id, this.textOf(id));
    return { id, state: save.state, past, future, isEdited: save.edited };
  }

  /** False if storage is full or switched off, and then the earlier save stands. The history is the first to go. */
  write({ id, state, past, future, isEdited }: Piece<unknown>, title: string): boolean {
    const save = { version: SAVE_VERSION, savedAt: Date.now(), title, edited: isEdited, state };
    const history = { past: patchesTo(past, state), future: patchesTo(future, state) };
    return this.store(id, { ...save, ...history }) || this.store(id, save);
  }

  /** One that cannot be read as JSON is kept whole, under `damaged`. */
  setDeleted(id: string, isDeleted: boolean): boolean {
    const save = this.parsed(id) ?? { damaged: this.textOf(id) };
    // The mark must fit even into full storage, so the history makes way for it.
    const deletedAt = isDeleted ? Date.now() : undefined;
    return [{}, { past: undefined, future: undefined, savedAt: undefined }].some((less) =>
      this.store(id, { ...save, ...less, deletedAt }),
    );
  }

  dropHistory(id: string): void {
    const { past, future, ...save } = this.parsed(id) ?? {};
    if (past) this.store(id, save);
  }

  emptyBin(before = Infinity): void {
    for (const { id, deletedAt } of this.list()) if (deletedAt && deletedAt < before) this.remove(id);
  }

  /** Removes a save, unless someone has worked on it, perhaps in another tab. */
  removeIfUnedited(id: string): void {
    if (orNothing(() => this.peek(id).isEdited) === false) this.remove(id);
  }

  private remove(id: string): void {
    orNothing(() => localStorage.removeItem(this.prefix + id));
  }

  private store(id: string, save: object): boolean {
    const text = JSON.stringify(save);
    try {
      localStorage.setItem(this.prefix + id, text);
    } catch {
      return false;
    }
    this.known.set(id, text);
    return true;
  }

  private textOf(id: string): string | undefined {
    return orNothing(() => localStorage.getItem(this.prefix + id)) ?? undefined;
  }

  private parsed(id: string): Record<string, unknown> | undefined {
    return orNothing(() => JSON.parse(this.textOf(id) ?? ""));
  }

  private checked(id: string): v.InferOutput<typeof SAVE> {
    const save = this.parsed(id);
    if (Number(save?.version) > SAVE_VERSION) {
      throw new PuzzleError("newer-version", "It was saved by a newer release. Update Gridwright to open it.");
    }
    return savedAs(SAVE, { savedAt: 0, past: [], future: [], ...save });
  }

  private listingOf(id: string): SaveListing {
    const { title, savedAt, deletedAt } = this.parsed(id) ?? {};
    return {
      id,
      title: typeof title === "string" ? title : "A damaged save",
      savedAt: typeof savedAt === "number" ? savedAt : 0,
      deletedAt: typeof deletedAt === "number" ? deletedAt : undefined,
    };
  }
}

/** A browser may refuse even to name its storage. */
export function orNothing<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** For `identityOf`: a value as text, whatever the order of its fields, and without its version and empty fields. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (key, part) => {
    if (key === "version" || part === false || part === "") return undefined;
    return isRecord(part)
      ? Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)))
      : part;
  });
}
