/**
 * How strongly each kind of pixel claims any box. A pixel of a stripe that is thinner than a cell votes more, by so much
 * that the stripe wins just one of the cells that it runs between.
 */
export class Votes {
  readonly kinds: number;
  readonly width: number;
  readonly height: number;
  /** By corner of a pixel and kind: the votes of all pixels above and to the left. */
  private readonly sums: Float64Array;

  /** `thinnest` gives the width, in cells, down to which a stripe of a kind is kept. */
  constructor(pixels: Uint8Array, width: number, kinds: number, scale: number, thinnest: (kind: number) => number) {
    const height = pixels.length / width;
    [this.kinds, this.width, this.height] = [kinds, width, height];
    const runs = new Float32Array(pixels.length).fill(scale);
    for (let y = 0; y < height; y++) shortenToRuns(runs, pixels, y * width, 1, width);
    for (let x = 0; x < width; x++) shortenToRuns(runs, pixels, x, width, height);
    this.sums = new Float64Array((width + 1) * (height + 1) * kinds);
    const inRow = new Float64Array(kinds);
    for (let y = 0, pixel = 0; y < height; y++) {
      inRow.fill(0);
      for (let x = 0; x < width; x++, pixel++) {
        inRow[pixels[pixel]] += (2 * scale) / Math.max(runs[pixel], thinnest(pixels[pixel]) * scale) - 1;
        const at = ((y + 1) * (width + 1) + x + 1) * kinds;
        for (let kind = 0; kind < kinds; kind++)
          this.sums[at + kind] = this.sums[at + kind - (width + 1) * kinds] + inRow[kind];
      }
    }
  }

  of(kind: number, left: number, top: number, right: number, bottom: number): number {
    const { sums, kinds } = this;
    const above = top * (this.width + 1);
    const below = bottom * (this.width + 1);
    return (
      sums[(below + right) * kinds + kind] -
      sums[(below + left) * kinds + kind] -
      sums[(above + right) * kinds + kind] +
      sums[(above + left) * kinds + kind]
    );
  }

  /** By cell, the kind that wins it; and by cell and kind, the share of the votes by which it falls short. */
  count({ xs, ys }: { xs: readonly number[]; ys: readonly number[] }): { winners: Uint8Array; misfits: Float32Array } {
    const { kinds } = this;
    const winners = new Uint8Array((xs.length - 1) * (ys.length - 1));
    const misfits = new Float32Array(winners.length * kinds);
    const votes = new Float64Array(kinds);
    for (let row = 1, cell = 0; row < ys.length; row++) {
      for (let column = 1; column < xs.length; column++, cell++) {
        let total = 0;
        for (let kind = 0; kind < kinds; kind++) {
          votes[kind] = this.of(kind, xs[column - 1], ys[row - 1], xs[column], ys[row]);
          total += votes[kind];
          if (votes[kind] > 0 && votes[kind] >= votes[winners[cell]]) winners[cell] = kind;
        }
        for (let kind = 0; kind < kinds; kind++)
          misfits[cell * kinds + kind] = (votes[winners[cell]] - votes[kind]) / (total || 1);
      }
    }
    return { winners, misfits };
  }

  /** The votes in a box that do not go to its winner. */
  outvoted(left: number, top: number, right: number, bottom: number): number {
    let total = 0;
    let most = 0;
    for (let kind = 0; kind < this.kinds; kind++) {
      const votes = this.of(kind, left, top, right, bottom);
      total += votes;
      most = Math.max(most, votes);
    }
    return total - most;
  }
}

/** A run that reaches the image's edge may go on beyond it, and is not taken for thin. */
function shortenToRuns(runs: Float32Array, pixels: Uint8Array, first: number, stride: number, count: number): void {
  for (let start = 0, end = 1; end < count; end++) {
    if (pixels[first + end * stride] === pixels[first + start * stride]) continue;
    for (let at = start; start > 0 && at < end; at++)
      runs[first + at * stride] = Math.min(runs[first + at * stride], end - start);
    start = end;
  }
}
