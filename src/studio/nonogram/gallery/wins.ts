// Which pictures have been solved, and on which days. Each has a key of its own in local storage, apart from the
// game's save, so that it outlasts that and no tab overwrites another's.
import * as v from "valibot";
import { orNothing } from "../../shell/saves.js";
import { dayOf } from "./calendar.js";

const PREFIX = "gridwright:solved:";
const WIN_VERSION = 1;
const WIN = v.object({ version: v.number(), days: v.fallback(v.array(v.string()), []) });
type Win = v.InferOutput<typeof WIN>;

/** What storage has refused still counts until the page is closed. */
const unstored = new Map<number, Win>();

/** By the picture's number. One whose record cannot be read is solved all the same. */
export function readWins(): Map<number, Win> {
  const keys = (orNothing(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  const read = (key: string): Win =>
    orNothing(() => v.parse(WIN, JSON.parse(localStorage[key]))) ?? { version: WIN_VERSION, days: [] };
  return new Map([...keys.map((key) => [Number(key.slice(PREFIX.length)), read(key)] as const), ...unstored]);
}

/** A won game that is only opened again is not new, and adds no day. */
export function recordWin(number: number, isNew: boolean): void {
  const earlier = readWins().get(number);
  if (earlier && (!isNew || earlier.version > WIN_VERSION)) return;
  const win = { version: WIN_VERSION, days: [...new Set(earlier?.days).add(dayOf(new Date()))] };
  try {
    localStorage.setItem(PREFIX + number, JSON.stringify(win));
  } catch {
    unstored.set(number, win);
  }
}
