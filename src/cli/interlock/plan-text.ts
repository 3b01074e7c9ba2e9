import type { Puzzle } from "../../interlock/index.js";
import { describeResult, type Frame, printFrame, type Story, VERDICT_WORDS } from "../../interlock/internal.js";
import { printable, type Style } from "../terminal.js";

const VERDICT_COLORS = { separable: "green", partial: "red", locked: "red", unknown: "yellow" } as const;
const PIECE_COLORS = ["blue", "yellow", "green", "magenta", "cyan", "red"] as const;

export function summaryOf(story: Story, style: Style): string {
  return `${style(VERDICT_COLORS[story.verdict], `${VERDICT_WORDS[story.verdict]}.`)} ${printable(describeResult(story))}`;
}

/** Each frame under its caption, with the pieces that are about to move in reverse video. */
export function framesText(frames: readonly Frame[], style: Style): string[] {
  return frames.map((frame) => {
    const lines = printFrame(frame, (name, { index }, isMoving) => {
      const cell = style(PIECE_COLORS[index % PIECE_COLORS.length], printable(name));
      return isMoving ? style("inverse", cell) : cell;
    });
    return frame.caption === ""
      ? lines.join("\n")
      : [printable(frame.caption), ...lines.map((line) => `   ${line}`.trimEnd())].join("\n");
  });
}

/** A sentence that says what the pieces are called, if they have labels. */
export function legendOf({ labels = {} }: Puzzle): string[] {
  const namesOf = new Map<string, string[]>();
  for (const [name, label] of Object.entries(labels)) namesOf.set(label, [...(namesOf.get(label) ?? []), name]);
  const meanings = [...namesOf].map(([label, names]) => `${names.join(", ")} = ${label}`);
  return meanings.length > 0 ? [printable(`Pieces: ${meanings.join("; ")}.`)] : [];
}
