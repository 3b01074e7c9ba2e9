// Interlock by brute force, straight from the rules, and seeded assemblies to try it on.
import { gzipSync } from "node:zlib";

const STEPS = {
  left: [-1, 0, 0],
  right: [1, 0, 0],
  up: [0, -1, 0],
  down: [0, 1, 0],
  front: [0, 0, -1],
  back: [0, 0, 1],
};

/** "AB/BA" is two rows, and "AB|BA" two layers. */
export function layersOf(text) {
  return text.split("|").map((layer) => layer.split("/"));
}

export function piecesIn(layers) {
  const cells = layers.flatMap((rows, z) =>
    rows.flatMap((row, y) => [...row].map((name, x) => ({ name, at: [x, y, z] }))),
  );
  const names = [...new Set(cells.map(({ name }) => name))].filter((name) => name !== ".").sort();
  return names.map((name) => ({ name, cells: cells.filter((cell) => cell.name === name).map(({ at }) => at) }));
}

const keyOf = ([x, y, z]) => x + 1000 * y + 1_000_000 * z;

function shifted({ name, cells }, step, distance) {
  return { name, cells: cells.map((cell) => cell.map((value, axis) => value + step[axis] * distance)) };
}

/** How far the movers can go. Once they have passed the whole assembly, that is for ever. */
function roomOf(movers, others, step) {
  const taken = new Set(others.flatMap(({ cells }) => cells.map(keyOf)));
  const moving = movers.flatMap(({ cells }) => cells.map(keyOf));
  if (moving.some((key) => taken.has(key + keyOf(step)))) return 0;
  const along = [...movers, ...others].flatMap(({ cells }) => cells.map((cell) => cell[step.findIndex(Boolean)]));
  const span = Math.max(...along) - Math.min(...along);
  for (let distance = 2; distance <= span; distance++) {
    if (moving.some((key) => taken.has(key + distance * keyOf(step)))) return distance - 1;
  }
  return Infinity;
}

/** Tries every subset, direction and distance. Undefined if the pieces are locked. */
function firstSplit(pieces, steps) {
  const nameOf = (position) => position.map(({ cells }) => keyOf(cells[0]) - keyOf(position[0].cells[0])).join();
  const queue = [{ position: pieces, moves: 1 }];
  const seen = new Set([nameOf(pieces)]);
  for (const { position, moves } of queue) {
    for (let subset = 1; subset < 2 ** (pieces.length - 1); subset++) {
      const sides = [1, 0].map((side) => position.filter((_, at) => ((subset >> at) & 1) === side));
      for (const step of steps) {
        const room = roomOf(...sides, step);
        if (room === Infinity) return { moves, sides };
        for (let distance = 1; distance <= room; distance++) {
          const next = position.map((piece) => (sides[0].includes(piece) ? shifted(piece, step, distance) : piece));
          if (seen.has(nameOf(next))) continue;
          seen.add(nameOf(next));
          queue.push({ position: next, moves: moves + 1 });
        }
      }
    }
  }
  return undefined;
}

export function bruteForce(layers, solid = layers.length > 1) {
  const steps = Object.values(STEPS).slice(0, solid ? 6 : 4);
  const [level, stuck, parts] = [[], [], [piecesIn(layers)]];
  for (const part of parts) {
    if (part.length < 2) continue;
    const split = firstSplit(part, steps);
    if (!split) stuck.push(part.map(({ name }) => name));
    else level.push(split.moves);
    parts.push(...(split?.sides ?? []));
  }
  const verdict = stuck.length === 0 ? "separable" : level.length > 0 ? "partial" : "locked";
  return { verdict, first: level[0], stuck: stuck.sort() };
}

/** The sets of names that the moves leave together, or the index of the first move that collides. */
export function replay(pieces, moves) {
  let parts = [pieces];
  for (const [index, { pieces: names, direction, distance }] of moves.entries()) {
    const part = parts.find((candidate) => candidate.some(({ name }) => name === names[0]));
    const [movers, others] = [true, false].map((side) => part.filter(({ name }) => names.includes(name) === side));
    if (movers.length !== names.length || roomOf(movers, others, STEPS[direction]) < (distance ?? Infinity))
      return index;
    const after =
      distance === null
        ? [movers, others]
        : [[...others, ...movers.map((piece) => shifted(piece, STEPS[direction], distance))]];
    parts = [...parts.filter((other) => other !== part), ...after];
  }
  return parts
    .filter((part) => part.length > 1)
    .map((part) => part.map(({ name }) => name).sort())
    .sort();
}

