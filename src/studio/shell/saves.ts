// Each piece of work has a key of its own in local storage. So nothing that is opened overwrites anything, two tabs
// do not get in each other's way, and a save that this release cannot read stays as it is.
import * as v from "valibot";
import { PuzzleError } from "../../core/errors.js";
import type { Moment } from "./work.js";

const SAVE_VERSION = 1;

const SAVE = v.object({
  version: v.literal(SAVE_VERSION),
  savedAt: v.number(),
  title: v.string(),
  edited: v.boolean(),
  state: v.unknown(),
});

export interface SaveListing {
  readonly id: string;
  readonly title: string;
  /** Milliseconds since 1970; 0 if that cannot be read. */
  readonly savedAt: number;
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

/** The saves of one view. */
export class Saves {
  private readonly prefix: string;

  constructor(route: string) {
    this.prefix = `gridwright:${route}:`;
  }

  /** Newest first. */
  list(): SaveListing[] {
    return (orNothing(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => {
        const { title, savedAt } = Object(orNothing(() => JSON.parse(localStorage.getItem(key) ?? "")));
        return {
          id: key.slice(this.prefix.length),
          title: typeof title === "string" ? title : "A damaged save",
          savedAt: typeof savedAt === "number" ? savedAt : 0,
        };
      })
      .sort((one, other) => other.savedAt - one.savedAt);
  }

  /** What this tab last worked on, or else any tab. */
  latestId(): string | undefined {
    const own = orNothing(() => sessionStorage.getItem(this.prefix));
    return own && this.has(own) ? own : this.list()[0]?.id;
  }

  has(id: string): boolean {
    return typeof orNothing(() => localStorage.getItem(this.keyOf(id))) === "string";
  }

  idOf(key: string | null): string | undefined {
    return key?.startsWith(this.prefix) ? key.slice(this.prefix.length) : undefined;
  }

  private keyOf(id: string): string {
    return this.prefix + id;
  }

  read(id: string): Moment<unknown> {
    const save = orNothing(() => JSON.parse(localStorage.getItem(this.keyOf(id)) ?? ""));
    if (save?.version > SAVE_VERSION) {
      throw new PuzzleError("newer-version", "It was saved by a newer release. Update Gridwright to open it.");
    }
    const { state, edited: isEdited } = savedAs(SAVE, save);
    return { id, state, isEdited };
  }

  /** False if storage is full or switched off, and then the earlier save stands. */
  write({ id, state, isEdited }: Moment<unknown>, title: string, isCurrent: boolean): boolean {
    const save: v.InferOutput<typeof SAVE> = {
      version: SAVE_VERSION,
      savedAt: Date.now(),
      title,
      edited: isEdited,
      state,
    };
    try {
      localStorage.setItem(this.keyOf(id), JSON.stringify(save));
    } catch {
      return false;
    }
    if (isCurrent) orNothing(() => sessionStorage.setItem(this.prefix, id));
    return true;
  }

  remove(id: string): void {
    orNothing(() => localStorage.removeItem(this.keyOf(id)));
  }

  /** Removes a save, unless someone has worked on it, perhaps in another tab. */
  removeIfUnedited(id: string): void {
    if (orNothing(() => this.read(id).isEdited) === false) this.remove(id);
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
