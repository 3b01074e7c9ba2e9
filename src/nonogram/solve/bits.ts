// Sets of positions along a line, 32 to a word, lowest bit first. A set is a stretch of an array, from word `set`,
// and must be followed by two spare words, since reads and writes may run over its end.

export const SPARE_WORDS = 2;

export function lowestBit(word: number): number {
  // V8 works out `-word` in floating point, since it may not fit 32 bits.
  return highestBit(word & Math.imul(word, -1));
}

export function highestBit(word: number): number {
  return 31 - Math.clz32(word);
}

/** The bits of a word that lie below a position, which may be outside it. */
export function bitsBelow(position: number): number {
  return position >= 32 ? -1 : position <= 0 ? 0 : ~(-1 << position);
}

/** The 32 positions from `position` on. */
export function readWord(words: Int32Array, set: number, position: number): number {
  const at = set + (position >> 5);
  // Shifts count modulo 32. Shifting in two steps lets the second word vanish when the position is aligned.
  return (words[at] >>> position) | ((words[at + 1] << 1) << ~position);
}

/** Adds the 32 positions from `position` on. */
export function addWord(words: Int32Array, set: number, position: number, word: number): void {
  const at = set + (position >> 5);
  words[at] |= word << position;
  words[at + 1] |= (word >>> 1) >>> ~position;
}

/** Which of the 32 positions from `position` on begin a run of `length` members. */
export function startsOfRuns(words: Int32Array, set: number, position: number, length: number): number {
  if (length === 1) return readWord(words, set, position);
  let starts = -1;
  for (let done = 0; done < length && starts !== 0; done += 32) {
    const piece = Math.min(length - done, 32);
    let low = readWord(words, set, position + done);
    let high = readWord(words, set, position + done + 32);
    for (let checked = 1; checked < piece; checked *= 2) {
      const step = Math.min(checked, piece - checked);
      low &= (low >>> step) | (high << (32 - step));
      high &= high >>> step;
    }
    starts &= low;
  }
  return starts;
}

/** Adds a run of `length` from each of `starts`, which stands for the 32 positions from `position` on. */
export function addRuns(words: Int32Array, set: number, position: number, starts: number, length: number): void {
  for (let done = 0; done < length; done += 32) {
    const piece = Math.min(length - done, 32);
    let low = starts;
    let high = 0;
    for (let covered = 1; covered < piece; covered *= 2) {
      const step = Math.min(covered, piece - covered);
      high |= (high << step) | (low >>> (32 - step));
      low |= low << step;
    }
    addWord(words, set, position + done, low);
    if (high !== 0) addWord(words, set, position + done + 32, high);
  }
}

/** All that the seeds reach going up, where bit i of `steps` allows going from i to i + 1. The carry does the walking. */
export function spreadUp(seeds: number, steps: number): number {
  return seeds | (((seeds & steps) + steps) ^ steps);
}

/** All that can reach the seeds by such steps. Carries only run upward, so this doubles its stride instead. */
export function spreadDown(seeds: number, steps: number): number {
  let reached = seeds | (steps & (seeds >>> 1));
  let strides = steps & (steps >>> 1);
  reached |= strides & (reached >>> 2);
  strides &= strides >>> 2;
  reached |= strides & (reached >>> 4);
  strides &= strides >>> 4;
  reached |= strides & (reached >>> 8);
  strides &= strides >>> 8;
  return reached | (strides & (reached >>> 16));
}
