// Counts each class of assemblies once, by its least member. The order is that of a hash, so that such members are spread
// evenly: in the order of their placements, the first millions that a search meets may all have a lesser image.
import { allocate } from "../../core/arrays.js";
import type { Budget } from "../../core/budget.js";
import { range } from "../../core/numbers.js";
import { Random } from "../../core/random.js";
import { isReflection, ROTATIONS, TURNS, turnedAxes } from "../rotations.js";
import { isSameShape, shapeOf, turnsOnto } from "../shapes.js";
import type { Vector } from "../space.js";
import type { Kind, Parts, Placement, Placements } from "./placements.js";

/** The image of a piece that has no mirror image in the supply. */
const NONE = -1;
const WORK_TO_TURN_CELL = 4;
const HASH_MASK = 2 ** 30 - 1;

interface Symmetry {
  /** For each placement, the one that it becomes, or `NONE`. */
  readonly images: Int32Array;
  /** True if only some assemblies have an image that the supply can build. */
  readonly isPartial: boolean;
}

export class Symmetries {
  /** All placements, but that one piece, the pivot, keeps just one of each class. Only assemblies of these compete. */
  readonly useful: number[];
  /** All but the identity. */
  private readonly symmetries: Symmetry[] = [];
  private readonly isUseful: readonly boolean[];
  /** A random number for each placement. An assembly's hash is their sum. */
  private readonly hashes: Int32Array;
  private readonly mirrors: readonly number[] = [];
  private readonly kinds: readonly Kind[];
  private readonly list: readonly Placement[];
  private readonly budget: Budget;

  constructor(parts: Parts, placements: Placements, budget: Budget) {
    const { target, kinds } = parts;
    const { list } = placements;
    this.kinds = kinds;
    this.list = list;
    this.budget = budget;
    const turns = [...turnsOnto(target, target)].slice(1);
    const reflections = [...turnsOnto(target, target, true)];
    if (reflections.length > 0) this.mirrors = mirrorsOf(kinds, budget);
    if (this.mirrors.every((mirror, kind) => mirror !== NONE || kinds[kind].min === 0)) turns.push(...reflections);
    const isLopsided = this.mirrors.some(
      (mirror, kind) => mirror === NONE || !hasSameRange(kinds[kind], kinds[mirror]),
    );
    const imagesUnder = imageFinder(target.size, placements, this.mirrors, budget);
    for (const turn of turns) {
      this.symmetries.push({ images: imagesUnder(turn), isPartial: isReflection(turn) && isLopsided });
    }
    const indices = list.map((_, index) => index);
    const isLeastPlace = indices.map((index) =>
      this.symmetries.every(
        ({ images, isPartial }) => isPartial || images[index] >= index || list[images[index]].kind !== list[index].kind,
      ),
    );
    const pivot = this.pivotFor(isLeastPlace);
    this.isUseful = indices.map((index) => list[index].kind !== pivot || isLeastPlace[index]);
    this.useful = indices.filter((index) => this.isUseful[index]);
    const random = new Random(0);
    this.hashes = Int32Array.from(indices, () => random.below(HASH_MASK));
  }

  isLeast(chosen: readonly number[]): boolean {
    const { hashes, isUseful } = this;
    this.budget.spend(this.symmetries.length + chosen.length);
    let hash = 0;
    for (const index of chosen) hash = (hash + hashes[index]) & HASH_MASK;
    let hasMirrorImage: boolean | undefined;
    for (const { images, isPartial } of this.symmetries) {
      if (isPartial) {
        hasMirrorImage ??= this.hasMirrorImage(chosen);
        if (!hasMirrorImage) continue;
      }
      let at = 0;
      let hashOfImage = 0;
      for (; at < chosen.length && isUseful[images[chosen[at]]]; at++) {
        hashOfImage = (hashOfImage + hashes[images[chosen[at]]]) & HASH_MASK;
      }
      if (at < chosen.length || hashOfImage > hash) continue;
      if (
        hashOfImage < hash ||
        precedes(
          chosen.map((index) => images[index]),
          chosen,
        )
      )
        return false;
    }
    return true;
  }

  private hasMirrorImage(chosen: readonly number[]): boolean {
    const counts = new Int32Array(this.kinds.length);
    for (const index of chosen) {
      const mirror = this.mirrors[this.list[index].kind];
      if (mirror === NONE) return false;
      counts[mirror]++;
    }
    return this.kinds.every(({ min, max }, kind) => counts[kind] >= min && counts[kind] <= max);
  }

