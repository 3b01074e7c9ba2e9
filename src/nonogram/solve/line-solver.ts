// A complete solver for one line: it finds, for each cell, exactly the colours that some placement of the clue gives
// it. It walks the blocks forwards, noting the offsets that each can reach, and then backwards, keeping those from
// which the end can be reached too. Offsets are bits, so 32 are tried at once. The common shortcut of comparing the
// leftmost and rightmost placements misses deductions, and is no faster.
import { intsUpTo } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import {
  addRuns,
  addWord,
  bitsBelow,
  highestBit,
  lowestBit,
  readWord,
  SPARE_WORDS,
  spreadDown,
  spreadUp,
  startsOfRuns,
} from "./bits.js";
import { type Lines, lineLength } from "./lines.js";

export class LineSolver {
  /** The size of a set of positions. */
  readonly setWords: number;
  /** A set for each line and colour: where that colour is not ruled out. The caller narrows these. */
  readonly allowed: Int32Array;
  /** After `solve`, a set for each colour: where some placement puts it. */
  readonly possible: Int32Array;
  /** By block: its extreme offsets when its line was last solved. Words outside them are skipped from then on. */
  readonly earliest: Int32Array;
  readonly latest: Int32Array;

  private readonly lines: Lines;
  /** By line: the blocks between those at either end that have only one place left, which need no more looking at. */
  private readonly firstLoose: Int32Array;
  private readonly endLoose: Int32Array;
  // A set of offsets for each block of the line in hand, and one more for the line's end.
  /** Where the blocks before it leave it free to start. */
  private readonly reachable: Int32Array;
  /** Where it also fits, and after the backward pass, where the rest fits too. */
  private readonly starts: Int32Array;

  constructor(lines: Lines, budget: Budget) {
    const colors = lines.symbols.length;
    this.lines = lines;
    this.setWords = (lines.longest >> 5) + 1 + SPARE_WORDS;
    const sets = (lines.lineCount + 1) * colors + 2 * (lines.mostBlocks + 1);
    const ints = intsUpTo(sets * this.setWords + 2 * lines.length.length + 2 * lines.lineCount, budget);
    this.allowed = ints(lines.lineCount * colors * this.setWords);
    this.possible = ints(colors * this.setWords);
    this.reachable = ints((lines.mostBlocks + 1) * this.setWords);
    this.starts = ints((lines.mostBlocks + 1) * this.setWords);
    this.earliest = ints(lines.length.length);
    this.latest = ints(lines.length.length);
    this.firstLoose = ints(lines.lineCount);
    this.endLoose = ints(lines.lineCount);
    for (let line = 0; line < lines.lineCount; line++) {
      const length = lineLength(lines, line);
      this.invalidate(line);
      for (let block = lines.firstBlock[line]; block < lines.firstBlock[line + 1]; block++) {
        this.latest[block] = lines.slack[line];
      }
      for (let color = 0; color < colors; color++) {
        const set = this.setOf(line, color);
        for (let word = 0; word < length >> 5; word++) this.allowed[set + word] = -1;
        this.allowed[set + (length >> 5)] = ~(-1 << length);
      }
    }
  }

  /** All that lasts from one `solve` to the next. */
  get state(): Int32Array[] {
    return [this.allowed, this.earliest, this.latest, this.firstLoose, this.endLoose];
  }

  /** Where a line's set for a colour begins in `allowed`. */
  setOf(line: number, color: number): number {
    return (line * this.lines.symbols.length + color) * this.setWords;
  }

  /**
   * Fills `possible`, and returns false if the clue has no placement. Assumes that `allowed` was narrowed to the last
   * result, and that nothing has since been ruled out that was the last colour of its cell, without `invalidate`.
   */
  solve(line: number): boolean {
    const { lines, earliest, latest } = this;
    let first = this.firstLoose[line];
    let end = this.endLoose[line];
    const isEndOfLine = end === lines.firstBlock[line + 1];
    const startOffset = first > lines.firstBlock[line] ? earliest[first - 1] : 0;
    const endOffset = isEndOfLine ? lines.slack[line] : latest[end];
    const packedEnd = isEndOfLine ? lineLength(lines, line) - endOffset : lines.packedStart[end];
    this.keepOutside(line, (first < end ? lines.packedStart[first] : packedEnd) + startOffset, packedEnd + endOffset);
    if (endOffset - startOffset < 32) {
      if (!this.walkForwardsInWord(line, startOffset, endOffset, packedEnd)) return false;
      this.walkBackwardsInWord(line, startOffset, endOffset, packedEnd);
    } else {
      if (!this.walkForwards(line, startOffset, endOffset, packedEnd)) return false;
      this.walkBackwards(line, startOffset, endOffset, packedEnd);
    }
    while (first < end && earliest[first] === latest[first]) first++;
    while (first < end && earliest[end - 1] === latest[end - 1]) end--;
    this.firstLoose[line] = first;
    this.endLoose[line] = end;
    return true;
  }

  /** Makes the next `solve` look at the whole line again. */
  invalidate(line: number): void {
    this.firstLoose[line] = this.lines.firstBlock[line];
    this.endLoose[line] = this.lines.firstBlock[line + 1];
  }

  /** Starts `possible` as what is allowed outside the positions from `from` up to `to`. */
  private keepOutside(line: number, from: number, to: number): void {
    const { allowed, possible, setWords } = this;
    const sets = this.setOf(line, 0);
    for (let word = 0; word < setWords - SPARE_WORDS; word++) {
      const outside = bitsBelow(from - 32 * word) | ~bitsBelow(to - 32 * word);
      for (let at = word; at < possible.length; at += setWords) possible[at] = allowed[sets + at] & outside;
    }
  }

