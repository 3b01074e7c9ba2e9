// The most paths that share no diamond and each join an odd row to an odd column, one path to a line. That is a
// maximum flow with unit capacities, found by Dinic's method: label lines by distance, push along shortest paths
// until none is left, and label again.
import { allocate } from "../core/arrays.js";
import type { BoardGraph } from "./graph.js";

const UNREACHED = -1;

export class OddLinePaths {
  private readonly graph: BoardGraph;
  /** By diamond: 1 if a path crosses it from row to column, -1 if the other way. */
  private readonly flow: Int8Array;
  /** By line: 1 for an odd line that has no path yet. */
  private readonly isFree: Uint8Array;
  private readonly distance: Int32Array;
  private readonly nextSlot: Int32Array;
  /** The queue of the labelling, and then the diamonds of the path being pushed. */
  private readonly scratch: Int32Array;

  constructor(graph: BoardGraph) {
    const { budget, lineCount } = graph;
    this.graph = graph;
    this.flow = allocate(budget, Int8Array, graph.diamondCount);
    this.isFree = allocate(budget, Uint8Array, lineCount);
    this.distance = allocate(budget, Int32Array, lineCount);
    this.nextSlot = allocate(budget, Int32Array, lineCount + 1);
    this.scratch = allocate(budget, Int32Array, lineCount);
    for (let line = 0; line < lineCount; line++) this.isFree[line] = graph.isOdd(line) ? 1 : 0;
    while (this.labelDistances()) {
      this.nextSlot.set(graph.firstSlot);
      for (let row = 0; row < graph.height; row++) if (this.isFree[row]) this.pushPath(row);
    }
  }

  /** The lines that a further path could still reach. All that leads out of them is used up. */
  cut(): number[] {
    return this.graph.linesWhere((line) => this.distance[line] !== UNREACHED);
  }

  /** Takes the paths out of the graph, and returns each as a route from the column's end. */
  takePaths(): number[][] {
    const { graph, flow, nextSlot } = this;
    const rowsWithPath = graph.linesWhere((line) => graph.isRow(line) && graph.isOdd(line) && !this.isFree[line]);
    const awaitsPath = this.isFree.map((isFree, line) => Number(!graph.isRow(line) && graph.isOdd(line) && !isFree));
    nextSlot.set(graph.firstSlot);
    return rowsWithPath.map((row) => {
      const route = [row];
      let line = row;
      while (!awaitsPath[line]) {
        while (flow[graph.slots[nextSlot[line]]] !== this.directionFrom(line)) nextSlot[line]++;
        const diamond = graph.slots[nextSlot[line]++];
        graph.take(diamond);
        line = graph.across(diamond, line);
        route.push(line);
      }
      awaitsPath[line] = 0;
      return route.reverse();
    });
  }

  private directionFrom(line: number): number {
    return this.graph.isRow(line) ? 1 : -1;
  }

  /** Returns whether a free column can be reached. */
  private labelDistances(): boolean {
    const { graph, flow, isFree, distance, scratch: queue } = this;
    let size = 0;
    let reachesColumn = false;
    distance.fill(UNREACHED);
    for (let row = 0; row < graph.height; row++) {
      if (!isFree[row]) continue;
      distance[row] = 0;
      queue[size++] = row;
    }
    for (let at = 0; at < size; at++) {
      const line = queue[at];
      for (let slot = graph.firstSlot[line]; slot < graph.firstSlot[line + 1]; slot++) {
        const other = graph.across(graph.slots[slot], line);
        if (distance[other] !== UNREACHED || flow[graph.slots[slot]] === this.directionFrom(line)) continue;
        distance[other] = distance[line] + 1;
        queue[size++] = other;
        reachesColumn ||= isFree[other] === 1;
      }
      graph.budget.spend(1 + graph.firstSlot[line + 1] - graph.firstSlot[line]);
    }
    return reachesColumn;
  }

  private pushPath(row: number): void {
    const { graph, flow, isFree, distance, nextSlot, scratch: path } = this;
    let line = row;
    let length = 0;
    while (length === 0 || !isFree[line]) {
      graph.budget.spend(1);
      if (nextSlot[line] === graph.firstSlot[line + 1]) {
        if (length === 0) return;
        line = graph.across(path[--length], line);
        nextSlot[line]++;
        continue;
      }
      const diamond = graph.slots[nextSlot[line]];
      const other = graph.across(diamond, line);
      if (distance[other] === distance[line] + 1 && flow[diamond] !== this.directionFrom(line)) {
        path[length++] = diamond;
        line = other;
      } else {
        nextSlot[line]++;
      }
    }
    isFree[row] = isFree[line] = 0;
    for (let at = 0; at < length; at++) flow[path[at]] += at % 2 === 0 ? 1 : -1;
  }
}
