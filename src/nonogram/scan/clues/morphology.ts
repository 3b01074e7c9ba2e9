// Filters on values of seven bits. The spare bit of each byte lets one 32-bit step compare four of them.

export const WHITE = 127;
const SPARE_BITS = 0x80808080;

/** The greatest of the `length` values around each, which lie `step` apart. Each pass doubles the reach. */
export function greatest(source: Uint8Array, step: number, length: number): Uint8Array {
  const lead = (length >> 1) * step;
  const values = new Uint8Array(source.length + 2 * lead + 4);
  values.set(source, lead);
  const view = new DataView(values.buffer);
  for (let reach = 1; reach < length; reach *= 2) keepGreater(view, Math.min(reach, length - reach) * step);
  return values.subarray(0, source.length);
}

function keepGreater(view: DataView, offset: number): void {
  const end = view.byteLength - offset - 3;
  for (let index = 0; index < end; index += 4) {
    const own = view.getInt32(index, true);
    const other = view.getInt32(index + offset, true);
    const isOwnGreater = ((own | SPARE_BITS) - other) & SPARE_BITS;
    const ownBits = (isOwnGreater - (isOwnGreater >>> 7)) | 0;
    view.setInt32(index, (own & ownBits) | (other & ~ownBits), true);
  }
}

/** The length must be a multiple of 4. */
export function inverted(source: Uint8Array): Uint8Array {
  const values = source.slice();
  const fours = new Int32Array(values.buffer);
  for (let index = 0; index < fours.length; index++) fours[index] ^= ~SPARE_BITS;
  return values;
}
