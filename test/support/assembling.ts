// Seeded problems with every feature, and a plain count of their assemblies that shares nothing with the assembler.
import { bruteForce } from "./interlock.js";

const times = (length, make) => Array.from({ length }, (_, at) => make(at));

/** Every order of the axes with every choice of signs. */
const TURNS = ["012", "120", "201", "021", "210", "102"].flatMap((order, at) =>
  times(8, (bits) => {
    const signs = times(3, (axis) => ((bits >> axis) & 1 ? -1 : 1));
    const turn = (cell) => ({ ...cell, at: times(3, (axis) => signs[axis] * cell.at[order[axis]]) });
    return { turn, isMirror: signs[0] * signs[1] * signs[2] * (at < 3 ? 1 : -1) < 0 };
  }),
);

const lowOf = (cells) => times(3, (axis) => Math.min(...cells.map(({ at }) => at[axis])));
const moved = (cells, by, sign = 1) =>
  cells.map((cell) => ({ ...cell, at: cell.at.map((value, axis) => value + sign * by[axis]) }));
const atOrigin = (cells) => moved(cells, lowOf(cells), -1);
const keyOf = (cells) =>
  cells
    .map(({ at, mark, color }) => at + mark + color)
    .sort()
    .join(" ");
const formsOf = (cells, isMirror) =>
  TURNS.filter((one) => one.isMirror === isMirror).map(({ turn }) => atOrigin(cells.map(turn)));
const shapeKeyOf = (cells, isMirror = false) => formsOf(cells, isMirror).map(keyOf).sort()[0];

function cellsIn(layers, colors) {
  return layers
    .flatMap((rows, z) =>
      rows.flatMap((row, y) => [...row].map((mark, x) => ({ at: [x, y, z], mark, color: colors?.[z][y][x] ?? "." }))),
    )
    .filter(({ mark }) => mark !== ".");
}

function drawn(cells, field) {
  const [width, height, depth] = times(3, (axis) => 1 + Math.max(...cells.map(({ at }) => at[axis])));
  const symbolAt = (...point) => cells.find(({ at }) => `${at}` === `${point}`)?.[field] ?? ".";
  return times(depth, (z) => times(height, (y) => times(width, (x) => symbolAt(x, y, z)).join("")));
}

/** A small box, cut at random, and then given ranges, mirror images, optional cells, colours and groups. */
export function seededProblem(random) {
  const sometimes = (chance) => random.fraction() < chance;
  const [width, height, depth] = random.pick([
    [2, 2, 2],
    [2, 2, 2],
    [3, 2, 2],
    [3, 2, 2],
    [3, 3, 1],
    [4, 2, 1],
    [4, 1, 1],
  ]);
  const [optional, colored, missing] = [
    random.pick([0, 0, 0.3, 1]),
    random.pick([0, 0, 0.4]),
    random.pick([0, 0, 0.15]),
  ];
  const colorOf = () => (sometimes(colored) ? random.pick(["r", "g"]) : ".");
  const [pieceCount, hasPlainTarget, hasRanges] = [2 + random.below(2), sometimes(0.4), sometimes(0.5)];
  const target = times(width * height * depth, (index) => ({
    at: [index % width, Math.floor(index / width) % height, Math.floor(index / width / height)],
    mark: sometimes(optional) ? "+" : "#",
    color: hasPlainTarget ? "." : colorOf(),
    owner: random.below(pieceCount),
  })).filter((_, index) => index === 0 || !sometimes(missing));
  const kinds = [];
  for (let piece = 0; piece < pieceCount; piece++) {
    const own = target.filter(({ owner, mark }) => owner === piece && (mark === "#" || sometimes(0.8)));
    if (own.length === 0) continue;
    const cells = atOrigin(own.map(({ at }) => ({ at, mark: "#", color: colorOf() })));
    const isChiral = shapeKeyOf(cells) !== shapeKeyOf(cells, true);
    const twin = kinds.find((kind) => shapeKeyOf(kind.cells) === shapeKeyOf(cells));
    if (twin && (isChiral || sometimes(0.7))) twin.count++;
    else kinds.push({ cells, count: 1 });
    const isPaired = kinds.some((kind) => shapeKeyOf(kind.cells) === shapeKeyOf(cells, true));
    if (hasRanges && !isPaired && sometimes(0.7)) kinds.push({ cells: formsOf(cells, true)[0], count: 0 });
  }
  const pieces = kinds.map(({ cells, count }, at) => ({
    name: `piece ${at}`,
    layers: drawn(cells, "mark"),
    colors: drawn(cells, "color"),
    ...(hasRanges
      ? { min: Math.max(0, count - random.below(2)), max: count + (cells.length > 1 ? random.below(2) : 0) }
      : { count }),
  }));
  return {
    target: drawn(target, "mark"),
    colors: drawn(target, "color"),
    pieces,
    colorPairs: ["rr", "rg", "gr", "gg"].filter(() => sometimes(0.7)).map((pair) => [...pair]),
    maxHoles: sometimes(0.5) ? random.below(4) : undefined,
    groups: sometimes(0.4) ? [pieces.filter(() => sometimes(0.7)).map(({ name }) => name)] : [],
  };
}

