import { columnsOf } from "../../core/grid/lines.js";
import { BACKGROUND, type Grid } from "../puzzle.js";

/** Pictures are nearly equal if they differ in at most this share of their cells, */
const SHARE_OF_CELLS = 0.02;
/** and at most this share of those that are not of the commonest kind, which are few in a line drawing. */
const SHARE_OF_FIGURE = 0.1;

export interface Repeat {
  /** Of the earlier picture. */
  readonly name: string;
  readonly differences: number;
  readonly isMirrored: boolean;
}

interface Seen {
  readonly name: string;
  readonly cells: string;
}

/**
 * Finds pictures that repeat earlier ones, whatever their margins and inks. The cells are dealt into one more hand than
 * may differ, so a repeat shares a whole hand with its original, and no other picture has to be looked at.
 */
export class Repeats {
  private readonly byHand = new Map<string, Seen[]>();

  /** Remembers the picture, and gives the nearest earlier one, if it repeats any. */
  add(name: string, picture: Grid): Repeat | undefined {
    const rows = ranked(cropped(picture));
    if (rows.length === 0) return undefined;
    const cells = rows.join("");
    const mirrored = rows.map((row) => [...row].reverse().join("")).join("");
    const figure = Math.min(...[BACKGROUND, rankSymbol(0)].map((symbol) => cells.replaceAll(symbol, "").length));
    const tolerance = Math.min(SHARE_OF_CELLS * cells.length, SHARE_OF_FIGURE * figure);
    let nearest: Repeat | undefined;
    for (const view of new Set([cells, mirrored])) {
      for (const seen of new Set(handsOf(view, rows.length).flatMap((hand) => this.byHand.get(hand) ?? []))) {
        const differences = differencesOf(view, seen.cells);
        if (differences <= tolerance && differences < (nearest?.differences ?? Infinity))
          nearest = { name: seen.name, differences, isMirrored: view !== cells };
      }
    }
    if (nearest?.differences !== 0) this.remember({ name, cells }, rows.length);
    return nearest;
  }

  private remember(seen: Seen, height: number): void {
    for (const hand of handsOf(seen.cells, height)) {
      if (!this.byHand.has(hand)) this.byHand.set(hand, []);
      this.byHand.get(hand)?.push(seen);
    }
  }
}

/** Each is marked with the picture's size and its own place. */
function handsOf(cells: string, height: number): string[] {
  const count = Math.floor(SHARE_OF_CELLS * cells.length) + 1;
  return Array.from({ length: count }, (_, first) => {
    const hand = [`${cells.length} ${height} ${first} `];
    for (let cell = first; cell < cells.length; cell += count) hand.push(cells[cell]);
    return hand.join("");
  });
}

function differencesOf(one: string, other: string): number {
  let differences = 0;
  for (let cell = 0; cell < one.length; cell++) if (one[cell] !== other[cell]) differences++;
  return differences;
}

function cropped(picture: Grid): Grid {
  const isInked = (line: string): boolean => line !== BACKGROUND.repeat(line.length);
  const [rows, columns] = [picture, columnsOf(picture)].map((lines) => {
    const inked = lines.map(isInked);
    return [inked.indexOf(true), inked.lastIndexOf(true) + 1];
  });
  return picture.slice(...rows).map((row) => row.slice(...columns));
}

/** With each ink named by how common it is, so that a red heart repeats a blue one. */
function ranked(picture: Grid): Grid {
  const counts = new Map<string, number>();
  for (const symbol of picture.join("").replaceAll(BACKGROUND, "")) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const inks = [...counts].sort(([one, ones], [other, others]) => others - ones || (one < other ? -1 : 1));
  const names = new Map(inks.map(([symbol], rank) => [symbol, rankSymbol(rank)]));
  return picture.map((row) => Array.from(row, (symbol) => names.get(symbol) ?? symbol).join(""));
}

function rankSymbol(rank: number): string {
  return String.fromCharCode("A".charCodeAt(0) + rank);
}
