// The ways to fill some open cells of a line, as a decision diagram: a layer for each cell, and from each node an edge
// for each colour that can lead to the end. Equal diagrams are one node, wherever in the grid they arise, so a number
// stands for all that a clue still demands of those cells.
import { type Budget, outOfMemory } from "../../core/budget.js";

export type Node = number;
export const DEAD_END: Node = 0;
export const END: Node = 1;
/** In place of a colour. */
export const UNSET = 255;

const BYTES_PER_NODE = 150;
const BYTES_PER_OUTCOME = 400;
/** Lines that need more are too open to be counted. */
const MOST_BYTES = 2 ** 28;
const WORK_PER_NODE = 10;

/** Cells of a line that depend on each other, and on no others of that line. */
export interface Stretch {
  readonly node: Node;
  readonly cells: readonly number[];
}

/** What is left of a diagram once some of its cells are set. Its cells are named by their layers. */
export interface Outcome {
  readonly forced: readonly (readonly [cell: number, color: number])[];
  readonly stretches: readonly Stretch[];
}

export class Diagrams {
  /** By node and colour. */
  private readonly edges: (readonly Node[])[] = [[], []];
  private readonly nodes = new Map<string, Node>();
  private readonly outcomes = new Map<string, Outcome | null>();
  private readonly budget: Budget;
  private bytes = 0;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  nodeWith(edges: readonly Node[]): Node {
    this.budget.spend(WORK_PER_NODE);
    if (edges.every((edge) => edge === DEAD_END)) return DEAD_END;
    const key = edges.join();
    let node = this.nodes.get(key);
    if (node === undefined) {
      this.reserve(BYTES_PER_NODE + 8 * edges.length);
      node = this.edges.push(edges) - 1;
      this.nodes.set(key, node);
    }
    return node;
  }

  /** `colors` is by layer. Returns null if they leave no way. */
  outcomeOf(node: Node, colors: readonly number[]): Outcome | null {
    const key = node + String.fromCharCode(32, ...colors);
    let outcome = this.outcomes.get(key);
    if (outcome === undefined) {
      this.reserve(BYTES_PER_OUTCOME + 16 * colors.length);
      const rest = this.without(node, colors);
      const open = [...colors.keys()].filter((layer) => colors[layer] === UNSET);
      outcome = rest === DEAD_END ? null : this.takenApart(rest, open);
      this.outcomes.set(key, outcome);
    }
    return outcome;
  }

  private reserve(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > MOST_BYTES) throw outOfMemory("The lines have too many ways to be counted by parts.");
    this.budget.reserve(bytes);
  }

  /** The first layers of a diagram, as many as there are colours, without those whose colour is set. */
  private without(root: Node, colors: readonly number[]): Node {
    const copies = new Map<Node, Node>();
    const copy = (node: Node, layer: number): Node => {
      if (node === DEAD_END) return DEAD_END;
      if (layer === colors.length) return END;
      if (colors[layer] !== UNSET) return copy(this.edges[node][colors[layer]], layer + 1);
      let copied = copies.get(node);
      if (copied !== undefined) return copied;
      // With `map`, a long line would take three times the stack.
      const edges = [...this.edges[node]];
      for (let color = 0; color < edges.length; color++) edges[color] = copy(edges[color], layer + 1);
      copied = this.nodeWith(edges);
      copies.set(node, copied);
      return copied;
    };
    return copy(root, 0);
  }

  /** A layer with one colour is forced. Where all ways meet in one node, what comes after is a stretch of its own. */
  private takenApart(root: Node, cells: readonly number[]): Outcome {
    const forced: [number, number][] = [];
    const stretches: Stretch[] = [];
    let [start, layer] = [root, new Set([root])];
    let [colors, open]: number[][] = [[], []];
    for (const cell of cells) {
      const [next, usable] = [new Set<Node>(), new Set<number>()];
      for (const node of layer) {
        this.edges[node].forEach((target, color) => {
          if (target === DEAD_END) return;
          next.add(target);
          usable.add(color);
        });
      }
      this.budget.spend(WORK_PER_NODE * layer.size);
      const [only] = usable;
      colors.push(usable.size === 1 ? only : UNSET);
      if (usable.size === 1) forced.push([cell, only]);
      else open.push(cell);
      layer = next;
      if (layer.size > 1) continue;
      if (open.length > 0) stretches.push({ node: this.without(start, colors), cells: open });
      [[start], colors, open] = [layer, [], []];
    }
    return { forced, stretches };
  }
}
