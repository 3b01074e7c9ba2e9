import type { Grid, Line, Puzzle } from "../../nonogram/index.js";
import { BACKGROUND, BLACK, cellsOfLine, clueText, OPEN } from "../../nonogram/internal.js";
import type { Style } from "../terminal.js";

const MARKS: Readonly<Record<string, string>> = { [BLACK]: "■", [BACKGROUND]: "×", [OPEN]: "·" };
const CELLS_PER_GROUP = 5;

/** A line before and after a step, in groups of five so that cells can be counted. */
export function lineChange(puzzle: Puzzle, line: Line, before: Grid, after: Grid, style: Style): string[] {
  const [old, fresh] = [cellsOfLine(before, line), cellsOfLine(after, line)];
  const show = (cells: string): string =>
    Array.from(cells, (symbol, at) => {
      const mark = MARKS[symbol] ?? symbol;
      return (at > 0 && at % CELLS_PER_GROUP === 0 ? " " : "") + (symbol === old[at] ? mark : style("yellow", mark));
    }).join("");
  return [`${show(old)}   ${clueText(puzzle[`${line.kind}s`][line.index])}`, ...(fresh === old ? [] : [show(fresh)])];
}
