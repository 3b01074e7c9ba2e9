// The projector for solids. It is loaded on demand, since three.js is larger than all the rest of the studio.
import {
  AmbientLight,
  ArrowHelper,
  BufferGeometry,
  DirectionalLight,
  EdgesGeometry,
  Float32BufferAttribute,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshLambertMaterial,
  OrthographicCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { INK, mix } from "../../../drawing/scene.js";
import type { Hook, Piece } from "../../../interlock/index.js";
import { displacement, sum } from "../../../interlock/sliding.js";
import { axisOf, byAxis, DIRECTIONS, signOf, toVector, type Vector } from "../../../interlock/space.js";
import type { Size } from "../../board/canvas.js";
import { colorOf } from "../colors.js";
import { between } from "./box.js";
import { HOOK_COLOR } from "./flat-shapes.js";
import { opacityOf, type Projector, type Shot } from "./shot.js";

const TURN = Math.PI / 12;
const ZOOM = 1.2;
/** The diagonal of the box, as a share of the view. Its corners are empty, so they may lie outside. */
const FILL = 1.12;
const DEPTH_OF_FIELD = 4000;

/** Throws if there is no WebGL. */
export class SolidProjector implements Projector {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  /** Rows run down and layers away, so this turns the puzzle's axes into three's, and keeps the subject centred. */
  private readonly world = new Group();
  private readonly arrows = new Group();
  private readonly camera = new OrthographicCamera(-1, 1, 1, -1, -DEPTH_OF_FIELD, DEPTH_OF_FIELD);
  private readonly controls: OrbitControls;
  private bodies: readonly Body[] = [];
  private size?: Size;

  constructor(canvas: HTMLCanvasElement) {
    const context = canvas.getContext("webgl2", { antialias: true });
    if (!context) throw new Error("There is no WebGL.");
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.world.rotation.x = Math.PI;
    this.world.add(this.arrows);
    const light = new DirectionalLight(0xffffff, 1.9);
    light.position.set(-0.5, 1, 0.9);
    this.camera.position.set(5, 4.5, 8);
    this.camera.add(light, light.target);
    this.scene.add(this.world, this.camera, new AmbientLight(0xffffff, 1.5));
    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, { enablePan: false, minZoom: 0.3, maxZoom: 8 });
    this.controls.addEventListener("change", () => this.render());
    canvas.onkeydown = (event) => this.press(event);
  }

  cast(pieces: readonly Piece[], colors: readonly number[]): void {
    for (const body of this.bodies) body.removeFromParent().dispose();
    this.bodies = pieces.map((piece, index) => new Body(piece, colorOf(colors[index])));
    for (const body of this.bodies) this.world.add(body);
  }

  show({ offsets, strengths, box: { low, high }, hooks = [] }: Shot, size: Size): void {
    this.bodies.forEach((body, piece) => {
      body.place(offsets[piece], opacityOf(strengths[piece]));
    });
    this.arrows.clear();
    for (const hook of hooks) this.arrows.add(arrowOf(hook));
    const [x, y, z] = between(low, high, 0.5);
    this.world.position.set(-x, y, z);
    const cellsPerPixel =
      Math.hypot(...byAxis((axis) => high[axis] - low[axis])) / (FILL * Math.min(size.width, size.height));
    const [across, up] = [(cellsPerPixel * size.width) / 2, (cellsPerPixel * size.height) / 2];
    Object.assign(this.camera, { left: -across, right: across, top: up, bottom: -up }).updateProjectionMatrix();
    if (size !== this.size) this.renderer.setDrawingBufferSize(size.width, size.height, devicePixelRatio);
    this.size = size;
    this.render();
  }

  dispose(): void {
    this.controls.dispose();
    this.cast([], []);
    this.renderer.dispose();
    // A browser allows only a few contexts at a time.
    this.renderer.forceContextLoss();
  }

  private render(): void {
    this.renderer.render(this.scene, this.camera);
  }

  private press(event: KeyboardEvent): void {
    const { controls } = this;
    const actions: Record<string, () => void> = {
      ArrowLeft: () => controls.rotateLeft(-TURN),
      ArrowRight: () => controls.rotateLeft(TURN),
      ArrowUp: () => controls.rotateUp(-TURN),
      ArrowDown: () => controls.rotateUp(TURN),
      "+": () => controls.dollyOut(ZOOM),
      "=": () => controls.dollyOut(ZOOM),
      "-": () => controls.dollyIn(ZOOM),
      0: () => controls.reset(),
    };
    if (!actions[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    actions[event.key]();
  }
}

class Body extends Group {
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

/** Two triangles for each face of a cube that no other cube of the piece covers. */
function surfaceOf({ cells }: Piece): BufferGeometry {
  const points = cells.map(toVector);
  const filled = new Set(points.map(String));
  const corners: number[] = [];
  for (const direction of DIRECTIONS) {
    const [axis, sign] = [axisOf(direction), signOf(direction)];
    const square = [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 0],
      [1, 1],
      [0, 1],
    ].map((place) => byAxis((along) => (along === axis ? Number(sign > 0) : place[(along - axis + 2) % 3])));
    if (sign < 0) square.reverse();
    for (const point of points) {
      if (!filled.has(String(sum(point, displacement(direction, 1)))))
        corners.push(...square.flatMap((corner) => sum(point, corner)));
    }
  }
  const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(corners, 3));
  geometry.computeVertexNormals();
  return geometry;
}

/** It shows through the pieces, since a hook is mostly inside. */
function arrowOf({ from, to, direction }: Hook): ArrowHelper {
  const [start, end] = [from, to].map((cell) => new Vector3(...toVector(cell)).addScalar(0.5));
  const arrow = new ArrowHelper(
    new Vector3(...displacement(direction, 1)),
    start,
    start.distanceTo(end),
    HOOK_COLOR,
    0.5,
    0.4,
  );
  for (const part of [arrow.line, arrow.cone]) Object.assign(part.material, { depthTest: false, transparent: true });
  arrow.renderOrder = 2;
  return arrow;
}
