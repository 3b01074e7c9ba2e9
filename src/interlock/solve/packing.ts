import type { Clearances } from "./clearances.js";

const BITS_A_WORD = 31;

/**
 * Positions as bit fields: for each member but the first, which never moves, how far it is from where the search found
 * it. While there is no exit along an axis, no two members are further apart than the sum of all their lengths.
 */
export class Packing {
  /** The current position. */
  readonly words: Int32Array;
  /** By 3 × member + axis. */
  private readonly wordOf: number[] = [];
  private readonly shiftOf: number[] = [];
  /** By axis: a field holds its value plus this, and is one bit longer. */
  private readonly biases: number[] = [];

  constructor(clearances: Clearances, pieces: readonly number[]) {
    const bits = [0, 0, 0];
    for (let axis = 0; axis < clearances.axisCount; axis++) {
      const reach = 2 * pieces.reduce((sum, piece) => sum + clearances.lengthOf(piece, axis), 0);
      bits[axis] = 33 - Math.clz32(reach);
      this.biases.push(1 << (bits[axis] - 1));
    }
    const words = [0];
    for (let at = 0, used = 0; at < 3 * pieces.length; at++) {
      const length = at < 3 ? 0 : bits[at % 3];
      if (used + length > BITS_A_WORD) [words[words.length], used] = [0, 0];
      this.wordOf.push(words.length - 1);
      this.shiftOf.push(used);
      if (length > 0) words[words.length - 1] += this.biases[at % 3] << used;
      used += length;
    }
    this.words = Int32Array.from(words);
  }

  shift(member: number, axis: number, cells: number): void {
    this.words[this.wordOf[3 * member + axis]] += cells << this.shiftOf[3 * member + axis];
  }

  /** Writes the offsets of the current position, given those at the start. */
  unpack(start: Int32Array, offsets: Int32Array): void {
    const { words, wordOf, shiftOf, biases } = this;
    for (let axis = 0; axis < biases.length; axis++) {
      const bias = biases[axis];
      for (let at = 3 + axis; at < offsets.length; at += 3) {
        offsets[at] = start[at] + ((words[wordOf[at]] >> shiftOf[at]) & (2 * bias - 1)) - bias;
      }
    }
  }
}
