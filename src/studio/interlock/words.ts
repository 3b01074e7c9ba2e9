import { counted } from "../../core/words.js";
import type { Puzzle, SolveResult } from "../../interlock/index.js";
import { cellCountOf, layersOf, VERDICT_WORDS } from "../../interlock/internal.js";
import type { Finding } from "../ui/layout.js";

const MOST_SPLITS_NAMED = 16;
const TONES = { separable: "good", partial: "doubtful", locked: "bad", unknown: "unknown" } as const;

export function sizeOf(puzzle: Puzzle): string {
  const layers = layersOf(puzzle);
  return [cellCountOf(layers[0][0]), layers[0].length, ...(layers.length > 1 ? [layers.length] : [])].join(" × ");
}

export function describePuzzle(puzzle: Puzzle): string {
  return `${puzzle.title || "Untitled"}, ${sizeOf(puzzle)}`;
}

export function findingOf({ verdict, level, moves, reason }: SolveResult): Finding {
  const title =
    VERDICT_WORDS[verdict] +
    (level.length > 0
      ? ` · Level ${level.slice(0, MOST_SPLITS_NAMED).join(".")}${level.length > MOST_SPLITS_NAMED ? "…" : ""}`
      : "");
  const plan = moves.length > 0 ? `It comes apart in ${counted(moves.length, "move")}.` : "Nothing needs to be parted.";
  return { tone: TONES[verdict], title, text: reason?.message ?? plan };
}
