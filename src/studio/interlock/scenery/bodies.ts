// Pieces and arrows as three.js objects, in the puzzle's own axes.
import {
  BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  EdgesGeometry,
  Float32BufferAttribute,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Vector3,
} from "three";
import { INK, mix } from "../../../drawing/scene.js";
import type { Direction, Piece } from "../../../interlock/index.js";
import { displacement, meshOf, toVector, type Vector } from "../../../interlock/internal.js";

const HEAD = 0.32;
/** Both point up, and have their base at the origin. */
const [SHAFT, TIP] = [
  new CylinderGeometry(0.05, 0.05, 1, 12).translate(0, 0.5, 0),
  new ConeGeometry(0.16, HEAD, 16).translate(0, HEAD / 2, 0),
];
const arrowMaterials = new Map<string, MeshBasicMaterial>();

export class Body extends Group {
  private readonly faces: Mesh<BufferGeometry, MeshLambertMaterial>;
  private readonly edges: LineSegments<BufferGeometry, LineBasicMaterial>;

  constructor(piece: Piece, color: string) {
    super();
    const surface = surfaceOf(piece);
    // The faces are set back a little, so that the edges lie on top of them.
    this.faces = new Mesh(
      surface,
      new MeshLambertMaterial({
        color,
        transparent: true,
        polygonOffset: true,
        polygonOffsetFactor: 1,
        polygonOffsetUnits: 1,
      }),
    );
    this.edges = new LineSegments(
      new EdgesGeometry(surface),
      new LineBasicMaterial({ color: mix(color, INK, 0.65), transparent: true }),
    );
    this.add(this.faces, this.edges);
  }

  place(offset: Vector, opacity: number): void {
    const isSolid = opacity > 0.9;
    this.position.set(...offset);
    Object.assign(this.faces.material, { opacity, depthWrite: isSolid });
    this.edges.material.opacity = Math.min(1, 2 * opacity);
    // What is faint goes over what is solid.
    this.renderOrder = isSolid ? 0 : 1;
  }

  override dispose(): void {
    super.dispose();
    for (const { geometry, material } of [this.faces, this.edges])
      for (const part of [geometry, material]) part.dispose();
  }
}

/** No vertex is shared, so that each face is shaded flat. */
function surfaceOf({ cells }: Piece): BufferGeometry {
  const { vertices, triangles } = meshOf(cells.map(toVector));
  const corners = triangles.flat().flatMap((vertex) => vertices[vertex]);
  const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(corners, 3));
  geometry.computeVertexNormals();
  return geometry;
}

/** It shows through the pieces. Arrows share their parts, so there is nothing to dispose of. */
export function arrowOf(start: Vector, direction: Direction, length: number, color: string, thickness = 1): Group {
  const material = arrowMaterials.get(color) ?? new MeshBasicMaterial({ color, depthTest: false, transparent: true });
  arrowMaterials.set(color, material);
  const [shaft, tip] = [new Mesh(SHAFT, material), new Mesh(TIP, material)];
  shaft.scale.set(thickness, length - thickness * HEAD, thickness);
  tip.scale.setScalar(thickness);
  tip.position.y = length - thickness * HEAD;
  const arrow = new Group().add(shaft, tip);
  arrow.position.set(...start);
  arrow.quaternion.setFromUnitVectors(new Vector3(0, 1, 0), new Vector3(...displacement(direction, 1)));
  arrow.renderOrder = 2;
  return arrow;
}
