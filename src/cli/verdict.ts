import type { Style } from "./terminal.js";

const VERDICTS = {
  unique: ["green", "Unique"],
  multiple: ["red", "Multiple solutions"],
  none: ["red", "No solution"],
  unknown: ["yellow", "Unknown"],
  read: ["green", "Read"],
  doubtful: ["yellow", "Doubtful"],
  valid: ["green", "Valid"],
  wrong: ["red", "Wrong"],
} as const;

/** The verdict in a word or two, and a sentence on it. */
export function verdictLine(verdict: keyof typeof VERDICTS, sentence: string | undefined, style: Style): string {
  const [color, words] = VERDICTS[verdict];
  return `${style(color, `${words}.`)} ${sentence ?? ""}`.trimEnd();
}
