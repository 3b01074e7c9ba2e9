// Gives each ink the letter and the name that suit its colour.
import { BLACK_RGB, NEW_SYMBOLS, WHITE_RGB } from "../colors.js";
import { BACKGROUND, BLACK, type Color } from "../puzzle.js";
import { hexOf, type Lab } from "./oklab.js";

export interface Lettering {
  /** The paper's, and then the inks'. */
  readonly symbols: readonly string[];
  readonly colors?: Record<string, Color>;
}

/** Where each of red, orange, yellow, green, cyan, blue, purple and magenta ends, in degrees of hue. */
const HUE_ENDS = [42, 78, 118, 175, 225, 285, 320, 355, 361];
const HUE_LETTERS = "roygcbpmr";
const [BROWN, TAN, PINK, GREY, WHITE] = "ntkew";
/** For a third shade of one colour: letters that suggest no other. */
const SPARE_SYMBOLS = `adfhjqsuvzADFHJQSUVZ${NEW_SYMBOLS}`;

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

/** The first colour is the paper's. A second shade of a colour gets the capital letter, and a lone ink is `#`. */
export function letteringOf(labs: readonly Lab[]): Lettering {
  const symbols = labs.map(() => BACKGROUND);
  const inks = [...labs.keys()].slice(1).sort((one, other) => labs[one][0] - labs[other][0]);
  for (const index of inks) {
    const letter = inks.length === 1 ? BLACK : letterOf(labs[index]);
    const wishes = letter === BLACK ? BLACK + GREY : letter + letter.toUpperCase();
    symbols[index] = [...(wishes + SPARE_SYMBOLS)].find((symbol) => !symbols.includes(symbol)) as string;
  }
  const usual: Record<string, string> = { [BACKGROUND]: WHITE_RGB, [BLACK]: BLACK_RGB };
  const names = inks.length > 1 ? [undefined, ...namesOf(labs.slice(1))] : [];
  // Hints speak of a colour by its name, so two may not share one.
  const nameAt = (index: number): Color =>
    names[index] && names.indexOf(names[index]) === names.lastIndexOf(names[index]) ? { name: names[index] } : {};
  const entries = labs.map((lab, index) => [symbols[index], { ...nameAt(index), rgb: hexOf(lab) }] as const);
  const unusual = entries.filter(([symbol, { rgb }]) => usual[symbol] !== rgb);
  return { symbols, colors: unusual.length > 0 ? Object.fromEntries(unusual) : undefined };
}

export function namesOf(labs: readonly Lab[]): string[] {
  const letters = labs.map(letterOf);
  return letters.map((letter, index) => {
    const hasLighter = labs.some(([lightness], other) => letters[other] === letter && lightness > labs[index][0]);
    return `${hasLighter && HAS_DARK_SHADE.includes(letter) ? "dark " : ""}${NAMES[letter]}`;
  });
}

function letterOf([lightness, a, b]: Lab): string {
  const chroma = Math.hypot(a, b);
  if (chroma < 0.04) return lightness < 0.42 ? BLACK : lightness > 0.95 ? WHITE : GREY;
  const hue = ((Math.atan2(b, a) * 180) / Math.PI + 360) % 360;
  const isEarthy = hue > 30 && hue < 90 && chroma < 0.14;
  if (isEarthy && lightness < 0.66) return BROWN;
  if (isEarthy && chroma < 0.1) return TAN;
  if ((hue > 330 || hue < 30) && lightness > 0.72) return PINK;
  return HUE_LETTERS[HUE_ENDS.findIndex((end) => hue < end)];
}
