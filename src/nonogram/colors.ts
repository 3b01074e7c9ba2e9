import { BACKGROUND, BLACK, clueSymbols, OPEN, type Puzzle } from "./puzzle.js";

export const WHITE_RGB = "#ffffff";
export const BLACK_RGB = "#000000";

/** The colours whose names start with these letters come first, and then one for each further colour allowed. */
const INITIALS = "rgbyopcm";
const DEFAULTS =
  "d22222 228b3a 2457d6 f2c811 f07f13 7b3fb5 19b8cf d633a6 8a5226 808080 9acd32 ff9eb5 0b6b6b 14246e 7a1028 " +
  "85c1ff 77771a c5a8f0 8fe3b0 e0b98a 44484f ff6f59 00d084 5c6f9e c8c8c8 4b2a14 b08900 3f0f5c 0d4019 a85c78";

/** For the colours of a new puzzle, in order. */
export const NEW_SYMBOLS = `${BLACK}${INITIALS}adefhjknqstuvwzABDEFH`;

/** The symbols of the clues, givens and goal: black first, and without the background. */
export function symbolsOf(puzzle: Puzzle): string[] {
  const symbols = new Set(clueSymbols(puzzle));
  for (const row of [...(puzzle.givens ?? []), ...(puzzle.goal ?? [])]) for (const symbol of row) symbols.add(symbol);
  symbols.delete(BACKGROUND);
  symbols.delete(OPEN);
  return symbols.delete(BLACK) ? [BLACK, ...symbols] : [...symbols];
}

/** `#rrggbb` for the background, black and every symbol in use. One that is not declared gets a default of its own. */
export function paletteOf(puzzle: Puzzle): Record<string, string> {
  const palette: Record<string, string> = { [BACKGROUND]: WHITE_RGB, [BLACK]: BLACK_RGB };
  for (const [symbol, { rgb }] of Object.entries(puzzle.colors ?? {})) if (rgb) palette[symbol] = rgb;
  const defaults = DEFAULTS.split(" ").map((digits) => `#${digits}`);
  const isFree = (rgb: string): boolean => !Object.values(palette).includes(rgb);
  const symbols = symbolsOf(puzzle);
  for (const symbol of symbols) {
    const rgb = defaults[INITIALS.indexOf(symbol.toLowerCase())];
    if (rgb && isFree(rgb)) palette[symbol] ??= rgb;
  }
  for (const symbol of symbols) palette[symbol] ??= defaults.find(isFree) ?? defaults[0];
  return palette;
}
