// Puzzles solved against time: a curve that lies higher, or further left, is better.
import {
  accent,
  coordinates,
  FAINT_INK,
  linePath,
  type Point,
  path,
  type Shape,
  text,
} from "../../src/drawing/scene.js";
import { toSvg } from "../../src/drawing/svg.js";

const [LEFT, TOP, WIDTH, HEIGHT] = [50, 34, 400, 200];

/** Each curve has the milliseconds of each puzzle that it solved. */
export function plot(
  title: string,
  total: number,
  curves: readonly { name: string; times: readonly number[] }[],
): string {
  const decades = Math.ceil(Math.log10(Math.max(10, ...curves.flatMap(({ times }) => times))));
  const at = (ms: number, solved: number): Point => [
    LEFT + (WIDTH * Math.log10(Math.max(ms, 1))) / decades,
    TOP + HEIGHT * (1 - solved / total),
  ];
  const shapes: Shape[] = [
    text(title, [LEFT, 14], 11, { anchor: "start" }),
    text("Time allowed for each puzzle", [LEFT + WIDTH / 2, TOP + HEIGHT + 28], 9),
  ];
  for (let decade = 0; decade <= decades; decade++) {
    const [x, y] = at(10 ** decade, 0);
    shapes.push(path(linePath([x, TOP], [x, y]), { stroke: FAINT_INK, strokeWidth: 0.5 }));
    shapes.push(text(decade < 3 ? `${10 ** decade} ms` : `${10 ** (decade - 3)} s`, [x, y + 11], 8));
  }
  for (let quarter = 0; quarter <= 4; quarter++) {
    const [x, y] = at(1, (total * quarter) / 4);
    shapes.push(path(linePath([x, y], [x + WIDTH, y]), { stroke: FAINT_INK, strokeWidth: 0.5 }));
    shapes.push(text(String(Math.round((total * quarter) / 4)), [x - 6, y], 8, { anchor: "end" }));
  }
  curves.forEach(({ name, times }, index) => {
    const sorted = times.toSorted((a, b) => a - b);
    const steps = sorted.flatMap((ms, solved) => [at(ms, solved), at(ms, solved + 1)]);
    const paint = { stroke: accent(index), strokeWidth: 1.75 };
    const [x, y] = [LEFT + WIDTH - 110, TOP + HEIGHT - 14 * (curves.length - index)];
    shapes.push(path(`M${[at(1, 0), ...steps, at(10 ** decades, sorted.length)].map(coordinates).join("L")}`, paint));
    shapes.push(path(linePath([x, y], [x + 18, y]), paint), text(name, [x + 24, y], 9, { anchor: "start" }));
  });
  return toSvg({ width: LEFT + WIDTH + 24, height: TOP + HEIGHT + 42, title, shapes });
}