export function isConnected({ cells }) {
  const left = new Set(cells.slice(1).map(keyOf));
  const reached = [keyOf(cells[0])];
  for (const key of reached) {
    for (const step of Object.values(STEPS)) if (left.delete(key + keyOf(step))) reached.push(key + keyOf(step));
  }
  return left.size === 0;
}

/** Cells strewn at random, so that pieces come in several parts. A piece along the rim makes a cage of sorts. */
export function strewn(random, [width, height, depth], pieces) {
  const [emptiness, rim] = [0.15 + 0.5 * random.fraction(), random.pick([0, 0.6, 0.9])];
  const cellAt = (x, y) => {
    if ((x % (width - 1) === 0 || y % (height - 1) === 0) && random.fraction() < rim) return "A";
    return x + y > 0 && random.fraction() < emptiness ? "." : "ABCDEFGH"[random.below(pieces)];
  };
  const times = (length, make) => Array.from({ length }, (_, at) => make(at));
  return times(depth, () => times(height, (y) => times(width, (x) => cellAt(x, y)).join("")));
}

/** The same layers with one cell given to another symbol. */
export function altered(random, layers, symbols) {
  const copy = layers.map((rows) => rows.map((row) => [...row]));
  const row = random.pick(random.pick(copy));
  row[random.below(row.length)] = random.pick(symbols);
  return copy.map((rows) => rows.map((cells) => cells.join("")));
}

/** A BurrTools file with one problem. Each shape is its attributes and its cells. */
export function xmpuzzle({
  shapes,
  supplies = shapes.map((_, id) => `<shape id="${id}"/>`).join(""),
  assemblies,
  grid = 0,
}) {
  const voxels = shapes.map(([attributes, cells]) => `<voxel ${attributes} type="0">${cells}</voxel>`);
  const solutions = assemblies.map((text) => `<solution><assembly>${text}</assembly></solution>`);
  return `<?xml version="1.0"?>
<puzzle version="2"><gridType type="${grid}"/>
<shapes>${voxels.join("")}</shapes>
<problems><problem><shapes>${supplies}</shapes><solutions>
${solutions.join("\n")}
</solutions></problem></problems></puzzle>`;
}

export function packedXmpuzzle(parts) {
  return gzipSync(xmpuzzle(parts));
}

/**
 * Follows pieces from each pose to the next, in straight lines and quarter cells, and names the first two that overlap.
 * A pose has an offset [x, y, z] for each piece, which may have fractions.
 */
export function firstOverlap(pieces, poses) {
  const filled = pieces.map(
    ({ cells }) => new Set(cells.map(({ column, row, layer }) => String([column, row, layer]))),
  );
  const around = (value) => new Set([Math.floor(value + 1e-6), Math.ceil(value - 1e-6)]);
  const meets = (one, other, [x, y, z]) =>
    [...around(x)].some((dx) =>
      [...around(y)].some((dy) =>
        [...around(z)].some((dz) =>
          pieces[one].cells.some(({ column, row, layer }) =>
            filled[other].has(String([column + dx, row + dy, layer + dz])),
          ),
        ),
      ),
    );
  for (const [index, to] of poses.entries()) {
    const from = poses[index - 1] ?? to;
    const parts = Math.ceil(
      4 *
        Math.max(
          0.25,
          ...to.flatMap((offset, piece) => offset.map((value, axis) => Math.abs(value - from[piece][axis]))),
        ),
    );
    for (let part = 1; part <= parts; part++) {
      const pose = to.map((offset, piece) =>
        offset.map((value, axis) => from[piece][axis] + ((value - from[piece][axis]) * part) / parts),
      );
      for (let one = 0; one < pieces.length; one++) {
        for (let other = 0; other < one; other++) {
          if (
            meets(
              one,
              other,
              pose[one].map((value, axis) => value - pose[other][axis]),
            )
          )
            return `${pieces[one].name} and ${pieces[other].name}, before pose ${index}`;
        }
      }
    }
  }
  return undefined;
}
