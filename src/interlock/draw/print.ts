import { EMPTY } from "../puzzle.js";
import { boxAround, stridesOf, volumeOf } from "../space.js";
import type { Figure, Frame } from "./frames.js";

const LINE_LENGTH = 76;
const BETWEEN_LAYERS = "   ";

/** Gives a cell its look. The name is padded to the width of a cell. */
export type CellStyle = (paddedName: string, figure: Figure, isMoving: boolean) => string;

/** The lines of a frame. Layers stand side by side, from front to back, and wrap. */
export function printFrame({ figures, move, hooks = [] }: Frame, style: CellStyle): string[] {
  const { corner, size } = boxAround(figures.flatMap(({ points }) => points));
  const [width, height, depth] = size;
  const cellWidth = Math.max(1, ...figures.map(({ name }) => [...name].length));
  const padded = (name: string): string => " ".repeat(cellWidth - [...name].length) + name;
  const cells = Array<string>(volumeOf(size)).fill(padded(EMPTY));
  const [, rowStride, layerStride] = stridesOf(size);
  for (const figure of figures) {
    const text = style(padded(figure.name || "#"), figure, move?.pieces.includes(figure.name) ?? false);
    for (const [x, y, z] of figure.points) {
      cells[x - corner[0] + (y - corner[1]) * rowStride + (z - corner[2]) * layerStride] = text;
    }
  }
  const rowOf = (layer: number, row: number): string => {
    const start = layer * layerStride + row * rowStride;
    return cells.slice(start, start + width).join(" ");
  };
  const abreast = Math.max(1, Math.floor((LINE_LENGTH + BETWEEN_LAYERS.length) / (width * (cellWidth + 1) + 2)));
  const lines: string[] = [];
  for (let first = 0; first < depth; first += abreast) {
    const layers = Array.from({ length: Math.min(abreast, depth - first) }, (_, at) => first + at);
    if (first > 0) lines.push("");
    for (let row = 0; row < height; row++) lines.push(layers.map((layer) => rowOf(layer, row)).join(BETWEEN_LAYERS));
  }
  if (depth > 1 || figures.length > 2 || hooks.length !== 4) return lines;
  // Two flat pieces: mark the rows and columns that hook them.
  const rows = new Set(hooks.slice(0, 2).map(({ from }) => from.row - corner[1]));
  const columns = new Set(hooks.slice(2).map(({ from }) => from.column - corner[0]));
  const marks = Array.from({ length: width }, (_, column) => padded(columns.has(column) ? "^" : " "));
  return [...lines.map((line, row) => (rows.has(row) ? `${line} <` : line)), marks.join(" ").trimEnd()];
}
