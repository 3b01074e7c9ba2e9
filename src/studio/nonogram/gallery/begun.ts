import * as v from "valibot";
import type { Puzzle } from "../../../nonogram/index.js";
import { paletteOf } from "../../../nonogram/internal.js";
import type { Picture } from "../../shell/family.js";
import { orNothing, Saves } from "../../shell/saves.js";
import { MOST_PERCENT, percentFilled } from "../words.js";
import { readWins } from "./wins.js";

export const PLAY = "nonogram/play";

/** The player's own marks. */
export interface Begun extends Picture {
  readonly percent: number;
}

const GAME = v.object({ picture: v.number(), puzzle: v.unknown(), marks: v.pipe(v.array(v.string()), v.nonEmpty()) });

/** The gallery's games that have marks, by their picture's number, newest first. */
export function readBegun(): Map<number, Begun> {
  const begun = new Map<number, Begun>();
  for (const game of gamesIn(new Saves(PLAY))) if (!begun.has(game.picture)) begun.set(game.picture, game);
  return begun;
}

/** The histories of a few hundred games would fill the browser's storage, so of those that are won only the newest keeps its own. */
export function lightenWonGames(): void {
  const [saves, wins] = [new Saves(PLAY), readWins()];
  const won = gamesIn(saves).filter(({ picture, percent }) => wins.has(picture) && percent === MOST_PERCENT);
  for (const { id } of won.slice(1)) saves.dropHistory(id);
}

/** A save is checked in full only when it is opened. */
function gamesIn(saves: Saves): (Begun & { readonly id: string; readonly picture: number })[] {
  const read = (id: string) => {
    const { picture, puzzle, marks } = v.parse(GAME, saves.peek(id).state);
    const percent = percentFilled(puzzle as Puzzle, marks);
    return { id, picture, cells: marks, palette: paletteOf(puzzle as Puzzle), percent };
  };
  return saves
    .list()
    .flatMap(({ id, deletedAt }) => (deletedAt ? [] : (orNothing(() => read(id)) ?? [])))
    .filter(({ cells }) => /[^?]/.test(cells.join("")));
}
