// Keeps a canvas painted: at most once a frame, and only the part of the grid that is in view.
import { Camera, type Cell, isSameCell, MARGIN, type Span, type Subject } from "./camera.js";
import { freshContext } from "./canvas.js";
import { Frame } from "./frame.js";
import type { Inks } from "./inks.js";
import { KeyInput, zoomBy } from "./key-input.js";
import { PointerInput } from "./pointer-input.js";
import type { Controls, StrokeProps } from "./stroke.js";

/** What a view tells its board. */
export interface Content extends Subject, StrokeProps {
  /** Is brought into view whenever it changes. */
  readonly focus?: Partial<Cell>;
  /** Paints the cells. Nothing shows outside the visible part of the grid. */
  paint(frame: Frame): void;
  /** Paints what stands beside the grid, or over its edge. */
  paintAround?(frame: Frame): void;
}

const SCROLL_BAR = 3;

export class Surface {
  /** Under the pointer or the keyboard. */
  cursor?: Cell;
  private readonly camera: Camera;
  private readonly onCursor: (cursor?: Cell) => void;
  private content: Content;
  private inks: Inks;
  private canvas?: HTMLCanvasElement;
  private size = { width: 0, height: 0 };
  private requestedFrame = 0;
  private keys?: KeyInput;
  private pointers?: PointerInput;

  constructor(content: Content, inks: Inks, onCursor: (cursor?: Cell) => void) {
    this.content = content;
    this.inks = inks;
    this.onCursor = onCursor;
    this.camera = new Camera(content);
  }

  /** Returns the way to let go of the canvas. */
  attach(canvas: HTMLCanvasElement): () => void {
    this.canvas = canvas;
    const listening = new AbortController();
    const controls: Controls = {
      begin: (cell, action) => this.content.onStroke?.(cell, action),
      repaint: () => this.repaint(),
      pointAt: (cell) => {
        keys.cursor = cell ?? keys.cursor;
        this.moveCursor(cell);
        this.repaint();
      },
    };
    const keys = new KeyInput(canvas, this.camera, controls, listening.signal);
    this.keys = keys;
    this.pointers = new PointerInput(canvas, this.camera, controls, listening.signal);
    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      this.camera.resize(contentRect.width, contentRect.height);
      this.paint();
    });
    observer.observe(canvas);
    return () => {
      keys.finish("cancel");
      listening.abort();
      observer.disconnect();
      cancelAnimationFrame(this.requestedFrame);
      this.requestedFrame = 0;
      this.canvas = undefined;
    };
  }

  show(content: Content, inks: Inks): void {
    const before = this.content;
    this.content = this.camera.subject = content;
    this.inks = inks;
    if (content.width !== before.width || content.height !== before.height || !content.gutters !== !before.gutters) {
      this.camera.reset();
      this.moveCursor(undefined);
    }
    const { row, column } = content.focus ?? {};
    if (row !== before.focus?.row || column !== before.focus?.column) this.camera.reveal({ row, column });
    if (content.basis !== before.basis) for (const input of [this.keys, this.pointers]) input?.finish("cancel");
    this.repaint();
  }

  zoom(key: "-" | "+" | "0"): void {
    zoomBy(key, this.camera);
    this.repaint();
  }

  /** Does what an arrow, or a key that marks, does. */
  strike(key: string): void {
    this.keys?.strike(key);
  }

  private moveCursor(cell: Cell | undefined): void {
    if (isSameCell(cell, this.cursor)) return;
    this.cursor = cell;
    this.onCursor(cell);
  }

  private repaint(): void {
    this.requestedFrame ||= requestAnimationFrame(() => {
      this.requestedFrame = 0;
      this.paint();
    });
  }

  private paint(): void {
    const { canvas, content, inks, size } = this;
    if (!canvas || size.width === 0) return;
    const context = freshContext(canvas, size);
    const frame = new Frame(context, this.camera, inks, this.cursor);
    const { x, y, cell, cursor } = frame;
    frame.within(x.start, y.start, x.end + 1, y.end + 1, () => {
      content.paint(frame);
      if (cursor) frame.outline(frame.inks.accent, cursor);
    });
    frame.inks = inks;
    content.paintAround?.(frame);
    context.fillStyle = inks.quiet;
    if (x.slack > 0) context.fillRect(thumbOf(x).start, y.end + MARGIN - SCROLL_BAR, thumbOf(x).length, SCROLL_BAR);
    if (y.slack > 0) context.fillRect(x.end + MARGIN - SCROLL_BAR, thumbOf(y).start, SCROLL_BAR, thumbOf(y).length);
    // Tests and benchmarks find the cells by this.
    canvas.dataset.layout = JSON.stringify({ cell, x, y });
  }
}

function thumbOf({ origin, start, end, slack }: Span): { start: number; length: number } {
  const scale = (end - start) / (end - start + slack);
  return { start: start + (start - origin) * scale, length: (end - start) * scale };
}
