// One changed cell hardly matters in a large box. So a large puzzle is designed small, and then enlarged.
import { byAxis, type Vector, volumeOf } from "../space.js";

const LONGEST_SIDE = { flat: 16, solid: 8 };
const FEWEST_CELLS_A_PIECE = 24;

export function designSize(size: Vector, pieces: number): Vector {
  for (let longest = size[2] === 1 ? LONGEST_SIDE.flat : LONGEST_SIDE.solid; ; longest *= 2) {
    const small = byAxis((axis) => Math.floor(size[axis] / Math.ceil(size[axis] / longest)));
    if (volumeOf(small) >= Math.min(FEWEST_CELLS_A_PIECE * pieces, volumeOf(size))) return small;
  }
}

/** Slices are thickened alike, so that what fitted through a gap still does. The last takes up what is left over. */
export function enlarged(cells: Int16Array, from: Vector, to: Vector): Int16Array {
  const [columns, rows, layers] = to.map((length, axis) =>
    Int32Array.from({ length }, (_, at) => Math.min(Math.floor(at / Math.floor(length / from[axis])), from[axis] - 1)),
  );
  const large = new Int16Array(volumeOf(to));
  let cell = 0;
  for (const layer of layers) {
    for (const row of rows)
      for (const column of columns) large[cell++] = cells[(layer * from[1] + row) * from[0] + column];
  }
  return large;
}
