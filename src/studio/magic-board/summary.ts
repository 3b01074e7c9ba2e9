import { countOf, painted } from "../../board/grid/grids.js";
import { counted } from "../../core/words.js";
import { accent, INK, PAPER } from "../../drawing/scene.js";
import type { Puzzle, Sequence } from "../../magic-board/index.js";
import { DIAMOND, EMPTY } from "../../magic-board/internal.js";
import type { Summary } from "../shell/family.js";
import type { Job } from "../shell/tasks.js";
import { solver } from "./solver.js";

const TAKEN = "x";
const PALETTE = { [EMPTY]: PAPER, [DIAMOND]: INK, [TAKEN]: accent(0) };

export async function summarizeBoard(job: Job, { board }: Puzzle, marks: Sequence = []): Promise<Summary> {
  const taken = marks.map(([row, column]) => ({ row, column }));
  const diamonds = countOf(board, DIAMOND);
  const isLocked = diamonds > 0 && (await solver.call(job, "solve", { board })).verdict === "locked";
  const count = marks.length > 0 ? `${marks.length} of ${diamonds} taken` : counted(diamonds, "diamond");
  return {
    picture: { cells: painted(board, taken, TAKEN), palette: PALETTE },
    details: [count, isLocked ? "locked" : ""],
  };
}
