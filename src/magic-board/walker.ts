import { allocate } from "../core/arrays.js";
import type { BoardGraph } from "./graph.js";

/** Takes diamonds along trails. All its walks together look at each slot once. */
export class Walker {
  private readonly graph: BoardGraph;
  /** By line: its slots before this one hold taken diamonds. */
  private readonly nextSlot: Int32Array;
  private readonly buffer: Int32Array;

  constructor(graph: BoardGraph) {
    this.graph = graph;
    this.nextSlot = allocate(graph.budget, Int32Array, graph.lineCount + 1);
    this.nextSlot.set(graph.firstSlot);
    this.buffer = allocate(graph.budget, Int32Array, graph.diamondCount);
  }

  /** Walks from an odd line up to the first other odd line that it meets. */
  walkToOddLine(start: number): number[] {
    const trail: number[] = [];
    let line = start;
    // Arriving has taken one of a line's diamonds, so a line that was odd is now even.
    do {
      const diamond = this.takeFrom(line);
      trail.push(diamond);
      line = this.graph.across(diamond, line);
    } while (this.graph.isOdd(line));
    return trail;
  }

  /**
   * One trail through all that is connected to a line, by Hierholzer's method: walk until stuck, then back up to the
   * last line with a diamond left and walk on from there. Assumes that one exists. The next call overwrites the result.
   */
  walkEverywhere(start: number): Int32Array {
    const { graph, buffer } = this;
    // The walk grows from the buffer's start, and the finished trail from its end.
    let walked = 0;
    let finished = buffer.length;
    for (let line = start; walked > 0 || graph.remaining[line] > 0; ) {
      const isStuck = graph.remaining[line] === 0;
      const diamond = isStuck ? buffer[--walked] : this.takeFrom(line);
      buffer[isStuck ? --finished : walked++] = diamond;
      line = graph.across(diamond, line);
    }
    return buffer.subarray(finished);
  }

  private takeFrom(line: number): number {
    const { graph } = this;
    let slot = this.nextSlot[line];
    while (graph.isTaken[graph.slots[slot]]) slot++;
    this.nextSlot[line] = slot + 1;
    graph.take(graph.slots[slot]);
    graph.budget.spend(2);
    return graph.slots[slot];
  }
}
