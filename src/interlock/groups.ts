// The rule of which pieces a puzzle allows to stay together.
import type { Budget } from "../core/budget.js";
import { type Path, quote } from "../core/errors.js";
import { badPuzzle, isAbsent, isRecord } from "../core/values.js";

/** Any `count` of some pieces, such as two of four equal ones. */
export interface Quota {
  readonly pieces: readonly string[];
  readonly count: number;
}

/** Pieces that may stay together, each given by its name or as part of a quota. */
export type Group = readonly (string | Quota)[];

export function toGroups(value: unknown, names: ReadonlySet<string>): Group[] {
  if (isAbsent(value)) return [];
  const listAt = (list: unknown, path: Path): unknown[] =>
    Array.isArray(list) ? Array.from(list) : badPuzzle('"groups" holds lists of pieces, such as [["A", "B"]].', path);
  return listAt(value, ["groups"]).map((group, index) => {
    const seen = new Set<string>();
    const toName = (name: unknown, path: Path): string => {
      if (typeof name !== "string" || !names.has(name)) badPuzzle(`There is no piece ${quote(name)}.`, path);
      if (seen.has(name)) badPuzzle(`Group ${index + 1} has piece ${quote(name)} twice.`, path);
      seen.add(name);
      return name;
    };
    return listAt(group, ["groups", index]).map((member, at) => {
      const path = ["groups", index, at];
      if (!isRecord(member)) return toName(member, path);
      const { pieces, count } = member;
      if (typeof count !== "number" || !Number.isInteger(count) || count < 0) {
        badPuzzle(`"count" must be a whole number from 0, not ${quote(count)}.`, [...path, "count"]);
      }
      return { pieces: listAt(pieces, path).map((name) => toName(name, path)), count };
    });
  });
}

/** Whether some group names all these pieces outright, so that they may stay together whatever else does. */
export function isWithinGroup(groups: readonly Group[], pieces: readonly string[]): boolean {
  return groups.some((group) => pieces.every((piece) => group.includes(piece)));
}

/** Whether each set can be given a group that has all its pieces, with no quota overdrawn. */
export function mayStayTogether(
  groups: readonly Group[],
  sets: readonly (readonly string[])[],
  budget: Budget,
): boolean {
  const open = sets.filter((pieces) => !isWithinGroup(groups, pieces));
  const drawn = new Map<Quota, number>();
  const draw = (quotas: readonly Quota[], amount: number): void => {
    for (const quota of quotas) drawn.set(quota, (drawn.get(quota) ?? 0) + amount);
  };
  const canPlaceFrom = (index: number): boolean =>
    index === open.length ||
    groups.some((group) => {
      budget.spend(open[index].length * (group.length + 1));
      const quotas = open[index]
        .filter((piece) => !group.includes(piece))
        .map((piece) =>
          group.find((member): member is Quota => typeof member !== "string" && member.pieces.includes(piece)),
        );
      if (!quotas.every((quota) => quota !== undefined)) return false;
      draw(quotas, 1);
      const fits = quotas.every((quota) => (drawn.get(quota) ?? 0) <= quota.count) && canPlaceFrom(index + 1);
      draw(quotas, -1);
      return fits;
    });
  return canPlaceFrom(0);
}

/**
 * In BurrTools the whole must split once, even if it is all one group, whereas one of our groups may be the whole.
 * Such a group becomes those that each leave out one piece, which between them admit every smaller set.
 */
export function shortOfWhole(group: Group, pieceCount: number): Group[] {
  if (group.length < pieceCount || group.some((member) => typeof member !== "string")) return [group];
  return group.map((_, left) => group.toSpliced(left, 1)).filter(({ length }) => length > 1);
}
