// Names for a key, so that a reader with a grey print knows which pencil to take.
import { paletteOf } from "../colors.js";
import { namesOf } from "../picture/letters.js";
import { labOf } from "../picture/oklab.js";
import { clueSymbols, type Puzzle } from "../puzzle.js";

/** The puzzle with a name for each colour that its author left without one. */
export function withColorNames(puzzle: Puzzle): Puzzle {
  const palette = paletteOf(puzzle);
  const symbols = clueSymbols(puzzle);
  const names = namesOf(symbols.map((symbol) => labOf(Number.parseInt(palette[symbol].slice(1), 16))));
  const named = symbols.map((symbol, at) => [
    symbol,
    { rgb: palette[symbol], name: puzzle.colors?.[symbol]?.name ?? names[at] },
  ]);
  return { ...puzzle, colors: { ...puzzle.colors, ...Object.fromEntries(named) } };
}