  // The two walks for the usual case, that one word holds all offsets. Its lowest bit stands for `startOffset`.

  private walkForwardsInWord(line: number, startOffset: number, endOffset: number, packedEnd: number): boolean {
    const { allowed, reachable, starts, setWords } = this;
    const { packedStart, length, color, gapAfter } = this.lines;
    const blanks = this.setOf(line, 0);
    const end = this.endLoose[line];
    for (let block = this.firstLoose[line], at = 0, offsets = 1; ; block++, at++) {
      const position = (block < end ? packedStart[block] : packedEnd) + startOffset;
      offsets = spreadUp(offsets, readWord(allowed, blanks, position));
      reachable[at] = offsets;
      if (block === end) return ((offsets >>> (endOffset - startOffset)) & 1) === 1;
      if (gapAfter[block]) offsets &= readWord(allowed, blanks, position + length[block]);
      offsets &= startsOfRuns(allowed, blanks + color[block] * setWords, position, length[block]);
      starts[at] = offsets;
    }
  }

  private walkBackwardsInWord(line: number, startOffset: number, endOffset: number, packedEnd: number): void {
    const { allowed, possible, reachable, starts, earliest, latest } = this;
    const blanks = this.setOf(line, 0);
    const first = this.firstLoose[line];
    let position = packedEnd + startOffset;
    for (let block = this.endLoose[line] - 1, offsets = 1 << (endOffset - startOffset); ; block--) {
      const steps = readWord(allowed, blanks, position);
      const finishing = spreadDown(offsets, steps);
      addWord(possible, 0, position, reachable[block + 1 - first] & steps & (finishing >>> 1));
      if (block < first) return;
      offsets = starts[block - first] & finishing;
      this.addPlacements(block, startOffset, offsets);
      earliest[block] = startOffset + lowestBit(offsets);
      latest[block] = startOffset + highestBit(offsets);
      position = this.lines.packedStart[block] + startOffset;
    }
  }

  private walkForwards(line: number, startOffset: number, endOffset: number, packedEnd: number): boolean {
    const { lines, allowed, reachable, starts, setWords } = this;
    const blanks = this.setOf(line, 0);
    const end = this.endLoose[line];
    // The previous block's words. Before the first, the carry stands in for it.
    let fromWord = startOffset >> 5;
    let seedsToWord = -1;
    let carry = 1 << startOffset;
    for (let block = this.firstLoose[line], set = 0; ; block++, set += setWords) {
      const packed = block < end ? lines.packedStart[block] : packedEnd;
      const toWord = (block < end ? this.latest[block] : endOffset) >> 5;
      for (let word = fromWord; word <= toWord; word++) {
        const steps = readWord(allowed, blanks, packed + 32 * word);
        const reached = spreadUp(word <= seedsToWord ? starts[set - setWords + word] | carry : carry, steps);
        reachable[set + word] = reached;
        carry = (reached & steps) >>> 31;
      }
      if (block === end) return ((reachable[set + toWord] >>> endOffset) & 1) === 1;

      const length = lines.length[block];
      const colored = blanks + lines.color[block] * setWords;
      fromWord = this.earliest[block] >> 5;
      for (let word = fromWord; word <= toWord; word++) {
        const position = packed + 32 * word;
        const gaps = lines.gapAfter[block] ? readWord(allowed, blanks, position + length) : -1;
        starts[set + word] = reachable[set + word] & gaps & startsOfRuns(allowed, colored, position, length);
      }
      seedsToWord = toWord;
      carry = 0;
    }
  }

  private walkBackwards(line: number, startOffset: number, endOffset: number, packedEnd: number): void {
    const { lines, allowed, possible, reachable, starts, setWords } = this;
    const blanks = this.setOf(line, 0);
    const first = this.firstLoose[line];
    const end = this.endLoose[line];
    let packed = packedEnd;
    let seedsFromWord = endOffset >> 5;
    let toWord = endOffset >> 5;
    starts[(end - first) * setWords + toWord] = 1 << endOffset;
    // Each round crosses the blanks after `block`, from the starts of the block after it.
    for (let block = end - 1; block >= first - 1; block--) {
      const set = (block + 1 - first) * setWords;
      const fromWord = (block >= first ? this.earliest[block] : startOffset) >> 5;
      const startsToWord = block >= first ? this.latest[block] >> 5 : -1;
      let earliest = 0;
      let latest = -1;
      for (let word = toWord, carry = 0; word >= fromWord; word--) {
        const steps = readWord(allowed, blanks, packed + 32 * word);
        const seeds = word >= seedsFromWord ? starts[set + word] : 0;
        const finishing = spreadDown(seeds | (carry & steps), steps);
        addWord(possible, 0, packed + 32 * word, reachable[set + word] & steps & ((finishing >>> 1) | carry));
        carry = finishing << 31;
        if (word > startsToWord) continue;
        const valid = starts[set - setWords + word] & finishing;
        starts[set - setWords + word] = valid;
        if (valid === 0) continue;
        this.addPlacements(block, 32 * word, valid);
        earliest = 32 * word + lowestBit(valid);
        if (latest < 0) latest = 32 * word + highestBit(valid);
      }
      if (block < first) return;
      this.earliest[block] = earliest;
      this.latest[block] = latest;
      packed = lines.packedStart[block];
      seedsFromWord = earliest >> 5;
      toWord = latest >> 5;
    }
  }

  private addPlacements(block: number, firstOffset: number, offsets: number): void {
    const { lines, possible } = this;
    const position = lines.packedStart[block] + firstOffset;
    addRuns(possible, lines.color[block] * this.setWords, position, offsets, lines.length[block]);
    if (lines.gapAfter[block]) addWord(possible, 0, position + lines.length[block], offsets);
  }
}
