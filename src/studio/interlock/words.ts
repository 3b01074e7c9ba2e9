import { cellCountOf } from "../../core/grid/lines.js";
import { counted, listed } from "../../core/words.js";
import type { Group, Puzzle, SolveResult } from "../../interlock/index.js";
import { layersOf, VERDICT_WORDS } from "../../interlock/internal.js";
import type { Finding } from "../ui/layout.js";

const MOST_SPLITS_NAMED = 16;
const MOST_GROUPS_NAMED = 4;
const TONES = { separable: "good", partial: "doubtful", locked: "bad", unknown: "unknown" } as const;

export function sizeOf(puzzle: Puzzle): string {
  const layers = layersOf(puzzle);
  return [cellCountOf(layers[0][0]), layers[0].length, ...(layers.length > 1 ? [layers.length] : [])].join(" × ");
}

export function describePuzzle(puzzle: Puzzle): string {
  return `${puzzle.title || "Untitled"}, ${sizeOf(puzzle)}`;
}

export function describeLevel(level: readonly number[]): string {
  return `Level ${level.slice(0, MOST_SPLITS_NAMED).join(".")}${level.length > MOST_SPLITS_NAMED ? "…" : ""}`;
}

export function findingOf({ verdict, level, moves, reason }: SolveResult): Finding {
  const title = VERDICT_WORDS[verdict] + (level.length > 0 ? ` · ${describeLevel(level)}` : "");
  const plan = moves.length > 0 ? `It comes apart in ${counted(moves.length, "move")}.` : "Nothing needs to be parted.";
  return { tone: TONES[verdict], title, text: reason?.message ?? plan };
}

/** Undefined if every piece has to be parted from every other. */
export function describeGroups({ groups = [] }: Puzzle): string | undefined {
  const countOf = (member: Group[number]): number => (typeof member === "string" ? 1 : member.count);
  const wordsOf = (member: Group[number]): string =>
    typeof member === "string" ? member : `any ${member.count} of (${member.pieces.join(", ")})`;
  const lists = groups
    .filter((group) => group.reduce((total, member) => total + countOf(member), 0) > 1)
    .map((group) => listed(group.map(wordsOf)));
  if (lists.length === 0) return undefined;
  const others = lists.length - MOST_GROUPS_NAMED;
  const named = [...lists.slice(0, MOST_GROUPS_NAMED), ...(others > 0 ? [counted(others, "more group")] : [])];
  return `The puzzle counts as apart even if these stay together: ${named.join("; ")}.`;
}
