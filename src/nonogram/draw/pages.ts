// Puts blocks onto pages in order: side by side while they fit, then below, then overleaf.
import { type Paper, paperSize } from "../../drawing/papers.js";
import { group, type Scene, type Shape, text } from "../../drawing/scene.js";

/** Three quarters of an inch all round, which leaves room for binding. */
const MARGIN = 54;
const GAP = 24;

export interface PageBlock {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
}

export class Pages {
  /** Inside the margins. */
  readonly width: number;
  readonly height: number;
  private readonly paper: Paper;
  private readonly pages: Shape[][] = [];
  private shelf: PageBlock[] = [];
  private top = Infinity;

  constructor(paper: Paper) {
    this.paper = paper;
    [this.width, this.height] = paperSize(paper).map((side) => side - 2 * MARGIN);
  }

  /** Assumes that it fits on a page. */
  add(block: PageBlock): void {
    const used = this.shelf.reduce((sum, { width }) => sum + width + GAP, 0);
    if (used + block.width > this.width) this.closeShelf();
    if (this.top + block.height > this.height + 0.01) this.turn();
    this.shelf.push(block);
  }

  turn(): void {
    this.closeShelf();
    this.pages.push([]);
    this.top = 0;
  }

  /** Every page but the first has its number. */
  scenes(title: string): Scene[] {
    this.closeShelf();
    const [width, height] = paperSize(this.paper);
    return this.pages.map((shapes, index) => {
      const number = index === 0 ? [] : [text(String(index + 1), [width / 2, height - 0.6 * MARGIN], 9)];
      return { width, height, title, shapes: [group(shapes, [MARGIN, MARGIN]), ...number] };
    });
  }

  private closeShelf(): void {
    if (this.shelf.length === 0) return;
    let left = (this.width + GAP - this.shelf.reduce((sum, { width }) => sum + width + GAP, 0)) / 2;
    for (const { width, shapes } of this.shelf) {
      this.pages[this.pages.length - 1].push(group(shapes, [left, this.top]));
      left += width + GAP;
    }
    this.top += Math.max(...this.shelf.map(({ height }) => height)) + GAP;
    this.shelf = [];
  }
}
