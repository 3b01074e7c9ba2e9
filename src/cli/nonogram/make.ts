import { type MakeOptions, type MakeResult, make } from "../../nonogram/index.js";
import { BACKGROUND, GRADES } from "../../nonogram/internal.js";
import { exitCodeOf } from "../exit-code.js";
import { amount, sizeOf, wholeNumberFrom } from "../options.js";
import type { Verb } from "../verb.js";
import { PREVIEW, PUZZLE_OUTPUTS } from "./outputs.js";
import { PICTURE_FILES, type PictureFile } from "./picture-files.js";
import { repairText } from "./preview.js";

const MOST_FILLED = 0.8;

export const verb: Verb<PictureFile, MakeResult, MakeOptions & { readonly size?: number[] }> = {
  input: PICTURE_FILES,
  options: [
    {
      flags: "--size <WxH>",
      description: "columns and rows (default: pixel art's own, else 30 along the longer side)",
      parse: sizeOf("30x20"),
    },
    {
      flags: "--colors <n>",
      description: "at most this many beside the background (default: pixel art's own, else 1)",
      parse: wholeNumberFrom(1),
    },
    {
      flags: "--threshold <share>",
      description: "fill what is darker than this, from 0 to 1 (default: chosen from the picture)",
      parse: amount,
    },
    { flags: "--grade <grade>", description: "steer toward this grade", choices: GRADES },
    { flags: "--title <text>", description: "the puzzle's title (default: with several pictures, the file's name)" },
  ],
  searches: true,
  examples: [
    ["sprite.png -o sprite.json", "Keep pixel art as it is, and make it fair"],
    ["pictures/ -o puzzles/", "A puzzle for each picture, ready for book"],
    ["cat.jpg --size 40x30 --colors 3", "Preview a photo as a puzzle"],
  ],
  run: ({ bytes, title }, { size: [width, height] = [], ...options }) =>
    make(bytes, { title, ...options, width, height }),
  exitCode: (result) => exitCodeOf(result, true),
  warning: ({ verdict, reason }) =>
    verdict === "unknown" ? `${reason?.message} The puzzle is not known to be fair.` : reason?.message,
  text({ result, options, style }) {
    const missed = options.grade && options.grade !== result.grade ? `, the nearest found to ${options.grade}` : "";
    const cells = result.goal.join("");
    const isSlab = !options.colors && cells.replaceAll(BACKGROUND, "").length > MOST_FILLED * cells.length;
    const advice = isSlab ? "\n\nNearly every cell is filled. --colors 3, or a lower --threshold, may show more." : "";
    const text = repairText(
      result,
      style,
      `${result.columns.length}×${result.rows.length}, grade ${result.grade}${missed}. `,
    );
    return text + advice;
  },
  preview: { ...PREVIEW, isShown: true },
  outputs: PUZZLE_OUTPUTS,
};
