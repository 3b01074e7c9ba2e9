import { PAPER } from "../../drawing/scene.js";
import type { Grid, Puzzle } from "../../interlock/index.js";
import { EMPTY, layersOf } from "../../interlock/internal.js";
import type { Picture, Summary } from "../shell/family.js";
import type { Job } from "../shell/tasks.js";
import { colorIndices, colorOf } from "./colors.js";
import { solver } from "./solver.js";
import { findingOf } from "./words.js";

const MS_FOR_A_LEVEL = 2000;

export function pictureOf(puzzle: Puzzle): Picture {
  const layers = layersOf(puzzle);
  const symbols = [...new Set(layers.flat().join(""))].filter((symbol) => symbol !== EMPTY).sort();
  const colors = colorIndices(symbols).map((index, at) => [symbols[at], colorOf(index)]);
  return { cells: seenFromFront(layers), palette: { ...Object.fromEntries(colors), [EMPTY]: PAPER } };
}

export async function summarizePuzzle(job: Job, puzzle: Puzzle, ...more: string[]): Promise<Summary> {
  const picture = pictureOf(puzzle);
  if (Object.keys(picture.palette).join() === EMPTY) return { picture, details: ["empty"] };
  const result = await solver.call(job, "solve", puzzle, { timeoutMs: MS_FOR_A_LEVEL });
  return { picture, details: [findingOf(result).title, ...more] };
}

function seenFromFront(layers: readonly Grid[]): Grid {
  return layers[0].map((_, row) => {
    const behind = layers.map((layer) => [...layer[row]]);
    return behind[0].map((_, at) => behind.find((cells) => cells[at] !== EMPTY)?.[at] ?? EMPTY).join("");
  });
}
