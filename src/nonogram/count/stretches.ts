// From a puzzle's lines to the stretches of their open cells.
import { BACKGROUND, blockLength, blockSymbol, type Clue, type Puzzle } from "../puzzle.js";
import { DEAD_END, type Diagrams, END, type Node, type Stretch, UNSET } from "./diagrams.js";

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

function diagramOf(
  clue: ReturnType<typeof packed>,
  known: readonly number[],
  colors: number,
  diagrams: Diagrams,
): Node {
  const nodes = new Map<number, Node>();
  // `matched` is how many cells of the packed clue lie before the position.
  const nodeAt = (position: number, matched: number): Node => {
    if (clue.cells.length - matched > known.length - position) return DEAD_END;
    if (position === known.length) return END;
    const after = (color: number): Node => {
      if (color === clue.cells[matched]) return nodeAt(position + 1, matched + 1);
      return color === 0 && clue.joints.has(matched) ? nodeAt(position + 1, matched) : DEAD_END;
    };
    if (known[position] !== UNSET) return after(known[position]);
    const key = position * (known.length + 1) + matched;
    const node = nodes.get(key) ?? diagrams.nodeWith(Array.from({ length: colors }, (_, color) => after(color)));
    nodes.set(key, node);
    return node;
  };
  return nodeAt(0, 0);
}
