import { describe, expect, test } from "vitest";
import { rounds } from "../../test/support/long.js";
import { puzzleOf, randomPicture } from "../../test/support/nonogram.js";
import { COLORED, FILES, PICTURE } from "../../test/support/nonogram-files.js";
import { Random } from "../core/random.js";
import { paletteOf } from "./colors.js";
import { convert } from "./convert.js";
import { parse, WRITERS } from "./formats/detect/table.js";
import { NOTE_FIELDS } from "./puzzle.js";

const SAMPLE = puzzleOf(PICTURE);
const SPLINTERS = [
  ..."\"'<>&\\#:$ \n\r\t\x85\u2028\u202e“é猫ש🐈Ｍ",
  "&amp;",
  "&#65;",
  "]]>",
  "</puzzle>",
  "\n====\n",
  "\nrows\n",
  "\n$1\n",
  "[[1]]",
  "\n{}\n",
  "MIT",
];

/** A picture with empty first, inner or last lines now and then, and all else that the format holds. */
function randomPuzzle(random, { name, holds }) {
  const height = 1 + random.below(random.pick([4, 12, 40]));
  const width = name.startsWith("tournament") ? height : 1 + random.below(random.pick([4, 12, 40]));
  const symbols = holds.includes("colors")
    ? random.pick(["#", "#rg", "#kb", "rg", ...(name === "non" ? [] : ["#X7я"])])
    : "#";
  const emptyOf = (count) => [0, count >> 1, count - 1].filter(() => random.below(3) === 0);
  const [rows, columns] = [emptyOf(height), emptyOf(width)];
  const goal = randomPicture(random, width, height, random.pick([0.2, 0.5, 0.95]), symbols).map((text, row) =>
    text.replace(/./g, (symbol, column) => (rows.includes(row) || columns.includes(column) ? "." : symbol)),
  );
  const puzzle = { version: 1, ...puzzleOf(goal), ...(holds.includes("goal") && { goal }) };
  for (const field of NOTE_FIELDS.filter((note) => holds.includes(note))) {
    puzzle[field] = Array.from({ length: 1 + random.below(6) }, () => random.pick(SPLINTERS)).join("");
  }
  const share = random.pick([0, 2, 60]);
  if (holds.includes("givens") && share > 0) {
    puzzle.givens = goal.map((text) => text.replace(/./g, (symbol) => (random.below(share) === 0 ? symbol : "?")));
  }
  const used = [...new Set(goal.join(""))].filter((symbol) => !".#".includes(symbol));
  // Without black or background, a grid's letters are only known for a grid by --from.
  if (name === "grid" && (!goal.join("").includes("#") || !goal.join("").includes(".") || height === 1))
    return randomPuzzle(random, { name, holds: ["goal"] });
  if (holds.includes("rgb") && used.length > 0) {
    const look = (index) => ({
      rgb: `#12345${index}`,
      ...(holds.includes("color-names") && { name: `<"é&amp;> ${index}` }),
    });
    puzzle.colors = Object.fromEntries(used.map((symbol, index) => [symbol, look(index)]));
  }
  return puzzle;
}

describe.each(WRITERS.filter(({ name }) => name !== "cnf"))("$name", (writer) => {
  test("returns what was written, without a warning", () => {
    const random = new Random(5);
    for (let round = 0; round < rounds(200); round++) {
      const count = writer.frame ? 1 + random.below(3) : 1;
      const puzzles = Array.from({ length: count }, () => randomPuzzle(random, writer));
      const text = convert(puzzles, writer.name, { onWarning: expect.unreachable });
      expect(parse(text), text).toEqual(puzzles);
    }
  });
});

test.each(["non", "g", "nin", "clues", "pattern", "puzzlink", "grid"])("writes %s as other programs do", (name) => {
  expect(convert(SAMPLE, name)).toBe(FILES[name]);
});

