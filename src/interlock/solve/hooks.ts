// Why stuck pieces stay together. Moves can be undone, so a set that is locked at the end of a plan was locked at its
// start, and its hooks can be shown in the puzzle as it is given.
import type { Budget } from "../../core/budget.js";
import { listed } from "../../core/words.js";
import { type Assembly, NO_PIECE } from "../assembly.js";
import type { Hook, LockedReason } from "../results.js";
import { directionAlong, pointAt, stridesOf, toCell } from "../space.js";

/** A cell, and the next cell of its stuck set along an axis, which belongs to another piece. */
interface Contact {
  readonly piece: number;
  readonly blocker: number;
  readonly from: number;
  readonly to: number;
  readonly room: number;
}

export function lockedReason(assembly: Assembly, stuck: readonly (readonly string[])[], budget: Budget): LockedReason {
  const { names, size, axisCount } = assembly;
  const sets = stuck.map((set) => set.map((name) => names.indexOf(name)));
  const isPair = axisCount === 2 && sets.length === 1 && sets[0].length === 2;
  const hooks: Hook[] = [];
  let rigid = true;
  for (let axis = 0; axis < axisCount; axis++) {
    const { closest, trap } = contactsAlong(assembly, sets, axis, budget);
    const needed = new Set(
      sets.flatMap(([root]) => [...spanning(closest, root, true), ...spanning(closest, root, false)]),
    );
    rigid &&= [...needed].every(({ room }) => room === 0);
    for (const { piece, blocker, from, to } of isPair && trap ? trap : needed) {
      hooks.push({
        piece: names[piece],
        direction: directionAlong(axis, 1),
        blocker: names[blocker],
        from: toCell(pointAt(from, size)),
        to: toCell(pointAt(to, size)),
      });
    }
  }
  const freedom = rigid
    ? "They cannot move against each other."
    : "They can shift, but no sequence of moves parts them.";
  if (!isPair) {
    const lists = stuck.map((set) => listed(set));
    const others = lists.slice(1).map((list) => `; so do ${list}`);
    return { kind: "interlocked", message: `${lists[0]} hold each other${others.join("")}. ${freedom}`, rigid, hooks };
  }
  const [row, otherRow] = new Set(hooks.slice(0, 2).map(({ from }) => from.row));
  const [column, otherColumn] = new Set(hooks.slice(2).map(({ from }) => from.column));
  const [across, down] = [describeLine("row", hooks[0], hooks[1]), describeLine("column", hooks[2], hooks[3])];
  return {
    kind: "hooked",
    message: `${listed(stuck[0])} hook each other: ${across}, and ${down}. ${freedom}`,
    row,
    column,
    ...(otherRow !== undefined && { otherRow }),
    ...(otherColumn !== undefined && { otherColumn }),
    rigid,
    hooks,
  };
}

function describeLine(line: "row" | "column", first: Hook, second: Hook): string {
  const [one, other] = [first.from[line] + 1, second.from[line] + 1];
  if (one === other) return `${line} ${one} has ${first.piece} on both sides of ${first.blocker}`;
  return `${line}s ${one} and ${other} have them in opposite orders`;
}

/** The closest contact of each ordered pair, closest first, and the tightest two that follow each other in a line. */
function contactsAlong(
  { size, cells, names }: Assembly,
  sets: readonly (readonly number[])[],
  axis: number,
  budget: Budget,
): { closest: Contact[]; trap?: Contact[] } {
  const setOf = names.map((_, piece) => sets.findIndex((set) => set.includes(piece)));
  const stride = stridesOf(size)[axis];
  const closest = new Array<Contact | undefined>(names.length ** 2);
  const lastCell = sets.map(() => 0);
  const lastLine = sets.map(() => -1);
  let trap: Contact[] | undefined;
  for (let line = 0; line < cells.length / size[axis]; line++) {
    const first = (line % stride) + Math.floor(line / stride) * stride * size[axis];
    let previous: Contact | undefined;
    for (let to = first; to < first + size[axis] * stride; to += stride) {
      const blocker = cells[to];
      const set = blocker === NO_PIECE ? -1 : setOf[blocker];
      if (set < 0) continue;
      const from = lastCell[set];
      if (lastLine[set] === line && cells[from] !== blocker) {
        const contact = { piece: cells[from], blocker, from, to, room: (to - from) / stride - 1 };
        const pair = contact.piece * names.length + blocker;
        if (contact.room < (closest[pair]?.room ?? Infinity)) closest[pair] = contact;
        if (previous && (!trap || previous.room + contact.room < trap[0].room + trap[1].room))
          trap = [previous, contact];
        previous = contact;
      }
      lastCell[set] = to;
      lastLine[set] = line;
    }
    budget.spend(size[axis]);
  }
  return {
    closest: closest.filter((contact) => contact !== undefined).sort((one, other) => one.room - other.room),
    trap,
  };
}

/** Contacts that lead from the root to every other piece of its set, or back from each, always by the closest. */
function spanning(closest: readonly Contact[], root: number, isOutward: boolean): Contact[] {
  const isReached: boolean[] = [];
  isReached[root] = true;
  const tree: Contact[] = [];
  const leadsOn = ({ piece, blocker }: Contact): boolean =>
    isOutward ? isReached[piece] && !isReached[blocker] : isReached[blocker] && !isReached[piece];
  for (let next = closest.find(leadsOn); next; next = closest.find(leadsOn)) {
    isReached[isOutward ? next.blocker : next.piece] = true;
    tree.push(next);
  }
  return tree;
}
