import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { convert, parse } from "gridwright/nonogram";
import { puzzleOf } from "../support/nonogram.js";
import { gridwright } from "./command.js";

export function* nonogramChecks(corpus) {
  const folder = join(corpus, "nonogram");
  for (const [name, expected] of Object.entries(JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")))) {
    const check = expected[0].unsupported ? checkRefusal : checkFile;
    yield [name, () => check(join(folder, name), expected)];
  }
  for (const name of readdirSync(join(folder, "tournament"))) {
    yield [name, () => checkTournament(join(folder, "tournament", name))];
  }
}

function checkRefusal(path, [{ unsupported }]) {
  const [{ error }] = gridwright(["nonogram", "check", path]);
  assert.equal(error.code, "unsupported");
  assert.match(error.message, new RegExp(unsupported));
}

function checkFile(path, expected) {
  const puzzles = gridwright(["nonogram", "convert", path]);
  assert.deepEqual(
    puzzles.map(measuresOf),
    expected.map(({ width, height, colors, filledPerRow }) => ({ width, height, colors, filledPerRow })),
  );
  const results = gridwright(["nonogram", "check", path, "--timeout", "120"]);
  assert.equal(results.length, expected.length);
  results.forEach(({ verdict, solutions, error }, index) => {
    assert.equal(error, undefined);
    assert.equal(verdict, expected[index].verdict);
    assert.equal(new Set(solutions.map(String)).size, verdict === "unique" ? 1 : 2);
    const { rows, columns } = puzzles[index];
    for (const grid of solutions) assert.deepEqual(puzzleOf(grid), { rows, columns });
  });
  for (const format of ["non", "xml", "g"]) {
    const written = parse(readFileSync(path)).map((puzzle) => parse(convert(puzzle, format))[0]);
    assert.deepEqual(written.map(measuresOf), puzzles.map(measuresOf));
    assert.deepEqual(written.map(notesOf), puzzles.map(notesOf));
  }
}

function measuresOf({ rows, columns }) {
  const blocks = (clue) => clue.map((block) => (typeof block === "number" ? [block, "#"] : block));
  return {
    width: columns.length,
    height: rows.length,
    colors: new Set(rows.flatMap(blocks).map(([, symbol]) => symbol)).size,
    filledPerRow: rows.map((clue) => blocks(clue).reduce((sum, [length]) => sum + length, 0)),
  };
}

function notesOf({ title, author, copyright, license, description }) {
  return [title, author, copyright, license, description].map((note) => note ?? "");
}

/** Reads the clues afresh, so that the command's reader and verifier are not taken on trust. */
function checkTournament(path) {
  const entries = readFileSync(path, "utf8")
    .split(/^\$\d+\r?\n/m)
    .slice(1);
  const results = gridwright(["nonogram", "solve", path, "--timeout", "120"]);
  assert.equal(results.length, entries.length);
  results.forEach(({ verdict, solutions, number }, index) => {
    assert.deepEqual([number, verdict], [index + 1, "solved"]);
    const clues = entries[index].split("\n").map((line) => (line.match(/\d+/g) ?? []).map(Number));
    assert.deepEqual(puzzleOf(solutions[0]), { columns: clues.slice(0, 25), rows: clues.slice(25, 50) });
  });
}
