// A book is first planned as pages, and drawn only when every page has its number.
import { LINE_HEIGHT, wrap } from "../../drawing/paragraph.js";
import { type Bookmark, group, type Shape } from "../../drawing/scene.js";
import type { Design } from "./design.js";

/** A place in the book to which another can refer. */
export type Anchor = `${"puzzle" | "answer" | "section"} ${number}` | "rules" | "answers" | "credits";
export type PageOf = (anchor: Anchor) => number;

export interface Page {
  /** The part of the book, for the running head. A page without one has no number either. */
  readonly head?: string;
  readonly anchors?: readonly Anchor[];
  readonly bookmarks?: readonly Bookmark[];
  shapes(pageOf: PageOf): Shape[];
}

/** A strip as wide as the page. One without shapes is a gap. */
export interface Block {
  readonly height: number;
  readonly anchors?: readonly Anchor[];
  shapes?(pageOf: PageOf): Shape[];
}

export function heightOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, { height }) => sum + height, 0);
}

export function stacked(blocks: readonly Block[]): Block & Page {
  return {
    height: heightOf(blocks),
    anchors: blocks.flatMap(({ anchors = [] }) => anchors),
    shapes(pageOf) {
      let top = 0;
      return blocks.map(({ height, shapes }) => {
        top += height;
        return group(shapes?.(pageOf) ?? [], [0, top - height]);
      });
    },
  };
}

/** A block for each line. */
export function linesOf(design: Design, content: string, size: number, { left = 0, isCentred = false } = {}): Block[] {
  const height = LINE_HEIGHT * size;
  const x = isCentred ? design.width / 2 : left;
  return wrap(content, design.width - left, size, design.measure).map((line) => ({
    height,
    shapes: () => [design.line(line, [x, height / 2], size, isCentred ? "middle" : "start")],
  }));
}

export function headingOf(design: Design, content: string, size = design.heading): Block {
  return stacked([...linesOf(design, content, size), { height: 0.5 * size }]);
}

/** Blocks in order, on as many pages as they need. */
export function flowed(design: Design, blocks: readonly Block[], head?: string): Page[] {
  const pages: Block[][] = [];
  let used = Infinity;
  for (const block of blocks) {
    if (used + block.height > design.height + 0.01) {
      if (!block.shapes) continue;
      pages.push([]);
      used = 0;
    }
    pages[pages.length - 1].push(block);
    used += block.height;
  }
  return pages.map((onPage) => ({ ...stacked(onPage), head }));
}

/** Gives the first of some pages a bookmark, and an anchor. */
export function opening(title: string, [first, ...others]: readonly Page[], anchor?: Anchor): Page[] {
  const anchors = [...(anchor ? [anchor] : []), ...(first.anchors ?? [])];
  return [{ ...first, anchors, bookmarks: [{ title }, ...(first.bookmarks ?? [])] }, ...others];
}

/** Shares items out over pages. Each takes the first layout that suits all that would be on it, or else the last. */
export function dealt<Item, Layout extends { readonly count: number }>(
  items: readonly Item[],
  layoutsFor: (pageIndex: number) => readonly Layout[],
  suits: (item: Item, layout: Layout) => boolean,
): { layout: Layout; items: Item[] }[] {
  const pages = [];
  for (let next = 0; next < items.length; ) {
    const layouts = layoutsFor(pages.length);
    const share = ({ count }: Layout): Item[] => items.slice(next, next + count);
    const layout = layouts.find((one) => share(one).every((item) => suits(item, one))) ?? layouts[layouts.length - 1];
    pages.push({ layout, items: share(layout) });
    next += layout.count;
  }
  return pages;
}
