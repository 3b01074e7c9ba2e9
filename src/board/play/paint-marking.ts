// What shows over the cells while a player is at work.
import type { Mark } from "../../nonogram/index.js";
import { OPEN } from "../../nonogram/internal.js";
import type { Frame } from "../grid/frame.js";
import type { Drag } from "./drag.js";
import type { Look } from "./look.js";
import { paintSmallMarks } from "./paint-step.js";
import type { Position } from "./position.js";

export function paintPencil(frame: Frame, look: Look, { marks, pencil }: Position): void {
  const found: Mark[] = [];
  frame.eachCell(pencil, OPEN, ({ row, column }, value) => {
    if (marks[row][column] === OPEN) found.push({ row, column, value });
  });
  paintSmallMarks(frame, look, found, frame.inks.accent);
}

/** Clear of the finger that drags, and within the visible grid. */
export function paintLength(frame: Frame, { end, length }: Drag): void {
  const { context, inks, x, y } = frame;
  const [radius, lift] = [14, Math.max(frame.cell, 34)];
  const centre = frame.centre(end);
  const place = {
    x: Math.max(centre.x - lift, x.start + radius),
    y: centre.y - lift < y.start + radius ? centre.y + lift : centre.y - lift,
  };
  context.fillStyle = inks.accent;
  context.beginPath();
  context.arc(place.x, place.y, radius, 0, 2 * Math.PI);
  context.fill();
  frame.setFont(radius, 700);
  frame.write(String(length), place, inks.paper);
}
