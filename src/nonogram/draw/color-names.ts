// Names for a key, so that a reader with a grey print knows which pencil to take.
import { paletteOf } from "../colors.js";
import { letterOf } from "../picture/letters.js";
import { labOf } from "../picture/oklab.js";
import { clueSymbols, type Puzzle } from "../puzzle.js";

/** By `letterOf`. Every language has a word for these, and for the dark shades below. */
const NAMES: Readonly<Record<string, string>> = {
  "#": "black",
  r: "red",
  o: "orange",
  y: "yellow",
  g: "green",
  c: "turquoise",
  b: "blue",
  p: "purple",
  m: "magenta",
  n: "brown",
  t: "beige",
  k: "pink",
  e: "grey",
  w: "white",
};
const HAS_DARK_SHADE = "rgbne";

/** The puzzle with a name for each colour that its author left without one. */
export function withColorNames(puzzle: Puzzle): Puzzle {
  const palette = paletteOf(puzzle);
  const inks = clueSymbols(puzzle).map((symbol) => {
    const lab = labOf(Number.parseInt(palette[symbol].slice(1), 16));
    return { symbol, letter: letterOf(lab), lightness: lab[0] };
  });
  const named = inks.map(({ symbol, letter, lightness }) => {
    const isDark =
      HAS_DARK_SHADE.includes(letter) && inks.some((other) => other.letter === letter && other.lightness > lightness);
    const name = puzzle.colors?.[symbol]?.name ?? `${isDark ? "dark " : ""}${NAMES[letter]}`;
    return [symbol, { rgb: palette[symbol], name }];
  });
  return { ...puzzle, colors: { ...puzzle.colors, ...Object.fromEntries(named) } };
}
