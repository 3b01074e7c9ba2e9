import { inkOn } from "../../drawing/scene.js";
import type { Puzzle } from "../../nonogram/index.js";
import { BACKGROUND, BLACK, BLACK_RGB, clueSymbols, paletteOf, WHITE_RGB } from "../../nonogram/internal.js";
import { DARK, type Inks, LIGHT } from "../grid/inks.js";

/** How a puzzle is coloured on the screen. */
export interface Look {
  /** The colours that can be filled in, black first. */
  readonly symbols: readonly string[];
  readonly palette: Readonly<Record<string, string>>;
  /** Black on white, which follows the theme. Any other picture keeps its colours. */
  readonly isPlain: boolean;
}

export function lookOf(puzzle: Puzzle, symbols = clueSymbols(puzzle)): Look {
  const palette = paletteOf({
    ...puzzle,
    rows: [symbols.map((symbol) => [1, symbol] as const)],
    columns: [],
    goal: undefined,
  });
  const isPlain =
    symbols.every((symbol) => symbol === BLACK) && palette[BLACK] === BLACK_RGB && palette[BACKGROUND] === WHITE_RGB;
  return { symbols: symbols.length > 0 ? symbols : [BLACK], palette, isPlain };
}

/** Pure white would glare on a dark page. */
const DIMMED_WHITE = "#e4e7eb";

/** The inks for the cells, on a board whose surroundings have `theme`. A picture is never shown as its negative. */
export function inksOf({ isPlain, palette }: Look, theme: Inks, isPicture = false): Inks {
  const paper = palette[BACKGROUND];
  const isDark = inkOn(theme.paper) === WHITE_RGB;
  if ((isPlain && !isPicture) || (paper === WHITE_RGB && !isDark)) return theme;
  // An open cell must not look like any colour of the picture, nor like its background.
  if (paper !== WHITE_RGB && !isPicture) return { ...LIGHT, paper: "#cfd4da", rule: "#aab1ba" };
  if (paper === WHITE_RGB) return { ...LIGHT, paper: DIMMED_WHITE, rule: "#c3c9d0" };
  return { ...(inkOn(paper) === WHITE_RGB ? DARK : LIGHT), paper };
}

export function fillOf({ isPlain, palette }: Look, symbol: string, inks: Inks): string {
  return isPlain ? inks.ink : (palette[symbol] ?? inks.ink);
}
