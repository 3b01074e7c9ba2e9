// One pointer draws, or moves the view if it starts beside the grid. Two fingers only ever move and zoom.
import { type Camera, type Cell, isSameCell, type Point } from "./camera.js";
import type { Action, Controls, Stroke } from "./stroke.js";

const MS_OF_LONG_PRESS = 400;
/** A finger that has moved less than this has stayed where it was. */
const TOUCH_SLOP = 8;
const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
const ZOOM_PER_WHEEL_PIXEL = 0.003;
const PIXELS_PER_WHEEL_LINE = 16;

interface Gesture {
  readonly from: Point;
  /** Without a stroke, the gesture moves the view. */
  stroke?: Stroke;
  cell?: Cell;
  hasMoved: boolean;
}

export class PointerInput {
  private readonly element: HTMLElement;
  private readonly camera: Camera;
  private readonly controls: Controls;
  private readonly pointers = new Map<number, Point>();
  private gesture?: Gesture;
  private edgeScroll = 0;
  private longPress?: ReturnType<typeof setTimeout>;

  constructor(element: HTMLElement, camera: Camera, controls: Controls, signal: AbortSignal) {
    this.element = element;
    this.camera = camera;
    this.controls = controls;
    element.addEventListener("pointerdown", (event) => this.press(event), { signal });
    element.addEventListener("pointermove", (event) => this.move(event), { signal });
    element.addEventListener("pointerup", (event) => this.release(event, "end"), { signal });
    element.addEventListener("pointercancel", (event) => this.release(event, "cancel"), { signal });
    element.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && controls.pointAt(undefined), {
      signal,
    });
    element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    element.addEventListener("wheel", (event) => this.turnWheel(event), { signal, passive: false });
    element.addEventListener("touchstart", (event) => this.hasUseForTouch() && event.preventDefault(), {
      signal,
      passive: false,
    });
    element.addEventListener("keydown", ({ key }) => key === "Escape" && this.finish("cancel"), { signal });
    signal.addEventListener("abort", () => this.finish("cancel"));
  }

  private press(event: PointerEvent): void {
    const from = pointOf(event);
    this.element.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, from);
    this.finish("cancel");
    if (this.pointers.size > 1) return;
    const gesture: Gesture = { from, hasMoved: event.pointerType === "mouse" };
    this.gesture = gesture;
    if (event.button === MIDDLE_BUTTON) event.preventDefault();
    if (event.button === MIDDLE_BUTTON || !this.camera.isOnGrid(from)) return;
    const cell = this.camera.cellAt(from);
    const begin = (action: Action): void => {
      gesture.stroke?.cancel();
      gesture.stroke = this.controls.begin(cell, action);
    };
    gesture.cell = cell;
    this.controls.pointAt(cell);
    begin(event.button === RIGHT_BUTTON || event.shiftKey || event.ctrlKey ? "secondary" : "primary");
    if (event.pointerType !== "mouse") this.longPress = setTimeout(() => begin("secondary"), MS_OF_LONG_PRESS);
  }

  /** A finger that can neither mark nor move anything here is left to scroll the page. */
  private hasUseForTouch(): boolean {
    return this.pointers.size > 1 || this.gesture?.stroke !== undefined || this.camera.canPan;
  }

  private move(event: PointerEvent): void {
    const { camera, gesture, pointers } = this;
    const [point, before] = [pointOf(event), pointers.get(event.pointerId)];
    if (!before) {
      this.controls.pointAt(camera.isOnGrid(point) ? camera.cellAt(point) : undefined);
      return;
    }
    pointers.set(event.pointerId, point);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) this.pinch(other, before, point);
    else if (gesture) this.drag(gesture, before, point);
  }

  private drag(gesture: Gesture, before: Point, after: Point): void {
    const { camera, controls } = this;
    gesture.hasMoved ||= distance(gesture.from, after) > TOUCH_SLOP;
    if (!gesture.hasMoved) return;
    clearTimeout(this.longPress);
    if (!gesture.stroke) {
      camera.pan({ x: after.x - before.x, y: after.y - before.y }, gesture.from);
      controls.repaint();
    } else {
      this.extend(gesture, after);
    }
  }

  /** A stroke that goes past the visible cells keeps the grid moving, for as long as it stays there. */
  private extend(gesture: Gesture, point: Point): void {
    const { camera, controls } = this;
    cancelAnimationFrame(this.edgeScroll);
    if (camera.creepToward(point)) {
      this.edgeScroll = requestAnimationFrame(() => this.extend(gesture, point));
      controls.repaint();
    }
    const cell = camera.cellAt(point);
    if (isSameCell(cell, gesture.cell)) return;
    gesture.cell = cell;
    gesture.stroke?.move(cell);
    controls.pointAt(cell);
  }

  private pinch(still: Point, before: Point, after: Point): void {
    const middle = { x: (still.x + before.x) / 2, y: (still.y + before.y) / 2 };
    this.camera.zoom(Math.max(distance(still, after), 1) / Math.max(distance(still, before), 1), middle);
    this.camera.pan({ x: (after.x - before.x) / 2, y: (after.y - before.y) / 2 });
    this.controls.repaint();
  }

  private release(event: PointerEvent, how: "end" | "cancel"): void {
    this.pointers.delete(event.pointerId);
    this.finish(how);
  }

  finish(how: "end" | "cancel"): void {
    clearTimeout(this.longPress);
    cancelAnimationFrame(this.edgeScroll);
    const stroke = this.gesture?.stroke;
    this.gesture = undefined;
    stroke?.[how]();
  }

  private turnWheel(event: WheelEvent): void {
    const { camera } = this;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? -1 : -PIXELS_PER_WHEEL_LINE;
    const [x, y] = [unit * event.deltaX, unit * event.deltaY];
    const before = JSON.stringify(camera.layout);
    if (event.ctrlKey || event.metaKey) camera.zoom(Math.exp(y * ZOOM_PER_WHEEL_PIXEL), pointOf(event));
    else camera.pan(event.shiftKey && x === 0 ? { x: y, y: 0 } : { x, y }, pointOf(event));
    // A wheel that moves nothing here is left to scroll the page.
    if (event.ctrlKey || JSON.stringify(camera.layout) !== before) event.preventDefault();
    this.controls.repaint();
  }
}

/** In the canvas's own pixels, also where the page has scaled it. */
function pointOf({ offsetX, offsetY }: MouseEvent): Point {
  return { x: offsetX, y: offsetY };
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
