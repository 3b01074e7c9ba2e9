// Puzzle files name their colours in English. These names are translated; any other is the author's text, and is quoted.
import type { Value } from "./why.js";

const KNOWN = [
  "black",
  "white",
  "grey",
  "red",
  "green",
  "blue",
  "yellow",
  "orange",
  "purple",
  "violet",
  "pink",
  "brown",
  "cyan",
  "magenta",
  "turquoise",
  "beige",
  "gold",
  "silver",
  "olive",
  "maroon",
  "navy",
  "teal",
  "lime",
  "lightblue",
  "darkblue",
  "lightgreen",
  "darkgreen",
  "lightgrey",
  "darkgrey",
  "lightbrown",
  "darkbrown",
  "darkred",
] as const;

/** A language's word for each value that a cell can have. */
export type ValueWords<Word> = Readonly<Record<(typeof KNOWN)[number] | "blank" | "filled", Word>>;

export function wordFor<Word>(words: ValueWords<Word>, value: Value): Word | undefined {
  if (typeof value === "string") return words[value];
  const name = value.name
    ?.toLowerCase()
    .replace(/[\s_-]/g, "")
    .replace("gray", "grey");
  const known = KNOWN.find((candidate) => candidate === name);
  return known && words[known];
}

/** What tells a colour for which a language has no word. */
export function labelOf(value: Value): string {
  return typeof value === "string" ? value : (value.name ?? value.symbol);
}
