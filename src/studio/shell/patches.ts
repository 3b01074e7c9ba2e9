// A history in little room. Each state is stored as the part of its JSON that differs from the state before it.

/** Keep so many characters at the start and at the end, and put the text between them. */
export type Patch = readonly [start: number, end: number, text: string];

const MOST_STEPS = 200;
/** Of all patches together, and of the states that they unpack to. The nearest step is stored whatever it takes. */
const [MOST_STORED, MOST_UNPACKED] = [40_000, 10_000_000];

/** A save follows every move, so each patch is worked out only once. */
const known = new WeakMap<object, { readonly from: unknown; readonly patch: Patch }>();

/** The patches that lead from a state to each of the others in turn, as far as there is room. */
export function patchesTo(states: readonly unknown[], first: unknown): Patch[] {
  const patches: Patch[] = [];
  let [stored, unpacked] = [0, 0];
  for (const [at, state] of states.slice(0, MOST_STEPS).entries()) {
    const from = at === 0 ? first : states[at - 1];
    const cached = known.get(state as object);
    const patch =
      cached && cached.from === from ? cached.patch : patchBetween(JSON.stringify(from), JSON.stringify(state));
    known.set(state as object, { from, patch });
    stored += patch[2].length;
    unpacked += patch[0] + patch[1] + patch[2].length;
    if (at > 0 && (stored > MOST_STORED || unpacked > MOST_UNPACKED)) break;
    patches.push(patch);
  }
  return patches;
}

export function statesFrom(patches: readonly Patch[], first: unknown): unknown[] {
  let json = JSON.stringify(first);
  return patches.map(([start, end, text]) => {
    json = json.slice(0, start) + text + json.slice(json.length - end);
    return JSON.parse(json);
  });
}

function patchBetween(from: string, to: string): Patch {
  const shortest = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < shortest && from[start] === to[start]) start++;
  while (start + end < shortest && from[from.length - 1 - end] === to[to.length - 1 - end]) end++;
  return [start, end, to.slice(start, to.length - end)];
}
