// Puzzles that line logic solves, where fixed costs are all there is: the command's start, and the warmed-up library.
//   npm run bench -- easy FILE [FOLDER 'PEER {file}']
import { execFileSync, execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { check, convert, type Puzzle } from "gridwright/nonogram";
import { Budget } from "../../src/core/budget.js";
import { logicFor } from "../../src/nonogram/solve/grids.js";
import { median, printTable, sideBySide } from "../measure.js";
import { GRIDWRIGHT, SCRATCH } from "../process.js";
import { puzzlesAt } from "./sets.js";

export function run([file = "examples/nonogram/lighthouse.non", folder, peer]: string[]): void {
  // Extra certificates slow every start of Node alike, and would flatter the ratio.
  const { NODE_EXTRA_CA_CERTS, ...env } = process.env;
  const emptyScript = join(SCRATCH, "empty.cjs");
  writeFileSync(emptyScript, "");
  const start = (command: string) => () => execFileSync("taskset", ["-c", "0", ...command.split(" ")], { env });
  const [empty, ours] = sideBySide(
    [start(`${process.execPath} ${emptyScript}`), start(`${GRIDWRIGHT} nonogram check ${file}`)],
    41,
  );
  printTable([{ "Empty Node, ms": empty, "gridwright nonogram check, ms": ours, Ratio: ours / empty }]);
  if (folder && peer) compareWarm(puzzlesAt(folder).filter(isLineSolvable), peer);
}

/** The peer must print its own time for solving, without its start or its reading, as "0.001 sec". */
function compareWarm(puzzles: readonly Puzzle[], peer: string): void {
  const path = join(SCRATCH, "puzzle.xml");
  for (let round = 0; round < 5; round++) for (const puzzle of puzzles) check(puzzle);
  const times = puzzles.map((puzzle) => {
    writeFileSync(path, convert(puzzle, "xml"));
    const peerMs = (): number =>
      1000 * Number(/([\d.]+) sec/.exec(execSync(peer.replace("{file}", path), { encoding: "utf8" }))?.[1]);
    const [ours] = sideBySide([() => check(puzzle)]);
    return {
      cells: puzzle.rows.length * puzzle.columns.length,
      ours,
      theirs: median(Array.from({ length: 5 }, peerMs)),
    };
  });
  const row = (name: string, some: typeof times): Record<string, string | number> => {
    const [ours, theirs] = (["ours", "theirs"] as const).map((side) => some.reduce((sum, time) => sum + time[side], 0));
    return {
      "Line-solvable puzzles": `${name} (${some.length})`,
      "Library, ms": ours,
      "Peer, ms": theirs,
      "Peer ÷ library": theirs / ours,
    };
  };
  printTable([
    row("All", times),
    row(
      "Up to 10,000 cells",
      times.filter(({ cells }) => cells <= 10_000),
    ),
  ]);
}

function isLineSolvable(puzzle: Puzzle): boolean {
  const logic = logicFor(puzzle, new Budget());
  logic.run();
  return logic.openCells === 0;
}
