import { BASELINE_DROP, type Shape } from "../../drawing/scene.js";

const ALIGNMENTS = { start: "left", middle: "center", end: "right" } as const;

/** The canvas back end for scenes. */
export function paintShapes(context: CanvasRenderingContext2D, shapes: readonly Shape[]): void {
  for (const shape of shapes) {
    context.save();
    if (shape.kind === "group") {
      context.transform(shape.scale, 0, 0, shape.scale, shape.x, shape.y);
      paintShapes(context, shape.shapes);
    } else if (shape.kind === "text") {
      Object.assign(context, {
        font: `600 ${shape.size}px system-ui, sans-serif`,
        fillStyle: shape.fill,
        textAlign: ALIGNMENTS[shape.anchor],
        textBaseline: "alphabetic",
      });
      context.fillText(shape.text, shape.x, shape.y + BASELINE_DROP * shape.size);
    } else {
      const path = new Path2D(shape.path);
      Object.assign(context, {
        fillStyle: shape.fill,
        strokeStyle: shape.stroke,
        lineWidth: shape.strokeWidth ?? 1,
        lineJoin: "round",
      });
      if (shape.fill) context.fill(path);
      if (shape.stroke) context.stroke(path);
    }
    context.restore();
  }
}
