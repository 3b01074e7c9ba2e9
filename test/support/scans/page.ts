// A puzzle with what surrounds it, as SVG. The unit is a cell, and the origin is the grid's top left corner.
import { Lettering } from "./lettering.js";

const WORDS =
  "fill the squares so that each row and column has its runs in order to find a picture 12 page 48 level 7".split(" ");

function box(x, y, width, height, color, radius = 0) {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${color}"/>`;
}

function stroke(points, width, color) {
  return `<path d="M${points.join("L")}" fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

/** The numbers, and how far they reach to the left of the grid and above it. `isInverse` sets each on a tile of ink. */
function drawClues({ rows, columns, goal }, marks, style, lettering) {
  const { digitHeight: size, colors, isTight } = style;
  const side = 1 - 2 * style.inset;
  const parts = [];
  const reach = [rows, columns].map((clues, axis) => {
    const cellsOf = (grid, index) => (axis === 0 ? grid[index] : grid.map((row) => row[index]).join(""));
    const depths = clues.map((clue, index) => {
      const isFinished = style.marksShare > 0 && cellsOf(marks, index).replaceAll("?", ".") === cellsOf(goal, index);
      let depth = isTight ? 0.12 : 0;
      for (const number of clue.length === 0 && style.hasZeros ? [0] : clue.toReversed()) {
        const width = lettering.widthOf(String(number), size);
        const squeeze = isTight && axis === 0 ? 1 : Math.min(1, 0.82 / width);
        const step = !isTight ? 1 : axis === 0 ? width + style.gap * size : size * (1.15 + style.gap / 2);
        const middle = [-depth - step / 2, index + 0.5];
        const ink = style.accentsTens && number > 9 ? colors.accent : colors.ink;
        const color = isFinished && style.dimsFinished ? colors.dim : ink;
        const [x, y] = [middle[axis], middle[1 - axis]];
        if (style.isInverse) parts.push(box(x - 0.5 + style.inset, y - 0.5 + style.inset, side, side, color));
        parts.push(lettering.text(String(number), x, y, size, style.isInverse ? colors.cell : color, squeeze));
        depth += step;
      }
      return depth;
    });
    return Math.max(1, ...depths) + (isTight ? 0.15 : 0);
  });
  return { numbers: parts.join(""), reach };
}

function drawMark(dice, symbol, x, y, { colors, inset, isByHand, cross }) {
  const at = (across, down) => [x + across, y + down].map((place) => place + (isByHand ? dice.spread(0.07) : 0));
  if (symbol === "#" && !isByHand) return box(x + inset, y + inset, 1 - 2 * inset, 1 - 2 * inset, colors.filled, inset);
  if (symbol === "#") {
    const scribble = Array.from({ length: 9 }, (_, turn) => at(turn % 2 ? 0.84 : 0.16, 0.15 + turn * 0.0875));
    return `<g stroke-opacity="${dice.between(0.7, 0.95)}">${stroke(scribble, 0.2, colors.filled)}</g>`;
  }
  if (cross === "dot") return box(...at(0.39, 0.39), 0.22, 0.22, colors.cross, 0.11);
  const slash = (left, right) => stroke([at(0.26, left), at(0.74, right)], 0.08, colors.cross);
  return slash(0.26, 0.74) + slash(0.74, 0.26);
}

function drawBoard(dice, marks, style, reach, pixels) {
  const { colors, clues, hasTiles } = style;
  const sides = [marks[0].length, marks.length];
  const snap = (length) => Math.round(length * pixels) / pixels;
  const [grounds, cells, thinRules, thickRules] = [
    [box(0, 0, ...sides, hasTiles ? colors.thin : colors.cell)],
    [],
    [],
    [],
  ];
  for (const [y, row] of marks.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      if (hasTiles) cells.push(box(x + 0.05, y + 0.05, 0.9, 0.9, colors.cell, 0.12));
      if (symbol !== "?") cells.push(drawMark(dice, symbol, x, y, style));
    }
  }
  for (const axis of [0, 1]) {
    // Rows are drawn as written, and columns with x and y swapped.
    const bar = (x, y, width, height, ...rest) =>
      axis === 0 ? box(x, y, width, height, ...rest) : box(y, x, height, width, ...rest);
    const rule = (place, from, isThick) => {
      const weight = Math.max(snap(isThick ? style.thick : style.thin), 1 / pixels);
      const start = snap(place - weight / 2);
      const drawn = bar(from, start, sides[axis] - from, weight, isThick ? colors.thick : colors.thin);
      (isThick ? thickRules : thinRules).push(drawn);
    };
    const [depth, count] = [reach[axis], sides[1 - axis]];
    const isRuled = clues === "boxes" || clues === "lines";
    if (isRuled) grounds.push(bar(-depth, 0, depth, count, colors.band));
    for (let line = 0; line <= count; line++) {
      const isThick = line === 0 || line === count || (style.hasFives && line % 5 === 0);
      if (isThick ? !hasTiles || style.hasFives : !hasTiles) rule(line, isRuled ? -depth : 0, isThick);
      if (line === count) break;
      if (clues === "tabs") grounds.push(bar(-depth, line + 0.05, depth - 0.1, 0.9, colors.band, 0.15));
      if (clues === "stripes" && line % 2 === 0) grounds.push(bar(-depth, line, depth, 1, colors.band));
    }
    if (isRuled) rule(-reach[1 - axis], 0, true);
    for (let line = 1; clues === "boxes" && line < reach[1 - axis]; line++) rule(-line, 0, false);
  }
  return [grounds, cells, thinRules, thickRules].flat().join("");
}

/** A heading above the puzzle, and buttons or a paragraph below it. */
function drawSurroundings(dice, style, lettering, { left, top, right, bottom }, unit) {
  const { colors, source, theme } = style;
  const ink = theme === "cream" ? colors.cell : colors.ink;
  const [middle, span] = [(left + right) / 2, right - left];
  const heading = dice.pick([
    `Level ${dice.below(300)}`,
    `No. ${dice.below(9999)}`,
    `0${dice.below(10)}:27`,
    "Nonogram",
  ]);
  const parts = [lettering.text(heading, middle + dice.spread(span / 4), top - 1.5 * unit, 0.8 * unit, ink)];
  if (source !== "magazine") {
    for (const [place, label] of ["Undo", "Hint 3", "Check", "Menu"].entries()) {
      const [x, y] = [left + (span * (place + 0.5)) / 4, bottom + 1.8 * unit];
      parts.push(
        box(x - span / 10, y - 0.7 * unit, span / 5, 1.4 * unit, colors.thick, source === "app" ? unit / 2 : 0),
      );
      parts.push(lettering.text(label, x, y, span / 40, colors.cell));
    }
  }
  for (let line = 0; source !== "app" && line < 3; line++) {
    let text = "";
    while (lettering.widthOf(text, 0.36 * unit) < span * 0.82) text += `${dice.pick(WORDS)} `;
    const y = bottom + unit * ((source === "site" ? 3.4 : 1.2) + 0.75 * line);
    parts.push(lettering.text(text, left + lettering.widthOf(text, 0.36 * unit) / 2, y, 0.36 * unit, ink));
  }
  return parts.join("");
}

/** `svg(pixels)` draws the page with that many pixels to a cell. The page begins at `left` and `top`. */
export function layOutPage(dice, puzzle, marks, style) {
  const lettering = new Lettering(style.font);
  const { numbers, reach } = drawClues(puzzle, marks, style, lettering);
  const frame = { left: -reach[0], top: -reach[1], right: marks[0].length, bottom: marks.length };
  const [across, down] = [frame.right - frame.left, frame.bottom - frame.top];
  const unit = across / 18;
  const around = style.hasSurroundings ? drawSurroundings(dice, style, lettering, frame, unit) : "";
  let width = across + unit * dice.between(style.source === "magazine" ? 1.5 : 0.4, 3);
  let height = down + unit * (style.hasSurroundings ? 9 : dice.between(1, 3));
  const shape = dice.fraction();
  if (style.source === "app" && shape < 0.7) height = Math.max(height, width * 2);
  else if (style.source !== "magazine" && style.hasSurroundings && shape > 0.6) width = Math.max(width, height * 1.6);
  const left = frame.left - (width - across) * dice.between(0.35, 0.65);
  const top = frame.top - (height - down) * 0.38;
  const svg = (pixels) => {
    const [x, y, wide, high] = [left, top, width, height].map((length) => Math.round(length * pixels));
    const { page, pageEnd } = style.colors;
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${wide}" height="${high}" viewBox="${x} ${y} ${wide} ${high}">
      <defs>${lettering.definitions()}
      <linearGradient id="page" x2="0.3" y2="1"><stop stop-color="${page}"/><stop offset="1" stop-color="${pageEnd}"/></linearGradient></defs>
      ${box(x, y, wide, high, page === pageEnd ? page : "url(#page)")}
      <g transform="scale(${pixels})">${drawBoard(dice, marks, style, reach, pixels)}${numbers}${around}</g></svg>`;
  };
  return { left, top, width, height, frame, svg };
}
