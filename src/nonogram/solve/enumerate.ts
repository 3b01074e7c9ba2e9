// Finds every solution once. At first each is forbidden by a nogood, which leaves the search free to take the easiest
// way to the next. Those nogoods would pile up and slow everything down, so later the search walks its own tree of
// decisions in order, which needs no memory of what it has seen.
import { Random } from "../../core/random.js";
import { not } from "../../sat/literal.js";
import type { Search } from "./search.js";
import { Windows } from "./windows.js";

const MOST_FORBIDDEN = 500;

/** In conflicts. If no second solution is found in this many, some windows are tried before the search goes on. */
const PATIENCE = 1500;
const WINDOWS_TRIED = 30;

/** Pauses with each solution on the search's trail. If `isFirstFound`, the first is there already, and is passed over. */
export function* eachSolution(
  search: Search,
  isFirstFound = false,
  mostForbidden = MOST_FORBIDDEN,
): Generator<void, void> {
  if (!isFirstFound) {
    if (!search.find()) return;
    yield;
  }
  search.forbidSolution();
  for (let forbidden = 1; forbidden < mostForbidden; forbidden++) {
    if (!(forbidden === 1 ? findSecond(search) : search.find())) return;
    yield;
    search.forbidSolution();
  }
  yield* walkTree(search);
}

function findSecond(search: Search): boolean {
  if (search.find([], PATIENCE)) return true;
  if (search.isExhausted) return false;
  const windows = new Windows(search, new Random(0));
  const changes = search.lastOutside(() => false).map(not);
  for (let tried = 0; tried < WINDOWS_TRIED; tried++) if (windows.find(changes)) return true;
  search.startNearLast();
  return search.find();
}

function* walkTree(search: Search): Generator<void, void> {
  // The branch being searched, and for each of its literals whether the other way is done.
  const branch: number[] = [];
  const isSecondWay: boolean[] = [];
  for (;;) {
    if (search.find(branch)) {
      yield;
      const assumed = new Set(branch);
      for (const decision of search.decisions()) {
        if (assumed.has(decision)) continue;
        isSecondWay[branch.length] = false;
        branch.push(decision);
      }
    } else {
      branch.length = search.failedAssumptions;
    }
    while (branch.length > 0 && isSecondWay[branch.length - 1]) branch.pop();
    const last = branch.pop();
    if (last === undefined) return;
    // The decisions that stay are those still on the branch, which come first.
    const staying = new Set(branch);
    search.backtrack(search.decisions().filter((decision) => staying.has(decision)).length);
    isSecondWay[branch.length] = true;
    branch.push(not(last));
  }
}
