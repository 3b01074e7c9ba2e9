// Seeded pictures that are hard in the ways that drawn ones are: thin outlines, hatching and speckle.
import { blobs as patches } from "../../src/nonogram/create/blobs.js";

/** Curved strokes and a few patches, on a blank ground, until about `fill` of it is covered. */
export function sketch(random, width, height, fill, symbols = "#") {
  const cells = Array.from({ length: height }, () => Array(width).fill("."));
  let covered = 0;
  const paint = (x, y, symbol) => {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    if (cells[row]?.[column] === undefined) return;
    if (cells[row][column] === ".") covered++;
    cells[row][column] = symbol;
  };
  while (covered < fill * width * height) {
    const symbol = random.pick(symbols);
    let [x, y] = [random.below(width), random.below(height)];
    if (random.below(5) === 0) {
      const radius = 2 + random.below(Math.max(2, width >> 3));
      const density = random.pick([1, 1, 0.5]);
      for (let dy = -radius; dy <= radius; dy++) {
        for (let dx = -radius; dx <= radius; dx++) {
          if (dx * dx + dy * dy < radius * radius && random.fraction() < density) paint(x + dx, y + dy, symbol);
        }
      }
      continue;
    }
    let heading = 2 * Math.PI * random.fraction();
    const bend = (random.fraction() - 0.5) * 0.2;
    for (let steps = 10 + random.below(width + height); steps > 0; steps--, heading += bend) {
      paint(x, y, symbol);
      x += Math.cos(heading);
      y += Math.sin(heading);
    }
  }
  return cells.map((row) => row.join(""));
}

/** A black square with round holes. It is so full that line logic nearly always solves it, whatever its size. */
export function blobs(random, side) {
  const cells = Array.from({ length: side }, () => Array(side).fill("#"));
  for (let holes = (side * side) / 500; holes > 0; holes--) {
    const [x, y, radius] = [random.below(side), random.below(side), 2 + random.below(6)];
    for (let row = Math.max(y - radius, 0); row < Math.min(y + radius, side); row++) {
      for (let column = Math.max(x - radius, 0); column < Math.min(x + radius, side); column++) {
        if (Math.hypot(column - x, row - y) < radius) cells[row][column] = ".";
      }
    }
  }
  return cells.map((row) => row.join(""));
}

/** Large patches, with thin strokes over them and cut out of them. */
export function drawing(random, width, height) {
  const look = { fill: 0.3 + 0.25 * random.fraction(), radius: 2 + 3 * random.fraction() };
  const { picture } = patches(width, height, look, ["#"], random);
  const strokes = sketch(random, width, height, 0.02 + 0.1 * random.fraction());
  return picture.map((text, row) =>
    text.replace(/./g, (symbol, column) => (symbol === strokes[row][column] ? "." : "#")),
  );
}

/** Keeps each filled cell that has a blank neighbour, in black. A setter's first sketch looks like this. */
export function outlineOf(picture) {
  const isBlank = (row, column) => (picture[row]?.[column] ?? ".") === ".";
  const isEdge = (row, column) => [-1, 1].some((step) => isBlank(row + step, column) || isBlank(row, column + step));
  return picture.map((text, row) => text.replace(/[^.]/g, (_, column) => (isEdge(row, column) ? "#" : ".")));
}