test("tournament files have the columns first, and count their puzzles", () => {
  const square = { goal: ["##", ".."] };
  expect(convert([square, square], "tournament")).toBe("$1\n1\n1\n2\n\n$2\n1\n1\n2\n\n");
  expect(convert(square, "tournament-solution")).toBe("$1\n1\t1\n0\t0\n");
});

test.each(["non", "xml", "g"])("%s keeps the look of every colour, whatever its symbol", (name) => {
  const puzzle = {
    goal: ["#7Яk.", "Xr..#"],
    colors: { "#": { rgb: "#101010" }, k: { rgb: "#ffffff", name: "white" } },
  };
  const looksOf = (subject) => {
    const palette = paletteOf(subject);
    return subject.rows.map((clue) => clue.map((block) => palette[block[1] ?? "#"]));
  };
  const looks = looksOf({ ...puzzle, ...puzzleOf(puzzle.goal) });
  expect(new Set(looks.flat()).size).toBe(6);
  expect(looksOf(parse(convert(puzzle, name))[0])).toEqual(looks);
});

test("a grid renames a colour that would read as black or as background", () => {
  expect(convert({ goal: ["X.", ".X"] }, "grid")).toBe("k.\n.k\n");
  expect(convert({ goal: ["#x", "x#"] }, "grid")).toBe("#k\nk#\n");
});

test.each([
  [{ ...SAMPLE, title: "T", license: "MIT", goal: PICTURE }, "nin", "title, licence and goal"],
  [{ ...SAMPLE, colors: { ".": { rgb: "#eee" } } }, "non", "background's colour"],
  [{ goal: ["r.", "rr"] }, "pbm", "look of the colours"],
  [{ ...SAMPLE, goal: PICTURE.toReversed() }, "grid", "goal"],
])("warns of what is lost (%#)", (puzzle, format, lost) => {
  const warnings = [];
  const [written] = parse(convert(puzzle, format, { onWarning: (message) => warnings.push(message) }));
  expect(warnings).toEqual([`The format ${format} has no place for the ${lost}.`]);
  expect(written).toMatchObject(puzzle.rows ? SAMPLE : puzzleOf(["#.", "##"]));
});

test.each([
  [puzzleOf(COLORED), "nin", /several colours. Use json, jsonl, non, xml, g, grid or cnf/],
  [{ ...SAMPLE, givens: ["#??", "???", "???", "???"] }, "xml", /given cells. Use json, jsonl, pattern or cnf/],
  [{ ...SAMPLE, givens: ["r??", "???", "???", "???"] }, "pattern", /several colours/],
  [SAMPLE, "tournament", /not square/],
  [puzzleOf(["#.", ".#"]), "pbm", /no goal and several solutions/],
  [{ rows: [[1]], columns: [[]] }, "grid", /no solution/],
  [{ rows: [[1, 1]], columns: [[1], [1]] }, "puzzlink", /more blocks/],
  [{ goal: ["#".repeat(256)] }, "puzzlink", /longer than 255/],
  [{ goal: ["abcdefghijklmnopqrstuvwxyzA"] }, "non", /26 colours/],
  [[SAMPLE, SAMPLE], "g", /more than one puzzle/],
])("refuses to change the puzzle (%#)", (puzzle, format, message) => {
  expect(() => convert(puzzle, format)).toThrow(
    expect.objectContaining({ code: "unsupported", message: expect.stringMatching(message) }),
  );
});

test.each([
  [[SAMPLE, "mk"], "invalid-option"],
  [[SAMPLE, "non", null], "invalid-option"],
  [[[], "non"], "invalid-puzzle"],
  [[{ rows: [] }, "non"], "invalid-puzzle"],
  [[puzzleOf(randomPicture(new Random(1), 40, 40, 0.4)), "pbm", { maxWork: 10 }], "work-limit"],
])("throws for bad arguments, and when the budget ends (%#)", (args, code) => {
  expect(() => convert(...args)).toThrow(expect.objectContaining({ name: "PuzzleError", code }));
});
