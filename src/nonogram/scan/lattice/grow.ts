// Grows a seed by a whole line at a time. Each line is foreseen from those before it and then bent onto what the image
// shows, so the mesh follows a curved page, and carries on where filled cells hide most of a line.
import type { Budget } from "../../../core/budget.js";
import { mean, quantile, range } from "../../../core/numbers.js";
import type { Point } from "../../../drawing/scene.js";
import { difference, type Mesh, meanPoint, moved, scaled, transposed, turned } from "./geometry.js";
import type { Plane } from "./planes.js";
import { edgesAcross, offsetsOf, REACH, STEPS_A_CELL, strengthAt, votesOf } from "./probe.js";

/** Where lines are looked for. */
export interface View {
  readonly plane: Plane;
  /** The weakest edge that counts as a line. */
  readonly faintest: number;
  readonly budget: Budget;
}

interface Extension {
  readonly line: readonly Point[];
  /** The share of the new line that shows. */
  readonly shown: number;
  /** The share of the lines that lead to it which show. */
  readonly joined: number;
}

const NOISE = 2;
const ALWAYS_CLEAR = 9;
const WORK_A_PROBE = 300;
const MOST_LINES = 220;
/** A leap may cross a few lines without any sign of the grid, and more if some line leads through them. */
const [MOST_BLANK_LINES, MOST_HIDDEN_LINES] = [2, 12];
const LEAST_SHOWN = 0.3;
const LINES_FORESEEN_FROM = 3;

/** Undefined if the seed's lines do not show. */
export function grown(seed: Mesh, plane: Plane, budget: Budget): { mesh: Mesh; view: View } | undefined {
  const keen = { plane, faintest: NOISE, budget };
  let mesh = refined(seed, keen);
  const probes = [mesh, transposed(mesh)].flatMap((lines) =>
    lines.flatMap((line, y) => edgesAlong(line, stepsAt(lines, y), keen)),
  );
  const betweenLines = probes.map((edges) => Math.max(strengthAt(edges, -REACH - 1), strengthAt(edges, REACH + 1)));
  const noise = Math.max(NOISE, 2.5 * quantile(betweenLines, 0.5));
  const clear = probes.map((edges) => strengthAt(edges)).filter((strength) => strength > noise);
  if (clear.length < 0.8 * probes.length) return undefined;
  const view = { plane, faintest: Math.max(noise, Math.min(ALWAYS_CLEAR, 0.15 * quantile(clear, 0.25))), budget };

  // Hidden lines are leapt over only when no side can grow without that.
  for (let idleSides = 0, turns = 0; idleSides < 8 || turns % 4 !== 0; turns++) {
    const longer = mesh.length < MOST_LINES && extended(mesh, view, idleSides >= 4);
    idleSides = longer ? 0 : idleSides + 1;
    mesh = turned(longer || mesh);
  }
  return { mesh: refined(mesh, view), view };
}

/** With this many more lines on each side, which follow what lines there are. */
export function padded(mesh: Mesh, view: View, lines: number): Mesh {
  return range(0, 4 * lines).reduce((smaller) => turned([...smaller, nextLine(smaller, view).line]), mesh);
}

/** For each of the mesh's rows of crossings, how strongly it shows along each cell. */
export function strengthsOf(mesh: Mesh, view: View): number[][] {
  return mesh.map((line, y) => edgesAlong(line, stepsAt(mesh, y), view).map((edges) => strengthAt(edges)));
}

function extended(mesh: Mesh, view: View, mayLeap: boolean, hidden = 0): Mesh | undefined {
  const { line, shown, joined } = nextLine(mesh, view);
  const longer = [...mesh, line];
  if (shown >= LEAST_SHOWN && shown + joined >= 0.6) return longer;
  const goesOn = mayLeap && hidden < (joined > 0 ? MOST_HIDDEN_LINES : MOST_BLANK_LINES);
  return goesOn ? extended(longer, view, true, hidden + 1) : undefined;
}

/** The line below the mesh's last. */
function nextLine(mesh: Mesh, view: View): Extension {
  const last = mesh[mesh.length - 1];
  const span = Math.min(LINES_FORESEEN_FROM, mesh.length - 1);
  const strides = last.map((point, x) => difference(point, mesh[mesh.length - 1 - span][x]));
  const steps = strides.map((_, x) => scaled(meanPoint(strides.slice(Math.max(0, x - 2), x + 3)), 1 / span));
  const foreseen = last.map((point, x) => moved(point, steps[x]));
  const { line, shown } = snapped(foreseen, steps, view);

  const sideways = last.map((_, x) => difference(last[Math.max(1, x)], last[Math.max(1, x) - 1]));
  const edges = last.map((point, x) => edgesAcross(view.plane, point, line[x], sideways[x]));
  view.budget.spend(WORK_A_PROBE * last.length);
  const offsets = offsetsOf(votesFor(edges, view), 2, 0.02);
  const joined = shareShown(edges, offsets, view);
  if (joined < LEAST_SHOWN) return { line, shown, joined };
  return { line: line.map((point, x) => moved(point, sideways[x], offsets[x] / STEPS_A_CELL)), shown, joined };
}

/** Bends a line onto the one that the image shows near it, if there is one. `steps` lead to the next line. */
function snapped(line: readonly Point[], steps: readonly Point[], view: View): Omit<Extension, "joined"> {
  const edges = edgesAlong(line, steps, view);
  // A page bends more from cell to cell if the cells are few.
  const neighbors = Math.min(4, Math.ceil(edges.length / 6));
  const offsets = offsetsOf(votesFor(edges, view), neighbors, 0.005);
  const shown = shareShown(edges, offsets, view);
  if (shown < LEAST_SHOWN) return { line, shown };
  const offsetAt = (x: number): number => mean(offsets.slice(Math.max(0, x - 1), x + 1));
  return { line: line.map((point, x) => moved(point, steps[x], offsetAt(x) / STEPS_A_CELL)), shown };
}

function refined(mesh: Mesh, view: View): Mesh {
  const bent = (lines: Mesh): Mesh => transposed(lines.map((line, y) => snapped(line, stepsAt(lines, y), view).line));
  return bent(bent(mesh));
}

function stepsAt(mesh: Mesh, y: number): Point[] {
  const lower = Math.max(1, y);
  return mesh[lower].map((point, x) => difference(point, mesh[lower - 1][x]));
}

function edgesAlong(line: readonly Point[], steps: readonly Point[], { plane, budget }: View): number[][] {
  budget.spend(WORK_A_PROBE * line.length);
  return line.slice(1).map((point, x) => edgesAcross(plane, line[x], point, steps[x]));
}

function votesFor(edges: readonly number[][], { faintest }: View): number[][] {
  return edges.map((probe) => votesOf(probe, faintest));
}

function shareShown(edges: readonly number[][], offsets: readonly number[], { faintest }: View): number {
  return mean(edges.map((probe, x) => Number(strengthAt(probe, offsets[x]) > faintest)));
}
