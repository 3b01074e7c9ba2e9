// Two lists of clues anywhere in a JSON object, under whatever keys.
import { type Path, PuzzleError } from "../../../core/errors.js";
import { isRecord } from "../../../core/values.js";
import { listed } from "../../../core/words.js";
import { headingOf, KINDS, type Kind, kindCountedBy, kindIn } from "../typed/headings.js";
import { strangeNames } from "./refusals.js";

/** What these hold is known not to be clues. */
const ASIDES = /solution|goal|answer|grid|matrix|board|cells|state|givens|image|pixels|colou?r|palette|tags|content/i;
/** These name the rows in some programs and the columns in others, so a stated size overrules them. */
const UNSURE = /hor|ver/i;

export interface Found {
  readonly path: Path;
  readonly clues: readonly unknown[];
}

/** Undefined if the object has no list that could hold clues. */
export function clueListsIn(json: Record<string, unknown>, isGuessed: boolean): Record<Kind, Found> | undefined {
  const sizes: Partial<Record<Kind, number>> = {};
  const all = [...listsUnder(json, [], sizes)];
  const kindOf = ({ path }: Found): Kind | undefined => kindIn(path.join(" "));
  const named = KINDS.map((kind) => {
    const lists = all.filter((list) => kindOf(list) === kind);
    const plainest = lists.find(({ path }) => path.length === 1 && headingOf(String(path[0]))?.rest.trim() === "");
    return plainest ? [plainest] : lists.filter(({ path }) => !/solution|goal|answer|state/i.test(path.join()));
  });
  const strange = all.filter((list) => !kindOf(list) && !ASIDES.test(String(list.path.at(-1))));
  const missing = named.filter(({ length }) => length === 0).length;
  if (missing === 2 && (strange.length === 0 || json.goal !== undefined)) return undefined;
  if (named.some(({ length }) => length > 1) || (missing > 0 && strange.length !== missing)) {
    const lists = [...named.flat(), ...strange];
    const names = listed(lists, ({ path }) => JSON.stringify(path.join(".")));
    const message = `A puzzle needs one list of clues for its "rows" and one for its "columns", but this has ${names}.`;
    throw new PuzzleError("invalid-puzzle", message, { path: lists[lists.length - 1].path });
  }
  const [rows, columns] = named.map(([list]) => list ?? strange.shift()) as [Found, Found];
  const fits = (first: Found, second: Found): boolean =>
    first.clues.length === sizes.rows && second.clues.length === sizes.columns;
  const isSettled = fits(rows, columns) !== fits(columns, rows);
  if (missing === 2 && !isSettled && isGuessed) throw strangeNames("json", { path: rows.path });
  const mayTurn = missing === 2 || UNSURE.test(rows.path.join());
  return mayTurn && isSettled && fits(columns, rows) ? { rows: columns, columns: rows } : { rows, columns };
}

/** Also notes in `sizes` how many rows and columns the object says that there are. */
function* listsUnder(
  record: Record<string, unknown>,
  above: Path,
  sizes: Partial<Record<Kind, number>>,
): Generator<Found> {
  for (const [key, value] of Object.entries(record)) {
    const path = [...above, key];
    const counted = kindCountedBy(key);
    if (isRecord(value)) yield* listsUnder(value, path, sizes);
    else if (counted && typeof value === "number") sizes[counted] = value;
    else if (Array.isArray(value) && (kindIn(key) || value.some(mayBeClue))) yield { path, clues: value };
  }
}

function mayBeClue(item: unknown): boolean {
  return Array.isArray(item) || (typeof item === "string" && /^\d[\d ,]*$/.test(item));
}

/** Zeros that bring every clue to one length are left out, and a lone number is a clue of one block. */
export function withoutPadding(clues: readonly unknown[]): readonly unknown[] {
  const isPadded = clues.every((clue) => Array.isArray(clue) && clue.length === (clues[0] as unknown[]).length);
  return clues.map((clue) => {
    if (typeof clue === "number") return [clue];
    if (!isPadded || !Array.isArray(clue)) return clue;
    const isBlock = (block: unknown): boolean => block !== 0;
    return clue.slice(clue.findIndex(isBlock), clue.findLastIndex(isBlock) + 1);
  });
}
