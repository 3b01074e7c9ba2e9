// Finds the backbone: the cells that all solutions share. For each cell that has looked the same so far, it asks for a
// solution in which it differs. A failure proves the cell certain, and a success usually clears several others with it.
import { atLeast, not } from "../../sat/literal.js";
import type { Search } from "./search.js";

/**
 * Pauses with each further solution on the search's trail. The caller marks in `varies` the cells in which it differs
 * from `known`, a solution; when this ends, the unmarked cells are certain.
 */
export function* eachNewDifference(search: Search, known: Uint8Array, varies: Uint8Array): Generator<void, void> {
  const { encoding } = search;
  for (let cell = 0; cell < known.length; cell++) {
    const ways: number[] = [];
    if (known[cell] !== 0) ways.push(not(encoding.literalOf(cell, known[cell])));
    else
      for (let at = encoding.firstVariableOfCell[cell]; at < encoding.firstVariableOfCell[cell + 1]; at++)
        ways.push(atLeast(at, 1));
    for (const differs of ways) {
      if (varies[cell]) break;
      search.backtrack(0);
      if (search.find([differs])) yield;
    }
  }
}
