// What a drawing is, for every back end: shapes on a page, in points, from the top left, later ones on top.

export type Point = readonly [x: number, y: number];

/** Colours are written `#rrggbb`. */
export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  /** 1 if absent. */
  readonly strokeWidth?: number;
}

export interface PathShape extends Paint {
  readonly kind: "path";
  /** In SVG's notation. */
  readonly path: string;
}

export interface TextShape {
  readonly kind: "text";
  readonly text: string;
  readonly x: number;
  /** The middle of a digit's height. */
  readonly y: number;
  readonly size: number;
  readonly fill: string;
  readonly anchor: "start" | "middle" | "end";
  /** Below 1, the letters are that much narrower, and as tall as ever. */
  readonly squeeze: number;
}

/** Shapes that are moved and scaled together. */
export interface GroupShape {
  readonly kind: "group";
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** By a quarter, anticlockwise, around the group's own origin. */
  readonly isTurned?: boolean;
  readonly shapes: readonly Shape[];
}

export type Shape = PathShape | TextShape | GroupShape;

export interface PlacedImage {
  /** As a `data:` address. */
  readonly png: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Bookmark {
  readonly title: string;
  /** It belongs under the last one that is not. */
  readonly isInner?: boolean;
}

export interface Scene {
  readonly width: number;
  readonly height: number;
  /** Names the drawing to a screen reader and in a window's title. */
  readonly title: string;
  /** The code of its words' language, if one was chosen. */
  readonly language?: string;
  readonly author?: string;
  /** In a PDF, these lead to this page. */
  readonly bookmarks?: readonly Bookmark[];
  readonly shapes: readonly Shape[];
  /** On top of the shapes. */
  readonly images?: readonly PlacedImage[];
}

export const INK = "#1f2430";
/** A press prints this with its black ink alone, and so without a screen of dots. */
export const PURE_BLACK = "#000000";
export const FAINT_INK = "#c9ced8";
export const PAPER = "#ffffff";

/** Colours that stay apart for colour-blind readers, after Okabe and Ito. */
const ACCENTS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#8c8c8c"];

/** How far a baseline lies below the middle of a digit, in ems. */
export const BASELINE_DROP = 0.365;

/** One of a few distinct colours. Past their number they repeat, lighter and then darker. */
export function accent(index: number): string {
  const base = ACCENTS[index % ACCENTS.length];
  const round = Math.floor(index / ACCENTS.length) % 3;
  return round === 0 ? base : mix(base, round === 1 ? PAPER : INK, 0.45);
}

/** `share` of the way from one colour to another. */
export function mix(from: string, to: string, share: number): string {
  const channel = (at: number): string => {
    const [start, end] = [from, to].map((color) => Number.parseInt(color.slice(at, at + 2), 16));
    return Math.round(start + share * (end - start))
      .toString(16)
      .padStart(2, "0");
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

/** Black or white, whichever has the more contrast with a colour. */
export function inkOn(rgb: string): string {
  return luminanceOf(rgb) > 0.179 ? PURE_BLACK : PAPER;
}

export function luminanceOf(rgb: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => (Number.parseInt(rgb.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** A number as short as a hundredth of a point allows. */
export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

export function coordinates([x, y]: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

export function path(outline: string, paint: Paint): PathShape {
  return { kind: "path", path: outline, ...paint };
}

export function linePath(from: Point, to: Point): string {
  return `M${coordinates(from)}L${coordinates(to)}`;
}

export function loopPath(points: readonly Point[]): string {
  return `M${points.map(coordinates).join("L")}Z`;
}

export function polygon(points: readonly Point[], paint: Paint): PathShape {
  return path(loopPath(points), paint);
}

export function rectangle(x: number, y: number, width: number, height: number, paint: Paint): PathShape {
  return path(`M${coordinates([x, y])}h${rounded(width)}v${rounded(height)}h${rounded(-width)}Z`, paint);
}

export function text(
  content: string,
  [x, y]: Point,
  size: number,
  { fill = INK, anchor = "middle", squeeze = 1 }: Partial<Pick<TextShape, "fill" | "anchor" | "squeeze">> = {},
): TextShape {
  return { kind: "text", text: content, x, y, size, fill, anchor, squeeze };
}

export function group(shapes: readonly Shape[], [x, y]: Point, scale = 1): GroupShape {
  return { kind: "group", x, y, scale, shapes };
}
