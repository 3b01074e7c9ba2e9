import type { Grid, Puzzle } from "../nonogram/puzzle.js";

export const THEMES = [
  "animals",
  "birds-and-bugs",
  "sea",
  "nature",
  "food",
  "home",
  "tools",
  "clothes",
  "transport",
  "places",
  "sport-and-games",
  "music-and-art",
  "people",
  "fantasy",
] as const;
/** What a picture is about. */
export type Theme = (typeof THEMES)[number];

export const PICTURE_GRADES = ["easy", "medium", "hard"] as const;

/** A puzzle with one solution, which line logic finds. */
export interface Picture extends Puzzle {
  /** In English. It gives the picture away, so show it after the win. */
  readonly title: string;
  readonly goal: Grid;
  readonly grade: (typeof PICTURE_GRADES)[number];
  readonly theme: Theme;
  /** The credit that the licence asks you to show. */
  readonly copyright: string;
  /** An SPDX name. */
  readonly license: string;
}