  /** Of the pieces that are used exactly once, the one that keeps the smallest share of its placements. */
  private pivotFor(isKept: readonly boolean[]): number | undefined {
    const tallies = this.kinds.map(({ min, max }, kind) => ({
      kind,
      isSingle: min === 1 && max === 1,
      all: 0,
      kept: 0,
    }));
    for (const [index, { kind }] of this.list.entries()) {
      tallies[kind].all++;
      if (isKept[index]) tallies[kind].kept++;
    }
    return tallies
      .filter(({ isSingle }) => isSingle)
      .sort((one, other) => one.kept * other.all - other.kept * one.all || one.kept - other.kept)[0]?.kind;
  }
}

function precedes(one: readonly number[], other: readonly number[]): boolean {
  const [first, second] = [one, other].map((indices) => Int32Array.from(indices).sort());
  const differing = first.findIndex((index, at) => index !== second[at]);
  return differing >= 0 && first[differing] < second[differing];
}

/** For each kind, the one that stands for it in a mirror: itself, a partner, or `NONE`. */
function mirrorsOf(kinds: readonly Kind[], budget: Budget): number[] {
  const keysOf = (turns: number[]): string[] =>
    kinds.map(({ shape: { cells } }) => {
      budget.spend(turns.length * WORK_TO_TURN_CELL * cells.length);
      return turns
        .map((turn) =>
          shapeOf(cells, turn)
            .cells.map(({ x, y, z, color }) => `${x},${y},${z},${color}`)
            .join(),
        )
        .sort()[0];
    });
  const turns = range(0, TURNS);
  const [own, mirrored] = [turns.slice(0, ROTATIONS), turns.slice(ROTATIONS)].map(keysOf);
  const mirrors = kinds.map((_, kind) => (own[kind] === mirrored[kind] ? kind : NONE));
  // Where there is a choice, equal supplies pair off first.
  for (const suits of [hasSameRange, () => true]) {
    for (const kind of kinds.keys()) {
      if (mirrors[kind] !== NONE) continue;
      const partner = kinds.findIndex(
        (other, at) => mirrors[at] === NONE && own[at] === mirrored[kind] && suits(kinds[kind], other),
      );
      if (partner >= 0) [mirrors[kind], mirrors[partner]] = [partner, kind];
    }
  }
  return mirrors;
}

function hasSameRange(one: Kind, other: Kind): boolean {
  return one.min === other.min && one.max === other.max;
}

/** Gives, for a symmetry of the target, the placement that each placement becomes. */
function imageFinder(
  size: Vector,
  placements: Placements,
  mirrors: readonly number[],
  budget: Budget,
): (turn: number) => Int32Array {
  const { bodies, list } = placements;
  const indexAt = bodies.map(() => new Map<number, number>());
  for (const [index, placement] of list.entries()) indexAt[placement.body].set(placements.placeOf(placement), index);
  const firstBodyOf = new Map(bodies.map(({ kind }, body) => [kind, body] as const).reverse());
  return (turn) => {
    // A turn is linear, so it only changes how far a step along each axis leads among the places.
    const [alongX, alongY, alongZ] = turnedAxes(turn).map(([x, y, z]) => placements.placeOf({ x, y, z }));
    const cornerOf = (box: Vector): number =>
      (box[0] - 1) * Math.min(alongX, 0) + (box[1] - 1) * Math.min(alongY, 0) + (box[2] - 1) * Math.min(alongZ, 0);
    const turned = bodies.map(({ kind, cells, size: box }) => {
      budget.spend(WORK_TO_TURN_CELL * cells.length);
      let body = firstBodyOf.get(isReflection(turn) ? mirrors[kind] : kind);
      if (body === undefined) return undefined;
      const shape = shapeOf(cells, turn);
      while (!isSameShape(bodies[body], shape)) body++;
      return { indices: indexAt[body], shift: cornerOf(box) - cornerOf(size) };
    });
    budget.spend(WORK_TO_TURN_CELL * list.length);
    return allocate(budget, Int32Array, list.length).map((_, index) => {
      const { body, x, y, z } = list[index];
      return turned[body]?.indices.get(x * alongX + y * alongY + z * alongZ + turned[body].shift) ?? NONE;
    });
  };
}
