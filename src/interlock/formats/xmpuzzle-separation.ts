// A plan as BurrTools stores it: a tree of splits, each with the positions of its pieces before and after every move.
import type { Move } from "../results.js";
import { displacement, sum, type Vector } from "../space.js";

export interface Slot {
  readonly number: number;
  readonly name: string;
  readonly position: Vector;
}

/** A coordinate this large marks a piece as taken away. */
const AWAY = 20_000;

/** No lines if the plan never parts these pieces. */
export function separationLines(slots: readonly Slot[], plan: readonly Move[], type?: "left" | "removed"): string[] {
  const moves = plan.filter(({ pieces }) => slots.some(({ name }) => name === pieces[0]));
  const split = moves.findIndex(({ distance }) => distance === null);
  if (split < 0) return [];
  const states = [slots];
  for (const { pieces, direction, distance } of moves.slice(0, split + 1)) {
    const offset = displacement(direction, distance ?? AWAY);
    const moved = (slot: Slot): Slot => ({ ...slot, position: sum(slot.position, offset) });
    states.push(states[states.length - 1].map((slot) => (pieces.includes(slot.name) ? moved(slot) : slot)));
  }
  const side = (name: "left" | "removed"): string[] => {
    const own = states[split].filter((slot) => moves[split].pieces.includes(slot.name) === (name === "removed"));
    return separationLines(own, moves.slice(split + 1), name);
  };
  return [
    type ? `<separation type="${type}">` : "<separation>",
    `<pieces count="${slots.length}">${slots.map(({ number }) => number).join(" ")}</pieces>`,
    ...states.map((state) => {
      const [x, y, z] = [0, 1, 2].map((axis) => state.map(({ position }) => position[axis]).join(" "));
      return `<state><dx>${x}</dx><dy>${y}</dy><dz>${z}</dz></state>`;
    }),
    ...side("left"),
    ...side("removed"),
    "</separation>",
  ];
}
