// Keeps a canvas painted: at most once a frame, and only the part of the grid that is in view.
import { signal } from "@preact/signals";
import { isDark } from "../shell/theme.js";
import { Camera, type Cell, isSameCell, MARGIN, type Span, type Subject } from "./camera.js";
import { freshContext } from "./canvas.js";
import { Frame } from "./frame.js";
import { DARK, LIGHT } from "./inks.js";
import { KeyInput } from "./key-input.js";
import { PointerInput } from "./pointer-input.js";
import type { Controls, StrokeProps } from "./stroke.js";

/** What a view tells its board. */
export interface Content extends Subject, StrokeProps {
  /** Paints the cells. Nothing shows outside the visible part of the grid. */
  paint(frame: Frame): void;
  /** Paints what stands beside the grid, or over its edge. */
  paintAround?(frame: Frame): void;
}

const SCROLL_BAR = 3;

export class Surface {
  readonly camera: Camera;
  readonly cursor = signal<Cell | undefined>(undefined);
  private content: Content;
  private canvas?: HTMLCanvasElement;
  private size = { width: 0, height: 0 };
  private requestedFrame = 0;
  private inputs: readonly (KeyInput | PointerInput)[] = [];

  constructor(content: Content) {
    this.content = content;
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
        if (!isSameCell(cell, this.cursor.peek())) this.cursor.value = cell;
        this.repaint();
      },
    };
    const keys = new KeyInput(canvas, this.camera, controls, listening.signal);
    this.inputs = [keys, new PointerInput(canvas, this.camera, controls, listening.signal)];
    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      this.camera.resize(contentRect.width, contentRect.height);
      this.paint();
    });
    observer.observe(canvas);
    return () => {
      listening.abort();
      observer.disconnect();
      cancelAnimationFrame(this.requestedFrame);
      this.canvas = undefined;
    };
  }

  show(content: Content): void {
    if (content.basis !== this.content.basis) for (const input of this.inputs) input.finish("cancel");
    if (content.width !== this.content.width || content.height !== this.content.height) {
      this.camera.reset();
      this.cursor.value = undefined;
    }
    this.content = this.camera.subject = content;
    this.repaint();
  }

  repaint(): void {
    this.requestedFrame ||= requestAnimationFrame(() => {
      this.requestedFrame = 0;
      this.paint();
    });
  }

  private paint(): void {
    const { canvas, content, size } = this;
    if (!canvas || size.width === 0) return;
    const context = freshContext(canvas, size);
    const inks = isDark.peek() ? DARK : LIGHT;
    const frame = new Frame(context, this.camera, inks, this.cursor.peek());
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
