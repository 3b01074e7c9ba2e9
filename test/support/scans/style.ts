// How a site, an app or a magazine draws its puzzles. Lengths are in cells.
import { FONTS } from "./lettering.js";

// The page is a gradient between two colours. `band` lies behind the clues, and `dim` is a finished clue.
const THEMES = Object.fromEntries(
  Object.entries({
    white: "#fff #fff #fff #fff #000 #999 #000 #111 #444 #999 #c22",
    grey: "#fff #fff #fff #ddd #000 #888 #000 #222 #c33 #888 #05a",
    cream: "#2b2b24 #2b2b24 #f8ecc4 #f8ecc4 #000 #000 #000 #222 #b22 #998f70 #a21",
    blue: "#fff #f4f7fc #fff #e6ecf7 #23324d #bcc5d6 #23324d #344861 #344861 #97a2b8 #27c",
    candy: "#8fe0c8 #ffd98a #f6f3ee #d9e6fb #111 #777 #2a4 #0ab0e0 #f07818 #8890a0 #16d",
    night: "#121212 #121212 #1f1f22 #2b2b30 #eee #505058 #aaa #e4e4e4 #e66 #808088 #fc4",
    teal: "#0a7f80 #2b3358 #13707a #124a56 #fff #4a9ba3 #cdeaea #ffd75e #e8f4f4 #7aa5ad #ee3",
    navy: "#10182e #30204e #26304e #1a2240 #dfe6ff #56628c #9fb0e8 #5cc8ff #aab #727da6 #fb5",
    print: "#fff #fff #fff #fff #151515 #444 #151515 #333 #333 #151515 #151515",
    tinted: "#fff #fff #fff #e4e9d8 #151515 #666 #222 #2a3570 #2a3570 #151515 #151515",
    news: "#ece6d6 #ece6d6 #ece6d6 #d8d2c4 #222 #555 #222 #4a4a4e #4a4a4e #222 #222",
  }).map(([name, colors]) => {
    const [page, pageEnd, cell, band, ink, thin, thick, filled, cross, dim, accent] = colors.split(" ");
    return [name, { page, pageEnd, cell, band, ink, thin, thick, filled, cross, dim, accent }];
  }),
);

const SOURCES = {
  site: { themes: ["white", "white", "grey", "cream", "night"], clues: ["boxes", "boxes", "lines", "bare"] },
  app: { themes: ["white", "blue", "candy", "night", "teal", "navy"], clues: ["tabs", "stripes", "bare", "lines"] },
  magazine: { themes: ["print", "print", "tinted", "news"], clues: ["boxes", "boxes", "lines", "bare"] },
};

export function pickStyle(dice, source) {
  const theme = dice.pick(SOURCES[source].themes);
  const picked = dice.pick(SOURCES[source].clues);
  // Black numbers need their band on the cream theme's dark page.
  const clues = theme === "cream" && picked === "bare" ? "lines" : picked;
  const isPrint = source === "magazine";
  return {
    source,
    theme,
    clues,
    colors: THEMES[theme],
    font: dice.pick(FONTS),
    digitHeight: dice.between(0.46, 0.64),
    isTight: clues !== "boxes" && dice.chance(0.55),
    /** Between tight numbers in a row, as a share of their height. */
    gap: dice.between(0.4, 0.8),
    hasTiles: source === "app" && dice.chance(0.3),
    hasFives: dice.chance(0.88),
    thin: dice.between(0.025, 0.055),
    thick: dice.between(0.07, 0.13),
    hasZeros: dice.chance(0.7),
    marksShare: dice.chance(0.5) ? dice.between(0.15, 0.8) : 0,
    cross: dice.pick(["cross", "cross", "cross", "dot", "none"]),
    isByHand: isPrint,
    inset: dice.pick([0, 0, 0.06, 0.12]),
    dimsFinished: !isPrint && dice.chance(0.6),
    accentsTens: source === "app" && dice.chance(0.25),
    hasSurroundings: source === "app" || dice.chance(0.7),
  };
}
