import { allocate, intsUpTo } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import { BACKGROUND, blockLength, blockSymbol, type Clue, clueSymbols, type Puzzle } from "../puzzle.js";

/**
 * A puzzle as the solver sees it: lines, each a clue and a list of cells, in flat arrays. Colours are numbers, with
 * 0 for the background. A "place" is a cell as one line sees it. A block's "offset" is how far it stands from where
 * it would if all blocks were packed against the line's start.
 */
export class Lines {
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
  readonly firstCell: Int32Array;
  /** From one of its cells to the next. */
  readonly stride: Int32Array;
  /** The other line through its first cell. Those through the next cells follow in order. */
  readonly firstCrossing: Int32Array;
  /** Its position along each of those lines. */
  readonly crossesAt: Int32Array;

  // By block.
  readonly length: Int32Array;
  readonly color: Int32Array;
  readonly packedStart: Int32Array;
  /** 1 if the next block has the same colour and must keep its distance, else 0. */
  readonly gapAfter: Int32Array;

  // Line logic does without the table by place, so it is made on first use.
  private readonly budget: Budget;
  private cells: Int32Array | undefined = undefined;

  constructor(puzzle: Puzzle, budget: Budget) {
    const clues = puzzle.rows.concat(puzzle.columns);
    const height = puzzle.rows.length;
    const width = puzzle.columns.length;
    let blockCount = 0;
    this.mostBlocks = 0;
    for (let line = 0; line < clues.length; line++) {
      blockCount += clues[line].length;
      this.mostBlocks = Math.max(this.mostBlocks, clues[line].length);
    }
    this.budget = budget;
    this.symbols = [BACKGROUND].concat(clueSymbols(puzzle));
    this.cellCount = width * height;
    this.lineCount = clues.length;
    this.longest = Math.max(width, height);
    const ints = intsUpTo(7 * clues.length + 2 + 4 * blockCount, budget);
    this.firstPlace = ints(clues.length + 1);
    this.firstBlock = ints(clues.length + 1);
    this.slack = ints(clues.length);
    this.firstCell = ints(clues.length);
    this.stride = ints(clues.length);
    this.firstCrossing = ints(clues.length);
    this.crossesAt = ints(clues.length);
    this.length = ints(blockCount);
    this.color = ints(blockCount);
    this.packedStart = ints(blockCount);
    this.gapAfter = ints(blockCount);
    for (let line = 0; line < clues.length; line++) {
      this.layLine(line, width, height);
      this.addClue(line, clues[line]);
      budget.spend(clues[line].length);
    }
  }

  /** By place. */
  get cellAt(): Int32Array {
    if (this.cells) return this.cells;
    this.cells = allocate(this.budget, Int32Array, 2 * this.cellCount);
    for (let line = 0, place = 0; line < this.lineCount; line++) {
      for (let cell = this.firstCell[line]; place < this.firstPlace[line + 1]; cell += this.stride[line])
        this.cells[place++] = cell;
    }
    return this.cells;
  }

  private layLine(line: number, width: number, height: number): void {
    const isRow = line < height;
    this.firstPlace[line + 1] = this.firstPlace[line] + (isRow ? width : height);
    this.firstCell[line] = isRow ? line * width : line - height;
    this.stride[line] = isRow ? 1 : width;
    this.firstCrossing[line] = isRow ? height : 0;
    this.crossesAt[line] = isRow ? line : line - height;
  }

  private addClue(line: number, clue: Clue): void {
    const { length, color } = this;
    const first = this.firstBlock[line];
    let packed = 0;
    for (let at = 0, block = first; at < clue.length; at++, block++) {
      length[block] = blockLength(clue[at]);
      color[block] = this.symbols.indexOf(blockSymbol(clue[at]));
      if (at > 0 && color[block] === color[block - 1]) {
        this.gapAfter[block - 1] = 1;
        packed++;
      }
      this.packedStart[block] = packed;
      packed += length[block];
    }
    this.firstBlock[line + 1] = first + clue.length;
    this.slack[line] = lineLength(this, line) - packed;
  }
}

/** Rows and then columns, over cells in reading order. Assumes that every clue fits its line. */
export function linesOf(puzzle: Puzzle, budget: Budget): Lines {
  return new Lines(puzzle, budget);
}

export function lineLength(lines: Lines, line: number): number {
  return lines.firstPlace[line + 1] - lines.firstPlace[line];
}
