import { intsUpTo } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import { BACKGROUND, blockLength, blockSymbol, type Clue, clueSymbols, type Puzzle } from "../puzzle.js";

/** A line and a position along it share one number, with the position in these low bits. */
export const POSITION_BITS = 10;
export const POSITION_MASK = 1023;

/**
 * A puzzle as the solver sees it: lines, each a clue and a list of cells, in flat arrays. Colours are numbers, with
 * 0 for the background. A "place" is a cell as one line sees it. A block's "offset" is how far it stands from where
 * it would if all blocks were packed against the line's start.
 */
export interface Lines {
  /** By colour. */
  readonly symbols: readonly string[];
  readonly cellCount: number;
  readonly lineCount: number;
  readonly longest: number;
  readonly mostBlocks: number;

  // By line. The first two have one more entry, where the last line ends.
  readonly firstPlace: Int32Array;
  readonly firstBlock: Int32Array;
  /** The largest offset. */
  readonly slack: Int32Array;

  // By place.
  readonly cellAt: Int32Array;
  /** The line and position of the cell's other place. */
  readonly crossing: Int32Array;

  // By block.
  readonly length: Int32Array;
  readonly color: Int32Array;
  readonly packedStart: Int32Array;
  /** 1 if the next block has the same colour and must keep its distance, else 0. */
  readonly gapAfter: Int32Array;
}

/** Rows and then columns, over cells in reading order. Assumes that every clue fits its line. */
export function linesOf(puzzle: Puzzle, budget: Budget): Lines {
  const { rows, columns } = puzzle;
  const lines = emptyLines(puzzle, budget);
  crossRowsAndColumns(lines, columns.length, rows.length);
  for (let line = 0; line < lines.lineCount; line++) {
    const isRow = line < rows.length;
    const clue = isRow ? rows[line] : columns[line - rows.length];
    lines.firstPlace[line + 1] = lines.firstPlace[line] + (isRow ? columns : rows).length;
    addClue(lines, line, clue);
    budget.spend(clue.length);
  }
  return lines;
}

export function lineLength(lines: Lines, line: number): number {
  return lines.firstPlace[line + 1] - lines.firstPlace[line];
}

function emptyLines(puzzle: Puzzle, budget: Budget): Lines {
  const { rows, columns } = puzzle;
  const clues = rows.concat(columns);
  const cellCount = rows.length * columns.length;
  let blockCount = 0;
  let mostBlocks = 0;
  for (let line = 0; line < clues.length; line++) {
    blockCount += clues[line].length;
    mostBlocks = Math.max(mostBlocks, clues[line].length);
  }
  const ints = intsUpTo(3 * clues.length + 2 + 4 * cellCount + 4 * blockCount, budget);
  return {
    symbols: [BACKGROUND].concat(clueSymbols(puzzle)),
    cellCount,
    lineCount: clues.length,
    longest: Math.max(rows.length, columns.length),
    mostBlocks,
    firstPlace: ints(clues.length + 1),
    firstBlock: ints(clues.length + 1),
    slack: ints(clues.length),
    cellAt: ints(2 * cellCount),
    crossing: ints(2 * cellCount),
    length: ints(blockCount),
    color: ints(blockCount),
    packedStart: ints(blockCount),
    gapAfter: ints(blockCount),
  };
}

function crossRowsAndColumns({ cellAt, crossing, cellCount }: Lines, width: number, height: number): void {
  for (let row = 0, cell = 0; row < height; row++) {
    for (let column = 0; column < width; column++, cell++) {
      const placeInColumn = cellCount + column * height + row;
      cellAt[cell] = cellAt[placeInColumn] = cell;
      crossing[cell] = ((height + column) << POSITION_BITS) | row;
      crossing[placeInColumn] = (row << POSITION_BITS) | column;
    }
  }
}

function addClue(lines: Lines, line: number, clue: Clue): void {
  const first = lines.firstBlock[line];
  let packed = 0;
  for (let at = 0, block = first; at < clue.length; at++, block++) {
    lines.length[block] = blockLength(clue[at]);
    lines.color[block] = lines.symbols.indexOf(blockSymbol(clue[at]));
    if (at > 0 && lines.color[block] === lines.color[block - 1]) {
      lines.gapAfter[block - 1] = 1;
      packed++;
    }
    lines.packedStart[block] = packed;
    packed += lines.length[block];
  }
  lines.firstBlock[line + 1] = first + clue.length;
  lines.slack[line] = lineLength(lines, line) - packed;
}
