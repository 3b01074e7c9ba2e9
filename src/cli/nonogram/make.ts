import type { Format } from "../../core/input/format.js";
import { wholeBytes } from "../../core/input/splitters.js";
import type { Made } from "../../nonogram/create/results.js";
import { GRADES } from "../../nonogram/explain/step.js";
import { decodeImage } from "../../nonogram/picture/decode.js";
import { type MakeOptions, puzzleFromImage } from "../../nonogram/picture/from-image.js";
import type { Image } from "../../nonogram/picture/image.js";
import { exitCodeOf } from "../exit-code.js";
import { puzzleFiles } from "../input/puzzle-files.js";
import { amount, sizeOf, wholeNumberFrom } from "../options.js";
import type { Verb } from "../verb.js";
import { PUZZLE_OUTPUTS } from "./outputs.js";
import { repairText } from "./preview.js";

type Picture = Image & { readonly title?: string };

const IMAGE: Format<Picture, Uint8Array> = {
  name: "image",
  extensions: [".png", ".jpg", ".jpeg", ".gif"],
  recognizes: () => true,
  splitter: () => wholeBytes((bytes) => [{ text: "", line: 1, context: bytes }]),
  read: ({ context }) => decodeImage(context as Uint8Array),
};

export const verb: Verb<Picture, Made, MakeOptions & { readonly size?: number[] }> = {
  input: {
    ...puzzleFiles([IMAGE]),
    operands: [["[picture...]", "PNG, JPEG or GIF files or folders; - for standard input"]],
    options: [],
  },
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
    { flags: "--title <text>", description: "the puzzle's title" },
  ],
  searches: true,
  examples: [
    ["sprite.png -o sprite.json", "Keep pixel art as it is, and make it fair"],
    ["cat.jpg --size 40x30 --colors 3", "Preview a photo as a puzzle"],
  ],
  run: (image, { size: [width, height] = [], ...options }) => puzzleFromImage(image, { ...options, width, height }),
  exitCode: (result) => exitCodeOf(result, true),
  warning: ({ reason }) => reason?.message,
  text({ result, options, style }) {
    const missed = options.grade && options.grade !== result.grade ? `, the nearest found to ${options.grade}` : "";
    return repairText(
      result,
      style,
      `${result.columns.length}×${result.rows.length}, grade ${result.grade}${missed}. `,
    );
  },
  outputs: PUZZLE_OUTPUTS,
};
