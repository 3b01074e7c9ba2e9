// A plan as an animation. The plan lets what is taken away go on from where it left, as if the rest were gone. Here it
// slides on until it is clear of all the room that the rest will ever need, so that no two pieces ever overlap.
import type { Piece, Step } from "../../../interlock/index.js";
import { axisOf, displacement, signOf, sum, toVector } from "../../../interlock/internal.js";
import { type Box, between, boxOf, moved, ORIGIN, union } from "./box.js";
import type { Shot } from "./shot.js";

const GAP = 1;

/** A shot before each move, and one after the last. */
export function choreographyOf(pieces: readonly Piece[], steps: readonly Step[]): Shot[] {
  const names = pieces.map(({ name }) => name);
  const boxes = pieces.map(boxOf);
  const distances = distancesOf(new Map(names.map((name, piece) => [name, boxes[piece]])), steps);
  const shots: Shot[] = [];
  let offsets = names.map(() => ORIGIN);
  const boxAround = (isIn: readonly number[]): Box =>
    union(boxes.flatMap((box, piece) => (isIn[piece] ? moved(box, offsets[piece]) : [])));
  steps.forEach(({ move, pieces: assembly }, step) => {
    const strengths = names.map((name) => Number(assembly.some((piece) => piece.name === name)));
    shots.push({ offsets, strengths, box: boxAround(strengths), move });
    offsets = offsets.map((offset, piece) =>
      move.pieces.includes(names[piece]) ? sum(offset, displacement(move.direction, distances[step])) : offset,
    );
  });
  const strengths = names.map(() => 1);
  return [...steadied(shots), { offsets, strengths, box: boxAround(strengths) }];
}

/** `time` counts moves, with a fraction for one that is under way. */
export function shotAt(shots: readonly Shot[], time: number): Shot {
  const [from, to] = [shots[Math.floor(time)], shots[Math.ceil(time)]];
  const share = (1 - Math.cos(Math.PI * (time % 1))) / 2;
  return {
    move: from.move,
    offsets: from.offsets.map((offset, piece) => between(offset, to.offsets[piece], share)),
    strengths: from.strengths.map((strength, piece) => strength + share * (to.strengths[piece] - strength)),
    box: { low: between(from.box.low, to.box.low, share), high: between(from.box.high, to.box.high, share) },
  };
}

/** Works backwards, keeping for each piece the box around everywhere that it will still go. */
function distancesOf(boxes: ReadonlyMap<string, Box>, steps: readonly Step[]): number[] {
  const reach = new Map<string, Box>();
  const distances = steps.toReversed().map(({ move, pieces }) => {
    const [axis, sign] = [axisOf(move.direction), signOf(move.direction)];
    const parts = pieces.map(({ name, offset }) => {
      const isMoving = move.pieces.includes(name);
      const now = moved(boxes.get(name) as Box, toVector(offset));
      const next = isMoving ? moved(now, displacement(move.direction, move.distance ?? 0)) : now;
      return { name, isMoving, now, later: reach.get(name) ?? next };
    });
    const sideOf = (isMoving: boolean): Box =>
      union(parts.filter((part) => part.isMoving === isMoving).map(({ later }) => later));
    const overlap = (leaving: Box, staying: Box): number =>
      sign > 0 ? staying.high[axis] - leaving.low[axis] : leaving.high[axis] - staying.low[axis];
    const exit = move.distance === null ? Math.max(overlap(sideOf(true), sideOf(false)), 0) + GAP : 0;
    for (const { name, isMoving, now, later } of parts) {
      reach.set(name, union([now, isMoving ? moved(later, displacement(move.direction, exit)) : later]));
    }
    return move.distance ?? exit;
  });
  return distances.reverse();
}

/** All shots of one assembly get the same box, so that the view stands still until something comes off. */
function steadied(shots: readonly Shot[]): Shot[] {
  const boxes = new Map<string, Box>();
  for (const { strengths, box } of shots)
    boxes.set(String(strengths), union([box, boxes.get(String(strengths)) ?? box]));
  return shots.map((shot) => ({ ...shot, box: boxes.get(String(shot.strengths)) as Box }));
}
