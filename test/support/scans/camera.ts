// A phone's photo of a page: curved toward its spine, seen at an angle, unevenly lit, and noisy.

/** Pixels between the points at which the way back to the page and the light are worked out exactly. */
const MESH = 8;

export function pickShot(dice) {
  return {
    roll: dice.spread(dice.chance(0.25) ? 0.26 : 0.07),
    pitch: dice.spread(0.36),
    yaw: dice.spread(0.24),
    curl: dice.chance(0.5) ? dice.between(0.03, 0.11) : 0,
    wave: dice.between(0, 0.012),
    spine: dice.pick([-1, 1]),
    exposure: dice.between(0.58, 0.96),
    warmth: dice.spread(0.09),
    falloff: [dice.spread(0.3), dice.spread(0.3)],
    shadow: dice.chance(0.5) ? dice.between(0.2, 0.5) : 0,
    shadowEdge: { angle: dice.spread(Math.PI), offset: dice.spread(0.3), softness: dice.between(0.008, 0.1) },
    table: dice.pick([
      [120, 84, 52],
      [50, 52, 58],
      [205, 200, 190],
      [90, 110, 130],
    ]),
    /** In cells. */
    blur: dice.between(0.012, 0.042),
    noise: dice.between(1, 7),
    quality: 50 + dice.below(42),
  };
}

/** From the page's cells to the plane of the picture, also in about cells. */
function projection({ left, top, width, height }, shot) {
  const size = Math.max(width, height);
  const turn = (a, b, angle) => [a * Math.cos(angle) - b * Math.sin(angle), a * Math.sin(angle) + b * Math.cos(angle)];
  return (column, row) => {
    let [x, y] = [column - left - width / 2, row - top - height / 2];
    const fromSpine = Math.max(0.5 + (shot.spine * x) / width, -0.1);
    let z = width * (shot.curl * Math.exp(-5 * fromSpine) + shot.wave * Math.sin(7 * fromSpine + (2 * y) / height));
    [y, z] = turn(y, z, shot.pitch);
    [x, z] = turn(x, z, shot.yaw);
    const scale = 1 / (1 + z / (1.3 * size));
    return turn(x * scale, y * scale, shot.roll);
  };
}

/** Frames the puzzle with about `pixels` to a cell, or to fill `size`. `at` takes a place on the page to its pixel. */
export function aim(page, shot, pixels, size) {
  const project = projection(page, shot);
  const { left, top, right, bottom } = page.frame;
  const outline = [0, 0.25, 0.5, 0.75, 1].flatMap((share) =>
    [top, bottom].map((y) => project(left + share * (right - left), y)),
  );
  const [low, high] = [Math.min, Math.max].map((end) =>
    [0, 1].map((axis) => end(...outline.map((point) => point[axis]))),
  );
  const spans = [0, 1].map((axis) => (high[axis] - low[axis]) * 1.16);
  const [width, height] = size ?? spans.map((span) => Math.round(span * pixels));
  const scale = Math.min(width / spans[0], height / spans[1]);
  const at = (x, y) =>
    project(x, y).map((place, axis) => (place - (low[axis] + high[axis]) / 2) * scale + [width, height][axis] / 2);
  return { width, height, scale, at };
}

/** The place on the page that is seen at a pixel, by Newton's method. */
function placeAt(at, x, y, [column, row]) {
  for (let step = 0; step < 8; step++) {
    const [here, right, below] = [at(column, row), at(column + 0.01, row), at(column, row + 0.01)];
    const [missX, missY] = [x - here[0], y - here[1]];
    if (Math.hypot(missX, missY) < 0.02) break;
    const [a, b, c, d] = [right[0] - here[0], below[0] - here[0], right[1] - here[1], below[1] - here[1]];
    column += (0.01 * (d * missX - b * missY)) / (a * d - b * c);
    row += (0.01 * (a * missY - c * missX)) / (a * d - b * c);
  }
  return [column, row];
}

function lightAt(x, y, { exposure, falloff, shadow, shadowEdge: { angle, offset, softness } }) {
  const beyond = x * Math.cos(angle) + y * Math.sin(angle) + 0.04 * Math.sin(9 * (x + y)) - offset;
  const shade = 1 - shadow / (1 + Math.exp(-beyond / softness));
  return exposure * (1 + x * falloff[0] + y * falloff[1] - 0.3 * (x * x + y * y)) * shade;
}

/** The RGB pixels that the camera sees of `print`: the page's RGB `data`, and `at` from a place on it to a pixel. */
export function expose(print, { width, height, at }, shot) {
  const pixels = new Uint8ClampedArray(width * height * 3);
  const tint = [1 + shot.warmth, 1, 1 - shot.warmth];
  let start = [0, 0];
  const meshRow = (y) => {
    start = placeAt(at, 0, y, start);
    let place = start;
    return Array.from({ length: Math.ceil(width / MESH) + 1 }, (_, index) => {
      place = placeAt(at, index * MESH, y, place);
      return [...print.at(...place), lightAt((index * MESH) / width - 0.5, y / height - 0.5, shot)];
    });
  };
  const mix = (from, to, share) => from + (to - from) * share;
  const { data } = print;
  let [above, below] = [[], meshRow(0)];
  for (let y = 0; y < height; y++) {
    if (y % MESH === 0) [above, below] = [below, meshRow(y + MESH)];
    const row = above.map((node, index) =>
      node.map((value, part) => mix(value, below[index][part], ((y % MESH) + 0.5) / MESH)),
    );
    for (let x = 0; x < width; x++) {
      const from = row[Math.floor(x / MESH)];
      const to = row[Math.floor(x / MESH) + 1];
      const share = ((x % MESH) + 0.5) / MESH;
      const across = mix(from[0], to[0], share) - 0.5;
      const down = mix(from[1], to[1], share) - 0.5;
      const light = mix(from[2], to[2], share);
      const isPage = across >= 0 && down >= 0 && across < print.width - 1 && down < print.height - 1;
      for (let channel = 0; channel < 3; channel++) {
        let value = shot.table[channel];
        if (isPage) {
          const upper = (Math.floor(down) * print.width + Math.floor(across)) * 3 + channel;
          const lower = upper + print.width * 3;
          const right = across - Math.floor(across);
          value = mix(
            mix(data[upper], data[upper + 3], right),
            mix(data[lower], data[lower + 3], right),
            down - Math.floor(down),
          );
        }
        pixels[(y * width + x) * 3 + channel] = (14 + 0.94 * value) * light * tint[channel];
      }
    }
  }
  return pixels;
}

export function addNoise(dice, pixels, strength) {
  for (let at = 0; at < pixels.length; at += 3) {
    const noise = (dice.fraction() - dice.fraction()) * strength * 2.45;
    for (let channel = 0; channel < 3; channel++) pixels[at + channel] += noise;
  }
}
