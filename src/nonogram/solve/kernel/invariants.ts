// What must hold whenever propagation has run to its end. Only the checked build has this.
import { isFalse, isTrue } from "../../../sat/trail";
import { earliestStart, latestStart } from "./rules";
import { ahead, behind, FAR_AHEAD, firstBlockVariable, length, maxima, tape } from "./tables";

/** The rules have left nothing undone, by a plain walk over every block in both directions. */
export function checkRules(): void {
  for (let side = 2 * firstBlockVariable(); side < 2 * maxima.length; side++) {
    const start = earliestStart(side);
    const end = start + length[side];
    assert(start <= latestStart(side), "A block has a place.");
    assert(ahead[side] === FAR_AHEAD || earliestStart(ahead[side]) > end, "A block keeps clear of the next.");
    for (let spot = start; spot < end; spot++) {
      assert(!isFalse(tape[spot]), "A block's first place is free.");
      assert(spot < latestStart(side) || isTrue(tape[spot]), "A cell that a block must cover has its colour.");
    }
    const previous = behind[side];
    if (previous <= FAR_AHEAD) continue;
    for (let spot = latestStart(previous) + length[previous]; spot < start; spot++) {
      assert(isFalse(tape[spot]), "A cell between two blocks lacks their colour.");
    }
  }
}