/** The number of classes, and the first level of each that comes apart. */
export function bruteForceAssemblies({ target: layers, colors, pieces, colorPairs, maxHoles = Infinity, groups }) {
  const target = atOrigin(cellsIn(layers, colors));
  const kinds = pieces.map(({ name, layers, colors, count, min = count, max = count }) => ({
    name,
    min,
    max,
    cells: cellsIn(layers, colors),
  }));
  const under = new Map(target.map((cell) => [`${cell.at}`, cell]));
  const fits = ({ at, color }) => {
    const other = under.get(`${at}`)?.color;
    return other && (color === "." || other === "." || colorPairs.some((pair) => `${pair}` === `${color},${other}`));
  };
  const placements = kinds.flatMap(({ cells }, kind) => {
    const all = formsOf(cells, false).flatMap((form) => target.map(({ at }) => moved(moved(form, form[0].at, -1), at)));
    const fitting = new Map(all.filter((placed) => placed.every(fits)).map((placed) => [keyOf(placed), placed]));
    return [...fitting.values()].map((placed) => ({ kind, cells: placed, places: placed.map(({ at }) => `${at}`) }));
  });
  const countOf = (chosen, kind) => chosen.filter((placed) => placed.kind === kind).length;
  const isSupplied = (chosen) =>
    chosen.every(({ kind }) => kind >= 0) &&
    kinds.every(({ min, max }, kind) => countOf(chosen, kind) >= min && countOf(chosen, kind) <= max);
  const mirrors = kinds.map(
    ({ cells }, kind) =>
      [kind, ...kinds.keys()].find((other) => shapeKeyOf(kinds[other].cells) === shapeKeyOf(cells, true)) ?? -1,
  );
  const symmetries = TURNS.filter(({ turn }) => keyOf(atOrigin(target.map(turn))) === keyOf(target));
  const nameOf = (chosen) =>
    chosen
      .map(({ kind, cells }) => `${kind}:${keyOf(cells)}`)
      .sort()
      .join("|");
  const [seen, classes] = [new Set(), []];
  const extend = (chosen, from, free) => {
    const hasFewHoles = free.length <= maxHoles || kinds.every(({ min, max }) => min === max);
    if (
      hasFewHoles &&
      isSupplied(chosen) &&
      free.every((place) => under.get(place).mark === "+") &&
      !seen.has(nameOf(chosen))
    ) {
      classes.push(chosen);
      for (const { turn, isMirror } of symmetries) {
        const low = lowOf(target.map(turn));
        seen.add(
          nameOf(
            chosen.map(({ kind, cells }) => ({
              kind: isMirror ? mirrors[kind] : kind,
              cells: moved(cells.map(turn), low, -1),
            })),
          ),
        );
      }
    }
    for (let next = from; next < placements.length; next++) {
      const { kind, places } = placements[next];
      if (!places.every((place) => free.includes(place)) || countOf(chosen, kind) === kinds[kind].max) continue;
      extend(
        [...chosen, placements[next]],
        next + 1,
        free.filter((place) => !places.includes(place)),
      );
    }
  };
  extend([], 0, [...under.keys()]);
  const levels = classes.flatMap((chosen) => {
    if (chosen.length < 2) return [];
    const lettered = chosen.flatMap(({ cells }, piece) =>
      cells.map(({ at }) => ({ at, letter: "ABCDEFGHIJKL"[piece] })),
    );
    const { first, stuck } = bruteForce(drawn(lettered, "letter"), true);
    const nameFor = (letter) => kinds[chosen[letter.charCodeAt(0) - 65].kind].name;
    const isAllowed = (set) => groups.some((group) => set.every((letter) => group.includes(nameFor(letter))));
    return first && stuck.every(isAllowed) ? [first] : [];
  });
  return { assemblies: classes.length, levels: levels.sort((one, other) => other - one) };
}
