/** Pieces that are still one assembly. */
export interface Part {
  readonly pieces: readonly number[];
  /** Three for each of `pieces`: how far it is from where it started. Only the differences matter. */
  readonly offsets: Int32Array;
}

/** A move, in the solver's terms. */
export interface Slide {
  readonly pieces: readonly number[];
  readonly axis: number;
  /** With the sign of the direction. Infinite if the pieces are taken away. */
  readonly distance: number;
}

/** The pieces of a part that pass a test, where they are. */
export function restricted({ pieces, offsets }: Part, isKept: (piece: number) => boolean): Part {
  const kept = pieces.filter((piece) => isKept(piece));
  const keptOffsets = new Int32Array(3 * kept.length);
  for (let member = 0, at = 0; at < keptOffsets.length; member++) {
    if (pieces[member] !== kept[at / 3]) continue;
    for (let axis = 0; axis < 3; axis++) keptOffsets[at++] = offsets[3 * member + axis];
  }
  return { pieces: kept, offsets: keptOffsets };
}

/** The slide must be finite. */
export function moved({ pieces, offsets }: Part, slide: Slide): Part {
  const after = offsets.slice();
  for (const piece of slide.pieces) after[3 * pieces.indexOf(piece) + slide.axis] += slide.distance;
  return { pieces, offsets: after };
}

/** What stays and what leaves, after slides of which just the last takes pieces away. */
export function sidesAfter(part: Part, slides: readonly Slide[]): [staying: Part, leaving: Part] {
  const last = slides.slice(0, -1).reduce(moved, part);
  const leaving = new Set(slides[slides.length - 1].pieces);
  return [restricted(last, (piece) => !leaving.has(piece)), restricted(last, (piece) => leaving.has(piece))];
}
