// The cheapest placements of a band's clues, with each cell filled and with it blank. This is the forward-backward
// algorithm with minima in place of sums (min-sum). A cell that is set against its price costs that much, and else
// nothing. Costs are unsigned and saturate, so one with all bits set means "impossible". At each position, the walks
// skip the states that could not finish the clue, and those that are not reached yet.
import { Band, costBefore, positionAt, STATE_SIZE, State, stateAt, VECTOR } from "./bands";

const LARGEST_BID: i16 = 4096;

/** Sets the bids from the prices. Returns, by lane, in how many cells the line differs from what it has heard. */
export function bidAll(band: Band): v128 {
  walkForwards(band);
  return walkBackwards(band);
}

function walkForwards(band: Band): void {
  const impossible = i16x8.splat(-1);
  const states = band.states;
  const mostStates = band.mostStates;
  const lag = band.length - band.fewestStates;
  const rowSize = VECTOR * (mostStates + 2);
  for (let state = 0; state <= 2; state++) v128.store(costBefore(band, 0, state), i16x8.splat(state === 1 ? 0 : -1));
  for (let index = 0, row = costBefore(band, 0, 0); index < band.length; index++, row += rowSize) {
    const price = positionAt(band, index).price;
    const blankCost = i16x8.max_s(price, i16x8.splat(0));
    const filledCost = i16x8.sub(blankCost, price);
    const first = max(1, index - lag);
    const last = states + STATE_SIZE * min(mostStates, index + 2);
    let at = row + VECTOR * first;
    let entering = v128.load(at - VECTOR);
    // The next position reads one state further each way.
    v128.store(at + rowSize - VECTOR, impossible);
    for (let state = states + STATE_SIZE * first; state <= last; state += STATE_SIZE, at += VECTOR) {
      const isFilled = changetype<State>(state).isFilled;
      const staying = v128.load(at);
      const before = i16x8.min_u(entering, v128.or(staying, isFilled));
      v128.store(at + rowSize, i16x8.add_sat_u(before, costIn(isFilled, filledCost, blankCost)));
      entering = staying;
    }
    assert(at + rowSize <= costBefore(band, index + 1, mostStates + 1), "Costs keep within their row.");
    v128.store(at + rowSize, impossible);
  }
}

function walkBackwards(band: Band): v128 {
  const impossible = i16x8.splat(-1);
  const states = band.states;
  const mostStates = band.mostStates;
  const lag = band.length - band.fewestStates;
  const rowSize = VECTOR * (mostStates + 2);
  const one = i16x8.splat(1);
  let differences = i16x8.splat(0);
  for (let index = 1; index <= band.mostStates; index++) {
    const state = changetype<State>(stateAt(band, index));
    state.costAfter = v128.not(state.isFinal);
  }
  for (let index = band.length - 1, row = costBefore(band, band.length, 0); index >= 0; index--, row -= rowSize) {
    const position = positionAt(band, index);
    const price = position.price;
    const blankCost = i16x8.max_s(price, i16x8.splat(0));
    const filledCost = i16x8.sub(blankCost, price);
    const first = max(1, index - lag);
    const last = states + STATE_SIZE * min(mostStates, index + 2);
    let at = row + VECTOR * first;
    let ifBlank = impossible;
    // The complement of a least cost is a greatest one, which needs no mask for the blank states.
    let notIfFilled = i16x8.splat(0);
    let staying = impossible;
    let previous = states + STATE_SIZE * (first - 1);
    for (; previous < last; previous += STATE_SIZE, at += VECTOR) {
      const isFilled = v128.load(previous, offsetof<State>());
      const after = v128.load(previous, offsetof<State>() + offsetof<State>("costAfter"));
      const whole = i16x8.add_sat_u(v128.load(at), after);
      ifBlank = i16x8.min_u(ifBlank, v128.or(whole, isFilled));
      notIfFilled = i16x8.max_u(notIfFilled, v128.andnot(isFilled, whole));
      const entering = i16x8.add_sat_u(after, costIn(isFilled, filledCost, blankCost));
      changetype<State>(previous).costAfter = i16x8.min_u(staying, entering);
      staying = v128.or(entering, isFilled);
    }
    changetype<State>(last).costAfter = staying;
    // Flipping the top bit makes both costs signed.
    const saving = i16x8.sub_sat_s(v128.xor(ifBlank, i16x8.splat(-32768)), v128.xor(notIfFilled, i16x8.splat(32767)));
    const amount = within(i16x8.sub_sat_s(saving, price), i16x8.splat(LARGEST_BID));
    const bid = v128.bitselect(i16x8.gt_s(saving, i16x8.splat(0)), amount, one);
    differences = i16x8.add(differences, v128.and(v128.xor(bid, position.heard), one));
    position.bid = bid;
  }
  return differences;
}

/** As `bitselect`, but the first exclusive or is the same for all states, so it leaves the loop. */
function costIn(isFilled: v128, filledCost: v128, blankCost: v128): v128 {
  return v128.xor(blankCost, v128.and(v128.xor(blankCost, filledCost), isFilled));
}

function within(values: v128, limit: v128): v128 {
  return i16x8.max_s(i16x8.min_s(values, limit), i16x8.neg(limit));
}
