import { allocate } from "../core/arrays.js";
import type { BoardGraph } from "./graph.js";

/**
 * Takes diamonds along trails. All its walks together look at each slot once. A trail is noted as the lines that it
 * passes, since looking up its diamonds again would miss the cache at every step.
 */
export class Walker {
  private readonly graph: BoardGraph;
  /** By line: its slots before this one hold taken diamonds. */
  private readonly nextSlot: Int32Array;
  private readonly buffer: Int32Array;

  constructor(graph: BoardGraph) {
    this.graph = graph;
    this.nextSlot = allocate(graph.budget, Int32Array, graph.lineCount + 1);
    this.nextSlot.set(graph.firstSlot);
    this.buffer = allocate(graph.budget, Int32Array, graph.diamondCount + 1);
  }

  /** Walks from an odd line up to the first other odd line that it meets. */
  walkToOddLine(start: number): number[] {
    const route = [start];
    let line = start;
    // Arriving has taken one of a line's diamonds, so a line that was odd is now even.
    do {
      line = this.stepFrom(line);
      route.push(line);
    } while (this.graph.isOdd(line));
    return route;
  }

  /**
   * One trail through all that is connected to a line, by Hierholzer's method: walk until stuck, then back up to the
   * last line with a diamond left and walk on from there. Assumes that one exists. The next call overwrites the result.
   */
  walkEverywhere(start: number): Int32Array {
    const { buffer } = this;
    const { remaining } = this.graph;
    // The walk grows from the buffer's start, and the finished trail from its end.
    let walked = 0;
    let finished = buffer.length;
    for (let line = start; walked >= 0; ) {
      if (remaining[line] > 0) {
        buffer[walked++] = line;
        line = this.stepFrom(line);
      } else {
        buffer[--finished] = line;
        if (--walked >= 0) line = buffer[walked];
      }
    }
    return buffer.subarray(finished);
  }

  /** Takes one of a line's diamonds, and returns that diamond's other line. */
  private stepFrom(line: number): number {
    const { graph, nextSlot } = this;
    let diamond: number;
    do diamond = graph.slots[nextSlot[line]++];
    while (graph.isTaken[diamond]);
    graph.take(diamond);
    graph.budget.spend(2);
    return graph.across(diamond, line);
  }
}
