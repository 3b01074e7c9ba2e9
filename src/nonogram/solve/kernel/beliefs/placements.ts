// The chance that each cell of a line is covered, summed over all placements of its clue. The forward-backward
// algorithm goes over (block, offset), four offsets at a time, within the bounds that the search has left each block.
import { BLOCK_SIZE, Block, cover, FLOAT, Line, passed, placements, VECTOR, weight } from "./memory";
import { scanDown, scanUp, total } from "./scans";

/** Sums are kept within this factor of 1, or a long line's would leave the range of a float. */
const SAFE_RANGE: f32 = 1e8;
const SIDE_SPAN = 1023;
const ALIGNED: i32 = ~15;

/** Where the forward pass has written up to in `placements`. */
export let placementsEnd: usize = 0;

/** Fills `cover` with the change in that chance from each message to the next. Returns false if no placement fits. */
export function sumPlacements(line: Line): bool {
  for (let at = line.firstBlock; at < line.endBlock; at += BLOCK_SIZE) {
    const block = changetype<Block>(at);
    block.earliest = i32(FLOAT) * (block.baseOffset + (load<i32>(block.bounds) & SIDE_SPAN));
    block.latest = i32(FLOAT) * (block.baseOffset + SIDE_SPAN - 1 - (load<i32>(block.bounds, 4) & SIDE_SPAN));
  }
  const all = sumForwards(line);
  if (!(all > 1e-30 && all < 1e30)) return false;
  for (let at: usize = 0; at <= line.endMessage - line.firstMessage; at += VECTOR)
    v128.store(cover + at, f32x4.splat(0));
  sumBackwards(line, all);
  return true;
}

/** `values` at those of the four offsets from `offset` on that lie from `first` to `last`, and 0 at the others. */
function within(values: v128, offset: i32, first: i32, last: i32): v128 {
  const offsets = i32x4.add(i32x4.splat(offset), i32x4(0, 4, 8, 12));
  return v128.andnot(values, v128.or(i32x4.lt_s(offsets, i32x4.splat(first)), i32x4.gt_s(offsets, i32x4.splat(last))));
}

/** Returns the weight of all placements. */
function sumForwards(line: Line): f32 {
  const zero = f32x4.splat(0);
  const first = changetype<Block>(line.firstBlock);
  let scale = f32x4.splat(1);
  let sums = zero;
  for (let offset = first.earliest & ALIGNED; offset <= first.latest; offset += i32(VECTOR)) {
    const start = within(scale, offset, first.earliest, first.earliest);
    sums = scanUp(start, v128.load(weight + first.blankMessage + offset - FLOAT), sums);
    v128.store(passed + offset, sums);
  }
  let placement = placements;
  for (let at = line.firstBlock; at < line.endBlock; at += BLOCK_SIZE) {
    const block = changetype<Block>(at);
    const reach = at + BLOCK_SIZE < line.endBlock ? changetype<Block>(at + BLOCK_SIZE).latest : block.latest;
    const blankAfter = weight + block.blankMessage + block.size;
    let largest = zero;
    sums = zero;
    for (let offset = block.earliest & ALIGNED; offset <= reach; offset += i32(VECTOR)) {
      let placed = zero;
      if (offset <= block.latest) {
        let own = within(scale, offset, block.earliest, block.latest);
        if (block.gap) own = f32x4.mul(own, v128.load(blankAfter + offset));
        const firstCell = weight + block.colorMessage + offset;
        for (let cell = firstCell; cell < firstCell + block.size; cell += FLOAT) own = f32x4.mul(own, v128.load(cell));
        placed = f32x4.mul(own, v128.load(passed + offset));
        v128.store(placement, own);
        v128.store(placement + VECTOR, placed);
        placement += 2 * VECTOR;
        largest = f32x4.pmax(largest, placed);
      }
      sums = scanUp(placed, v128.load(blankAfter + block.gap + offset - FLOAT), sums);
      v128.store(passed + offset, sums);
    }
    const isTooLarge = v128.any_true(f32x4.gt(largest, f32x4.splat(SAFE_RANGE)));
    const isTooSmall = !v128.any_true(f32x4.gt(largest, f32x4.splat(1 / SAFE_RANGE)));
    scale = f32x4.splat(1);
    if (isTooLarge || isTooSmall) scale = f32x4.splat(1 / total(largest));
  }
  placementsEnd = placement;
  return load<f32>(passed + changetype<Block>(line.endBlock - BLOCK_SIZE).latest);
}

function sumBackwards(line: Line, all: f32): void {
  const zero = f32x4.splat(0);
  const last = changetype<Block>(line.endBlock - BLOCK_SIZE);
  let sums = zero;
  for (let offset = last.latest & ALIGNED; offset >= (last.earliest & ALIGNED); offset -= i32(VECTOR)) {
    const end = within(f32x4.splat(1 / all), offset, last.latest, last.latest);
    sums = scanDown(end, v128.load(weight + last.blankMessage + last.size + offset), sums);
    v128.store(passed + offset, sums);
  }
  let placement = placementsEnd;
  for (let at = line.endBlock - BLOCK_SIZE; at >= line.firstBlock; at -= BLOCK_SIZE) {
    const block = changetype<Block>(at);
    const reach = at > line.firstBlock ? changetype<Block>(at - BLOCK_SIZE).earliest : block.earliest;
    sums = zero;
    for (let offset = block.latest & ALIGNED; offset >= (reach & ALIGNED); offset -= i32(VECTOR)) {
      let fromHere = zero;
      if (offset >= (block.earliest & ALIGNED)) {
        placement -= 2 * VECTOR;
        const after = v128.load(passed + offset);
        const chances = f32x4.mul(v128.load(placement + VECTOR), after);
        const start = cover + block.colorMessage - line.firstMessage + offset;
        v128.store(start, f32x4.add(v128.load(start), chances));
        v128.store(start + block.size, f32x4.sub(v128.load(start + block.size), chances));
        fromHere = f32x4.mul(v128.load(placement), after);
      }
      sums = scanDown(fromHere, v128.load(weight + block.blankMessage + offset), sums);
      v128.store(passed + offset, sums);
    }
  }
}
