// The projector for solids. It is loaded on demand, since three.js is larger than all the rest of the studio.
import { AmbientLight, DirectionalLight, Group, OrthographicCamera, Scene, Vector3, WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { freshContext, type Size } from "../../../board/grid/canvas.js";
import type { Hook, Move, Piece } from "../../../interlock/index.js";
import {
  axisOf,
  byAxis,
  displacement,
  HOOK_COLOR,
  signOf,
  sum,
  toVector,
  type Vector,
} from "../../../interlock/internal.js";
import { colorOf } from "../colors.js";
import { arrowOf, Body } from "./bodies.js";
import { type Box, between, boxOf, moved, union } from "./box.js";
import { opacityOf, type Projector, type Shot } from "./shot.js";

const TURN = Math.PI / 12;
const ZOOM = 1.2;
const DEPTH_OF_FIELD = 4000;
const MOVE_COLOR = "#e5484d";
const COMPASS = { width: 120, height: 96, arm: 24 };
const AXES = { right: new Vector3(1, 0, 0), up: new Vector3(0, 1, 0), front: new Vector3(0, 0, 1) };

/** Throws if there is no WebGL. */
export class SolidProjector implements Projector {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  /** Rows run down and layers away, so this turns the puzzle's axes into three's, and keeps the subject centred. */
  private readonly world = new Group();
  private readonly arrows = new Group();
  private readonly camera = new OrthographicCamera(-1, 1, 1, -1, -DEPTH_OF_FIELD, DEPTH_OF_FIELD);
  private readonly controls: OrbitControls;
  private readonly compass?: HTMLCanvasElement;
  private figures: readonly { readonly name: string; readonly box: Box; readonly body: Body }[] = [];
  private size?: Size;

  /** One without a compass is a preview in a panel, and leaves the wheel and upward swipes to scroll that. */
  constructor(canvas: HTMLCanvasElement, compass?: HTMLCanvasElement) {
    const context = canvas.getContext("webgl2", { antialias: true });
    if (!context) throw new Error("There is no WebGL.");
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.compass = compass;
    this.world.rotation.x = Math.PI;
    this.world.add(this.arrows);
    const light = new DirectionalLight(0xffffff, 1.9);
    light.position.set(-0.5, 1, 0.9);
    this.camera.position.set(5, 4.5, 8);
    this.camera.add(light, light.target);
    this.scene.add(this.world, this.camera, new AmbientLight(0xffffff, 1.5));
    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, { enablePan: false, enableZoom: compass !== undefined, minZoom: 0.3, maxZoom: 8 });
    this.controls.addEventListener("change", () => this.render());
    if (!compass) canvas.style.touchAction = "pan-y";
  }

  cast(pieces: readonly Piece[], colors: readonly number[]): void {
    for (const { body } of this.figures) body.removeFromParent().dispose();
    this.figures = pieces.map((piece, index) => ({
      name: piece.name,
      box: boxOf(piece),
      body: new Body(piece, colorOf(colors[index])),
    }));
    for (const { body } of this.figures) this.world.add(body);
  }

  show({ offsets, strengths, box: { low, high }, move, hooks = [] }: Shot, size: Size): void {
    for (const [piece, { body }] of this.figures.entries()) body.place(offsets[piece], opacityOf(strengths[piece]));
    const diagonal = Math.hypot(...byAxis((axis) => high[axis] - low[axis]));
    this.arrows.clear();
    for (const hook of hooks) this.arrows.add(hookArrow(hook));
    if (move) this.arrows.add(this.moveArrow(move, offsets, diagonal));
    const [x, y, z] = between(low, high, 0.5);
    this.world.position.set(-x, y, z);
    const cellsPerPixel = diagonal / Math.min(size.width, size.height);
    const [across, up] = [(cellsPerPixel * size.width) / 2, (cellsPerPixel * size.height) / 2];
    Object.assign(this.camera, { left: -across, right: across, top: up, bottom: -up }).updateProjectionMatrix();
    if (size !== this.size) this.renderer.setDrawingBufferSize(size.width, size.height, devicePixelRatio);
    this.size = size;
    this.render();
  }

  press(key: string): boolean {
    const { controls } = this;
    const actions: Record<string, () => void> = {
      ArrowLeft: () => controls.rotateLeft(-TURN),
      ArrowRight: () => controls.rotateLeft(TURN),
      ArrowUp: () => controls.rotateUp(-TURN),
      ArrowDown: () => controls.rotateUp(TURN),
      "+": () => controls.dollyIn(1 / ZOOM),
      "=": () => controls.dollyIn(1 / ZOOM),
      "-": () => controls.dollyIn(ZOOM),
      0: () => controls.reset(),
    };
    actions[key]?.();
    return key in actions;
  }

  dispose(): void {
    this.controls.dispose();
    this.cast([], []);
    this.renderer.dispose();
    // A browser allows only a few contexts at a time.
    this.renderer.forceContextLoss();
  }

  /** From the middle of the side that leads. */
  private moveArrow({ pieces, direction }: Move, offsets: readonly Vector[], diagonal: number): Group {
    const { low, high } = union(
      this.figures.flatMap(({ name, box }, piece) => (pieces.includes(name) ? moved(box, offsets[piece]) : [])),
    );
    const lead = signOf(direction) > 0 ? high : low;
    const start = byAxis((axis) => (axis === axisOf(direction) ? lead[axis] : (low[axis] + high[axis]) / 2));
    return arrowOf(start, direction, diagonal / 9, MOVE_COLOR, diagonal / 9);
  }

  private render(): void {
    this.renderer.render(this.scene, this.camera);
    if (!this.compass) return;
    const context = freshContext(this.compass, COMPASS);
    const { color } = getComputedStyle(this.compass);
    Object.assign(context, { strokeStyle: color, fillStyle: color, font: "12px system-ui, sans-serif" });
    context.translate(COMPASS.width / 2, COMPASS.height / 2);
    for (const [name, axis] of Object.entries(AXES)) {
      const { x, y } = axis.clone().transformDirection(this.camera.matrixWorldInverse).multiplyScalar(COMPASS.arm);
      context.stroke(new Path2D(`M0 0L${x} ${-y}`));
      context.fillText(name, 1.8 * x, -1.5 * y);
    }
  }
}

function hookArrow({ from, to, direction }: Hook): Group {
  const [start, end] = [toVector(from), toVector(to)];
  const cells = Math.abs(end[axisOf(direction)] - start[axisOf(direction)]);
  return arrowOf(sum(sum(start, [0.5, 0.5, 0.5]), displacement(direction, 0.15)), direction, cells - 0.3, HOOK_COLOR);
}
