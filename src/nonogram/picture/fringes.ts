// In colour, a thin stripe between two unlike inks, such as a black outline, adds nothing but a 1 to every clue.
import { GROUND } from "./flats.js";
import { distance, type Lab } from "./oklab.js";
import { BLANK } from "./painting.js";
import { type Segments, widthOf } from "./regions.js";

/** In cells, along a row or a column. */
const [WIDEST_INNER_FRINGE, WIDEST_RIM] = [1.1, 1.4];
/** The region that a stripe is part of is a stroke, and no tyre or rim of an eye, if it is this thin and this far around. */
const [WIDEST_STROKE, SHORTEST_STROKE] = [1, 30];
const UNLIKE = 0.25;

/** Gives the pixels of each such stripe to the inks beside it. The subject keeps its extent. */
export function dissolveFringes(
  pixels: Uint8Array,
  { labels, width, height, scale, regions }: Segments,
  inks: readonly Lab[],
): void {
  const isStroke = regions.map((region) => widthOf(region) < WIDEST_STROKE && region.perimeter > SHORTEST_STROKE);
  const dissolveAlong = (first: number, stride: number, count: number): void => {
    const line = Array.from({ length: count }, (_, at) => pixels[first + at * stride]);
    for (let start = 0, end = 1; end < count; end++) {
      if (line[end] === line[start]) continue;
      const [before, stripe, after] = [line[start - 1], line[start], line[end]];
      const isGroundBefore = labels[first + (start - 1) * stride] === GROUND;
      const isGroundAfter = labels[first + end * stride] === GROUND;
      const isRim = stripe !== BLANK && (isGroundBefore ? after !== BLANK : isGroundAfter && before !== BLANK);
      const isThin =
        start > 0 &&
        isStroke[labels[first + start * stride]] &&
        end - start < (isRim ? WIDEST_RIM : WIDEST_INNER_FRINGE) * scale;
      if (isThin && (isRim || (!isGroundBefore && !isGroundAfter && distance(inks[before], inks[after]) > UNLIKE))) {
        const middle = isGroundBefore ? start : isGroundAfter ? end : (start + end) >> 1;
        for (let at = start; at < end; at++) pixels[first + at * stride] = at < middle ? before : after;
      }
      start = end;
    }
  };
  for (let y = 0; y < height; y++) dissolveAlong(y * width, 1, width);
  for (let x = 0; x < width; x++) dissolveAlong(x, width, height);
}
