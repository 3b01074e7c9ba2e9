// Arrows move a cursor. A key that marks begins a stroke, so holding it and moving is a drag.

import { type Camera, type Cell, clamped } from "./camera.js";
import { keyOf } from "./keys.js";
import type { Action, Controls, Stroke } from "./stroke.js";

const ZOOM_STEP = 1.3;

const ACTIONS: Readonly<Record<string, Action>> = {
  " ": "primary",
  enter: "primary",
  x: "secondary",
  backspace: "secondary",
  delete: "secondary",
};

const MOVES: Readonly<Record<string, Cell>> = {
  arrowleft: { row: 0, column: -1 },
  arrowright: { row: 0, column: 1 },
  arrowup: { row: -1, column: 0 },
  arrowdown: { row: 1, column: 0 },
  home: { row: 0, column: -Infinity },
  end: { row: 0, column: Infinity },
  pageup: { row: -5, column: 0 },
  pagedown: { row: 5, column: 0 },
};

const ZOOMS: Readonly<Record<string, number>> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

export class KeyInput {
  /** Where the pointer or the keys last were. */
  cursor: Cell = { row: 0, column: 0 };
  private readonly camera: Camera;
  private readonly controls: Controls;
  private held?: { readonly code: string; readonly stroke?: Stroke };

  constructor(element: HTMLElement, camera: Camera, controls: Controls, signal: AbortSignal) {
    this.camera = camera;
    this.controls = controls;
    element.addEventListener("keydown", (event) => this.press(event) && event.preventDefault(), { signal });
    element.addEventListener("keyup", ({ code }) => code === this.held?.code && this.finish("end"), { signal });
    element.addEventListener("focus", () => element.matches(":focus-visible") && this.moveBy({ row: 0, column: 0 }), {
      signal,
    });
    element.addEventListener("blur", () => this.finish("cancel"), { signal });
  }

  private press(event: KeyboardEvent): boolean {
    const key = keyOf(event);
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (key in MOVES) this.moveBy(MOVES[key]);
    else if (key in ZOOMS || key === "0") zoomBy(key, this.camera);
    else if (key === "escape" && this.held) this.finish("cancel");
    else if (!(key in ACTIONS)) return false;
    else if (!event.repeat) this.begin(event.code, ACTIONS[key]);
    this.controls.repaint();
    return true;
  }

  /** As if a key were pressed and let go, for those who have no keys. */
  strike(key: string): void {
    if (key in MOVES) this.moveBy(MOVES[key]);
    else this.begin(key, ACTIONS[key]);
    this.finish("end");
  }

  private begin(code: string, action: Action): void {
    this.finish("end");
    this.moveBy({ row: 0, column: 0 });
    this.held = { code, stroke: this.controls.begin(this.cursor, action) };
  }

  private moveBy(step: Cell): void {
    const { width, height } = this.camera.subject;
    const cell = {
      row: clamped(this.cursor.row + step.row, 0, height - 1),
      column: clamped(this.cursor.column + step.column, 0, width - 1),
    };
    this.camera.reveal(cell);
    this.controls.pointAt(cell);
    this.held?.stroke?.move(cell);
  }

  finish(how: "end" | "cancel"): void {
    const stroke = this.held?.stroke;
    this.held = undefined;
    stroke?.[how]();
  }
}

export function zoomBy(key: string, camera: Camera): void {
  if (key === "0") camera.fit();
  else camera.zoom(ZOOMS[key]);
}
