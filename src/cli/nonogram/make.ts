import { Budget } from "../../core/budget.js";
import { type MakeOptions, make } from "../../nonogram/index.js";
import { checkMakeOptions, GRADES, STYLES, thumbnailFor } from "../../nonogram/internal.js";
import { exitCodeOf } from "../exit-code.js";
import { amount, sizeOf, wholeNumberFrom } from "../options.js";
import type { Verb } from "../verb.js";
import { PICTURE_OUTPUTS, PREVIEW } from "./outputs.js";
import { PICTURE_FILES, type PictureFile } from "./picture-files.js";
import { type Made, reviewOfPictures, sheetFormatOf } from "./picture-review.js";
import { repairText } from "./preview.js";

interface Options extends Omit<MakeOptions, "size"> {
  readonly size?: number | number[];
  readonly sheet?: string;
}

/** With a time limit. It is less than the guard allows after the limit. */
const MS_FOR_THUMBNAIL = 1000;

export const verb: Verb<PictureFile, Made, Options> = {
  input: PICTURE_FILES,
  options: [
    {
      flags: "--size <size>",
      description: "N cells along the longer side, or WxH columns and rows (default: pixel art's own, else 30)",
      parse: (text) =>
        /^\d+$/.test(text) ? wholeNumberFrom(1)(text) : sizeOf("30x20, or one number, such as 20")(text),
    },
    { flags: "--style <style>", description: "how the subject is drawn (default: auto)", choices: ["auto", ...STYLES] },
    {
      flags: "--colors <n>",
      description: "at most this many beside the background (default: pixel art's own, else 1)",
      parse: wholeNumberFrom(1),
    },
    { flags: "--palette <colors>", description: 'use only these inks, such as "#d22222,#1a1a1a"' },
    {
      flags: "--threshold <share>",
      description: "fill what is darker than this, from 0 to 1 (default: chosen from the picture)",
      parse: amount,
    },
    { flags: "--grade <grade>", description: "steer toward this grade", choices: GRADES },
    {
      flags: "--title <text>",
      description: "the puzzle's title (default: with several pictures, from the file's name)",
    },
    { flags: "--credit <text>", description: "goes into each puzzle's copyright" },
    {
      flags: "--sheet <file>",
      description: "also write a contact sheet of sources and results, as .png or .pdf",
      parse(path) {
        sheetFormatOf(path);
        return path;
      },
    },
  ],
  searches: true,
  examples: [
    ["sprite.png -o sprite.json", "Keep pixel art as it is, and make it fair"],
    ["pictures/ --size 20 -o puzzles/ --sheet sheet.pdf", "A puzzle for each picture, and a sheet to choose from"],
    ["cat.jpg --size 40x30 --colors 3", "Preview a photo as a puzzle"],
  ],
  check: (options) => checkMakeOptions(forLibrary(options)),
  async run({ bytes, title }, options) {
    const made = await make(bytes, { title, ...forLibrary(options) });
    if (options.sheet === undefined) return made;
    // The puzzle is worth more than its thumbnail, which is left out if the time is not enough.
    const budget = new Budget({ timeoutMs: options.timeoutMs === undefined ? undefined : MS_FOR_THUMBNAIL });
    return { ...made, thumbnail: await thumbnailFor(bytes, budget).catch(() => undefined) };
  },
  review: {
    open: (options, operands) => reviewOfPictures(options, () => PICTURE_FILES.sources?.(operands, {}) ?? []),
    abridge: ({ title }) => ({ title, bytes: new Uint8Array() }),
  },
  // A saved puzzle is passed on to players, and a warning may name the setter's files.
  record(result, { output = "-", json }) {
    const { warnings, style, ...puzzle } = result;
    return json || output === "-" ? result : puzzle;
  },
  exitCode: (result) => exitCodeOf(result, true),
  warning({ verdict, reason, warnings }) {
    const ending = verdict === "unknown" ? `${reason?.message} The puzzle is not known to be fair.` : reason?.message;
    return [...new Set([ending ?? [], warnings.map(({ message }) => message)].flat())];
  },
  text({ result, options, style }) {
    const missed = options.grade && options.grade !== result.grade ? `, the nearest found to ${options.grade}` : "";
    return repairText(
      result,
      style,
      `${result.columns.length}×${result.rows.length}, grade ${result.grade}${missed}. `,
    );
  },
  preview: { ...PREVIEW, isShown: true },
  outputs: PICTURE_OUTPUTS,
};

function forLibrary({ size, ...options }: Options): MakeOptions {
  return Array.isArray(size) ? { ...options, width: size[0], height: size[1] } : { ...options, size };
}
