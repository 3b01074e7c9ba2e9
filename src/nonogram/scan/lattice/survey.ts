// What the image shows at each line and in each cell of a mesh.
import { quantile, ramp } from "../../../core/numbers.js";
import { contentOf } from "./contents.js";
import { between, difference, type Mesh, moved, scaled, transposed, turned } from "./geometry.js";
import { strengthsOf, type View } from "./grow.js";
import { sample } from "./planes.js";

type Table = readonly (readonly number[])[];

/** Each table is by row and then by column, and has values from 0 to 1. */
export interface Survey {
  readonly mesh: Mesh;
  /** Whether a line shows above a cell; it has one more row, for below the last. */
  readonly levels: Table;
  /** Whether a line shows left of a cell; it has one more column. */
  readonly uprights: Table;
  /** How much bolder than most the line above a cell is. */
  readonly boldLevels: Table;
  readonly boldUprights: Table;
  /** Whether a cell is plain and unlike the paper, so that it may hide its lines. */
  readonly solids: Table;
  /** Whether anything is written or drawn in a cell. */
  readonly inks: Table;
  /** Whether that looks like a number. */
  readonly numbers: Table;
}

const WORK_A_CELL = 600;

export function surveyOf(mesh: Mesh, view: View): Survey {
  const contents = mesh.slice(1).map((lower, y) => {
    view.budget.spend(WORK_A_CELL * lower.length);
    return mesh[y]
      .slice(0, -1)
      .map((corner, x) =>
        contentOf(view.plane, corner, difference(mesh[y][x + 1], corner), difference(lower[x], corner)),
      );
  });
  const contrasts = contents.flat().map(({ contrast }) => contrast);
  const strong = Math.max(60, quantile(contrasts, 0.97));
  const inks = contents.map((row) => row.map(({ contrast }) => ramp(contrast / strong, 0.15, 0.3)));
  const shown = (lines: Mesh): Table =>
    strengthsOf(lines, view).map((line) => line.map((strength) => ramp(strength / view.faintest, 0.7, 1.3)));
  const [levels, uprights] = [shown(mesh), shown(transposed(mesh))];
  const isEnclosed = (x: number, y: number): boolean =>
    levels[y][x] * levels[y + 1][x] * uprights[x][y] * uprights[x + 1][y] === 1;
  const paper = quantile(
    contents.flatMap((row, y) => row.filter((_, x) => isEnclosed(x, y)).map(({ ground }) => ground)),
    0.5,
  );
  return {
    mesh,
    solids: contents.map((row) =>
      row.map(({ ground, contrast }) => ramp(Math.abs(ground - paper) - 0.6 * contrast, 10, 40)),
    ),
    levels,
    uprights: transposed(uprights),
    boldLevels: boldnessOf(mesh, levels, view),
    boldUprights: transposed(boldnessOf(transposed(mesh), uprights, view)),
    inks,
    numbers: contents.map((row, y) => row.map(({ likeNumber }, x) => likeNumber * inks[y][x])),
  };
}

export function turnedSurvey(survey: Survey): Survey {
  const { mesh, levels, uprights, boldLevels, boldUprights, solids, inks, numbers } = survey;
  return {
    mesh: turned(mesh),
    levels: turned(uprights),
    uprights: turned(levels),
    boldLevels: turned(boldUprights),
    boldUprights: turned(boldLevels),
    solids: turned(solids),
    inks: turned(inks),
    numbers: turned(numbers),
  };
}

/** Across a line, an eighteenth of a cell apart. */
const tones = new Float32Array(11);

/** A line's weight is its width times how far it is darker, or lighter, than both of its sides. */
function boldnessOf(mesh: Mesh, shown: Table, { plane }: View): Table {
  const weights = mesh.map((line, y) =>
    line.slice(1).map((point, x) => {
      const step = difference(mesh[Math.max(1, y)][x], mesh[Math.max(1, y) - 1][x]);
      sample(plane, moved(between(line[x], point, 0.5), step, -5 / 18), scaled(step, 1 / 18), tones);
      const darker = Math.min(tones[0], tones[10]);
      const lighter = Math.max(tones[0], tones[10]);
      let weight = 0;
      for (let at = 1; at < 10; at++) weight += Math.max(0, darker - tones[at], tones[at] - lighter);
      return weight;
    }),
  );
  const usual = quantile(
    weights.flatMap((line, y) => line.filter((weight, x) => shown[y][x] === 1 && weight > 10)),
    0.4,
  );
  return weights.map((line) => line.map((weight) => ramp(weight / (usual + 1), 1.2, 1.8)));
}
