import { formatHex, parse } from "culori";
import type { SearchOptions } from "../../core/budget.js";
import { badOption, choiceOption, wholeOption } from "../../core/values.js";
import { toGrade } from "../create/steer.js";
import type { Grade } from "../grades.js";
import { MAX_COLORS, MAX_SIDE } from "../puzzle.js";
import { AS_PAPER } from "./inks.js";
import { distance, type Lab, labOf, WHITE } from "./oklab.js";
import { STYLES, type Style } from "./styles.js";

/** The options of `make`. */
export interface MakeOptions extends SearchOptions {
  /** The cells along the longer side. By default, pixel art keeps its size, and any other picture gets 30. */
  readonly size?: number;
  /** Both or neither, in place of `size`. */
  readonly width?: number;
  readonly height?: number;
  /** At most this many beside the background. By default, pixel art keeps its own, and any other picture gets one. */
  readonly colors?: number;
  /** Only these inks, as CSS colours: a list, or one text with commas between them. */
  readonly palette?: readonly string[] | string;
  /** `auto`, the default, takes the style that suits the picture best. */
  readonly style?: Style | "auto";
  /** For one colour: cells darker than this, from 0 to 1, are filled. By default, the picture's shapes decide. */
  readonly threshold?: number;
  /** Steers toward this grade. The result says which was reached. */
  readonly grade?: Grade;
  readonly title?: string;
  /** Goes into the puzzle's `copyright`. */
  readonly credit?: string;
}

export type Size = number | { readonly width: number; readonly height: number };

/** The options that decide the cells, checked. What is undefined is left to the picture. */
export interface Wishes {
  readonly size?: Size;
  readonly colors?: number;
  readonly palette?: readonly Lab[];
  readonly style?: Style;
  readonly threshold?: number;
  readonly grade?: Grade;
}

export function wishesOf(options: MakeOptions): Wishes {
  const { colors, palette, style = "auto", threshold } = options;
  choiceOption("style", style, ["auto", ...STYLES]);
  if (threshold !== undefined && !(typeof threshold === "number" && threshold >= 0 && threshold <= 1)) {
    badOption("threshold", "from 0 to 1", threshold);
  }
  return {
    size: sizeOf(options),
    colors: colors === undefined ? undefined : wholeOption("colors", colors, 1, MAX_COLORS),
    palette: palette === undefined ? undefined : inksOf(palette),
    style: style === "auto" ? undefined : style,
    threshold,
    grade: toGrade(options.grade),
  };
}

function sizeOf({ size, width, height }: MakeOptions): Size | undefined {
  if ((width ?? height) === undefined) return size === undefined ? undefined : wholeOption("size", size, 1, MAX_SIDE);
  if (size !== undefined) badOption("size", "left out if width and height are given", size);
  return { width: wholeOption("width", width, 1, MAX_SIDE), height: wholeOption("height", height, 1, MAX_SIDE) };
}

function inksOf(palette: readonly string[] | string): Lab[] {
  // The commas within rgb(…) part no colours.
  const names = typeof palette === "string" ? (palette.match(/[^\s,;(]+(\([^)]*\))?/g) ?? []) : palette;
  if (!Array.isArray(names) || names.length === 0 || names.length > MAX_COLORS) {
    badOption("palette", `a list of 1 to ${MAX_COLORS} colours, such as "#d22222,#1a1a1a"`, palette);
  }
  const rgbOf = (name: string): number => {
    const color = typeof name === "string" ? parse(name.trim().toLowerCase()) : undefined;
    if (!color || (color.alpha ?? 1) < 1)
      badOption("palette", 'made of opaque colours such as "#d22222" or "red"', name);
    return Number.parseInt(formatHex(color).slice(1), 16);
  };
  // White is there already, as the paper.
  const inks = [...new Set(names.map(rgbOf))].map(labOf).filter((ink) => distance(ink, WHITE) >= AS_PAPER);
  return inks.length > 0 ? inks : badOption("palette", "a list with a colour that shows on white paper", palette);
}
