import { columnsOf } from "../../core/grid/lines.js";
import { mean } from "../../core/numbers.js";
import type { MakeWarning } from "../create/results.js";
import type { Grade } from "../grades.js";
import { BACKGROUND, type Grid } from "../puzzle.js";
import type { Draft } from "./draft.js";

/** A disc has 1 block a line, and fills 79% of its box. */
const [BLOB_BLOCKS, BLOB_FULLNESS] = [1.12, 0.68];
const SLAB_FULLNESS = 0.9;
/** In cells of border. A picture with less has no detail to speak of. */
const LEAST_DETAIL = 20;
const MOST_LOST = 0.5;
const MOST_CHANGED = 0.04;

export function warningsOf(draft: Draft, changes: number, grade?: Grade, wanted?: Grade): MakeWarning[] {
  const { picture, detail } = draft;
  const warnings: MakeWarning[] = [];
  if (isBlob(picture)) {
    const message =
      "The picture came out as a blob, with little to know it by. More colours or a larger size may show more.";
    warnings.push({ kind: "blob", message });
  }
  if (detail && detail.worth >= LEAST_DETAIL && detail.lost > MOST_LOST) {
    const message = "The picture has lost most of its detail. More colours or a larger size may keep it.";
    warnings.push({ kind: "detail-lost", message });
  } else if (changes > Math.max(MOST_CHANGED * picture.length * picture[0].length, 8)) {
    const message = `It took ${changes} changed cells to make the picture fair, which may have spoilt it. Another style or size may need fewer.`;
    warnings.push({ kind: "detail-lost", message });
  }
  if (wanted && grade !== wanted) {
    const message = `The puzzle is ${grade}, not ${wanted}: no nearer grade was found that keeps the picture. Another size or style may reach it.`;
    warnings.push({ kind: "grade-missed", message });
  }
  return warnings;
}

function isBlob(picture: Grid): boolean {
  const [rowBlocks, columnBlocks] = [picture, columnsOf(picture)].map((lines) =>
    lines.map((line) => (line.match(/([^.])\1*/g) ?? []).length).filter(Boolean),
  );
  const cells = picture.join("").replaceAll(BACKGROUND, "");
  const fullness = cells.length / (rowBlocks.length * columnBlocks.length);
  const blocks = mean([...rowBlocks, ...columnBlocks]);
  return (blocks < BLOB_BLOCKS && fullness > BLOB_FULLNESS) || (new Set(cells).size === 1 && fullness > SLAB_FULLNESS);
}
