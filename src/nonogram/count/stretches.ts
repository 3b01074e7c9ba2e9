// From a puzzle's lines to the stretches of their open cells.
import { BACKGROUND, blockLength, blockSymbol, type Clue, type Puzzle } from "../puzzle.js";
import { DEAD_END, type Diagrams, END, type Node, type Stretch, UNSET } from "./diagrams.js";

const NO_STATE = -1;

/** A stretch for each line with open cells. `colors` is by cell, and a colour is a place in `symbols`. */
export function stretchesOf(
  puzzle: Puzzle,
  symbols: readonly string[],
  colors: Uint8Array,
  diagrams: Diagrams,
): Stretch[] {
  const { rows, columns } = puzzle;
  const lines = [
    ...rows.map((clue, row) => ({ clue, cells: columns.map((_, column) => row * columns.length + column) })),
    ...columns.map((clue, column) => ({ clue, cells: rows.map((_, row) => row * columns.length + column) })),
  ];
  return lines.flatMap(({ clue, cells }) => {
    const open = cells.filter((cell) => colors[cell] === UNSET);
    if (open.length === 0) return [];
    const known = cells.map((cell) => colors[cell]);
    return { node: diagramOf(packed(clue, symbols), known, symbols.length, diagrams), cells: open };
  });
}

/** The colours of a clue's cells when it is packed tight, and the places in those at which blanks may be added. */
function packed(clue: Clue, symbols: readonly string[]): { cells: number[]; joints: Set<number> } {
  const cells: number[] = [];
  const joints = new Set<number>();
  for (const block of clue) {
    const color = symbols.indexOf(blockSymbol(block));
    if (cells.at(-1) === color) cells.push(symbols.indexOf(BACKGROUND));
    joints.add(cells.length);
    cells.push(...Array<number>(blockLength(block)).fill(color));
  }
  return { cells, joints: joints.add(cells.length) };
}

/** A state is how many cells of the packed clue lie before a position. It takes no recursion, since lines can be long. */
function diagramOf(
  { cells, joints }: ReturnType<typeof packed>,
  known: readonly number[],
  colorCount: number,
  diagrams: Diagrams,
): Node {
  const colors = [...Array(colorCount).keys()];
  const after = (state: number, color: number): number =>
    color === cells[state] ? state + 1 : color === 0 && joints.has(state) ? state : NO_STATE;
  const statesAt = [new Set([0])];
  known.forEach((color, position) => {
    const leastThatFits = Math.max(cells.length - (known.length - position - 1), 0);
    const next = new Set<number>();
    for (const state of statesAt[position]) {
      for (const tried of color === UNSET ? colors : [color]) {
        if (after(state, tried) >= leastThatFits) next.add(after(state, tried));
      }
    }
    statesAt.push(next);
  });
  let nodes = new Map([[cells.length, END]]);
  for (let position = known.length - 1; position >= 0; position--) {
    const [later, color] = [nodes, known[position]];
    nodes = new Map();
    for (const state of statesAt[position]) {
      const edge = (tried: number): Node => later.get(after(state, tried)) ?? DEAD_END;
      nodes.set(state, color === UNSET ? diagrams.nodeWith(colors.map(edge)) : edge(color));
    }
  }
  return nodes.get(0) ?? DEAD_END;
}
