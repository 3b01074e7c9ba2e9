// The measures of a book: its margins, its sizes of type, and what stands at the head and foot of a page.
import { INCH, type PaperSize } from "../../drawing/papers.js";
import { fittedLine, type Measure } from "../../drawing/paragraph.js";
import { group, linePath, type Point, PURE_BLACK, path, type Shape, type TextShape } from "../../drawing/scene.js";
import type { Catalogue } from "../../languages/catalogue.js";
import { type Lettering, SMALLEST_TEXT, THIN_LINE } from "../draw/sheet.js";

/** Above and below. A printer's least is half of it, and so is what we add to its least inner margin. */
const MARGIN = 0.5 * INCH;
/** A pocket book has the narrower sides that let a 30 × 30 fit. */
const POCKET = { widest: 6.5 * INCH, outer: 0.375 * INCH, overGutter: 0.125 * INCH };
const LARGE_PRINT = 16;

export interface DesignChoices {
  readonly paper: PaperSize;
  /** The least inner margin that the printer takes. */
  readonly gutter: number;
  readonly isLargePrint: boolean;
  readonly words: Catalogue;
  readonly measure: Measure;
}

export class Design implements Lettering {
  readonly words: Catalogue;
  readonly measure: Measure;
  /** Of the space between the margins, the running head and the page number. */
  readonly width: number;
  readonly height: number;
  readonly smallestText: number;
  readonly small: number;
  readonly body: number;
  readonly heading: number;
  private readonly innerMargin: number;
  private readonly outerMargin: number;
  private readonly headRoom: number;

  constructor({ paper, gutter, isLargePrint, words, measure }: DesignChoices) {
    this.words = words;
    this.measure = measure;
    const isWide = paper[0] > POCKET.widest;
    this.innerMargin = gutter + (isWide ? MARGIN / 2 : POCKET.overGutter);
    this.outerMargin = isWide ? MARGIN : POCKET.outer;
    this.width = paper[0] - this.innerMargin - this.outerMargin;
    this.smallestText = isLargePrint ? LARGE_PRINT : SMALLEST_TEXT;
    this.small = Math.max(this.smallestText, isWide ? 9 : 8);
    this.body = Math.max(this.smallestText, isWide ? 11 : 10);
    this.heading = Math.max(1.5 * this.smallestText, isWide ? 24 : 19);
    this.headRoom = this.small + 16;
    this.height = paper[1] - 2 * (MARGIN + this.headRoom);
  }

  line(content: string, at: Point, size: number, anchor: TextShape["anchor"] = "start", room = this.width): Shape {
    return fittedLine(content, at, room, size, this.measure, anchor);
  }

  rule(from: Point, to: Point, strokeWidth = THIN_LINE): Shape {
    return path(linePath(from, to), { stroke: PURE_BLACK, strokeWidth });
  }

  /** A page's shapes within its margins. With a `head`, it has that and its number at the outer edge. */
  framed(shapes: readonly Shape[], number: number, head?: string): Shape {
    const { width, height, small, headRoom } = this;
    const isRight = number % 2 === 1;
    const [edge, anchor] = isRight ? ([width, "end"] as const) : ([0, "start"] as const);
    const furniture =
      head === undefined
        ? []
        : [
            this.line(head, [edge, small / 2 - headRoom], small, anchor),
            this.rule([0, small + 4 - headRoom], [width, small + 4 - headRoom]),
            this.line(String(number), [edge, height + headRoom - small / 2], small, anchor),
          ];
    return group([...furniture, ...shapes], [isRight ? this.innerMargin : this.outerMargin, MARGIN + headRoom]);
  }
}
