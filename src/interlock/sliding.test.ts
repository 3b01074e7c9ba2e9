import { expect, test } from "vitest";
import { strewn } from "../../test/support/interlock.js";
import { Random } from "../core/random.js";
import { piecesOf, verify } from "./index.js";
import { Arrangement, positionAfter } from "./sliding.js";
import { DIRECTIONS } from "./space.js";

test("random pushes are legal, and what is blocked or free is so for the verifier", () => {
  const seen = { pushed: 0, blocked: 0, free: 0 };
  for (let seed = 0; seed < 150; seed++) {
    const random = new Random(seed);
    const layers = strewn(random, [5, 5, 1], 3);
    const pieces = piecesOf(layers);
    const moves = [];
    const isLegal = (move) => !["collision", "illegal-move"].includes(verify(layers, [...moves, move]).reason?.kind);
    for (let push = 0; push < 10; push++) {
      const { offsets, assemblies } = positionAfter(pieces, moves);
      const names = assemblies.find((together) => together.length > 1);
      if (!names) break;
      const arrangement = new Arrangement(
        pieces.filter(({ name }) => names.includes(name)),
        offsets,
      );
      const [name, direction] = [names[random.below(names.length)], DIRECTIONS[random.below(4)]];
      const pushed = arrangement.pushedBy(name, direction);
      expect(isLegal({ pieces: pushed ?? [name], direction, distance: 1 }), `seed ${seed}`).toBe(pushed !== undefined);
      const isFree = pushed && arrangement.isFree(pushed, direction);
      seen[pushed ? (isFree ? "free" : "pushed") : "blocked"]++;
      if (!pushed) continue;
      expect(isLegal({ pieces: pushed, direction, distance: null }), `seed ${seed}`).toBe(isFree);
      moves.push({ pieces: pushed, direction, distance: isFree ? null : 1 });
    }
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
});
