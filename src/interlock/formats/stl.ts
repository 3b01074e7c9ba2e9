// Binary STL: a header, a count, and for each triangle its normal and its corners.
import type { PlacedModel } from "../mesh/plate.js";
import { byAxis, sum, type Vector } from "../space.js";

const HEADER_BYTES = 80;
const COUNT_BYTES = 4;
const TRIANGLE_BYTES = 50;

export function writeStl(models: readonly PlacedModel[]): Uint8Array {
  const count = models.reduce((total, { mesh }) => total + mesh.triangles.length, 0);
  const bytes = new Uint8Array(HEADER_BYTES + COUNT_BYTES + count * TRIANGLE_BYTES);
  // Not the title: a header that starts with "solid" passes for the text form.
  bytes.set(new TextEncoder().encode("Gridwright Interlock, in millimetres"));
  const view = new DataView(bytes.buffer);
  view.setUint32(HEADER_BYTES, count, true);
  let start = HEADER_BYTES + COUNT_BYTES;
  for (const { mesh, position } of models) {
    for (const triangle of mesh.triangles) {
      const corners = triangle.map((vertex) => sum(mesh.vertices[vertex], position));
      for (const [at, vector] of [normalOf(corners), ...corners].entries()) {
        for (let axis = 0; axis < 3; axis++) view.setFloat32(start + 4 * (3 * at + axis), vector[axis], true);
      }
      start += TRIANGLE_BYTES;
    }
  }
  return bytes;
}

/** Every triangle looks along an axis, so the signs of a cross product have length 1. */
function normalOf([first, ...others]: readonly Vector[]): Vector {
  const [one, other] = others.map((corner) => byAxis((axis) => corner[axis] - first[axis]));
  return byAxis((axis) => {
    const [next, last] = [(axis + 1) % 3, (axis + 2) % 3];
    return Math.sign(one[next] * other[last] - one[last] * other[next]);
  });
}
