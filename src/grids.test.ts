// Grids of all three families, as people type them and as spreadsheets save them.
import { expect, test } from "vitest";
import { rounds } from "../test/support/long.js";
import { randomPicture } from "../test/support/nonogram.js";
import { Random } from "./core/random.js";
import * as interlock from "./interlock/index.js";
import * as magicBoard from "./magic-board/index.js";
import * as nonogram from "./nonogram/index.js";

const READERS = {
  picture: (text, options) => [nonogram.parse(text, options)[0].goal],
  board: (text, options) => [magicBoard.parse(text, options)[0].board],
  assembly(text, options) {
    const [{ grid, layers = [grid] }] = interlock.parse(text, options);
    return layers;
  },
};

/** The layers with "/" between rows, or the code of the error. */
function outcomeOf(family, text, options?) {
  try {
    return READERS[family](text, options)
      .map((rows) => rows?.join("/"))
      .join(" ");
  } catch (error) {
    if (error.name !== "PuzzleError") throw error;
    return error.code;
  }
}

test.each([
  ["picture", ",1,,1\n1,1,1,1\n,1,1,\n", ".#.#/####/.##."],
  ["picture", "Boat\n.#..\n####\n", ".#../####"],
  ["picture", "rgb\n#.#\n", "rgb/#.#"],
  ["picture", "###\n---\n#.#\n#..\n", "###/#.#/#.."],
  ["picture", "###\n---\n###\n", "###/.../###"],
  ["picture", "#.#\n##.\n===\n#.#\n#..\n", "syntax"],
  ["picture", "+--+--+\n|#.|.#|\n|##|..|\n+--+--+\n|..|##|\n+--+--+\n", "#..#/##../..##"],
  ["picture", "12345\n#.#.#\n##...\nby Zoë\n", "#.#.#/##..."],
  ["picture", ",0,1\n0,1.0,0.0\n1,1.0,1.0\n", "#./##"],
  ["picture", "  1 2 3\n1 # . #\n2 . # .\n3 # # .\n", "#.#/.#./##."],
  ["picture", "A B C D\n#   # #\n  # #\n", "#.##/.##."],
  ["picture", "Puzzle #3\n##..##..\n.######.\n", "##..##../.######."],
  ["picture", "T-Rex\n##..#\n.###.\n", "ambiguous-format"],
  ["picture", "3x4;;;\n;0;1;2\n0;x;;x\n1;x;x;\n2;;x;\n3;x;x;x\n", "#.#/##./.#./###"],
  ["board", "    1  2  3\n 1  #     #\n 2     #\n 3  #  #\n", "#.#/.#./##."],
  ["board", ",#,,#,\n,#,,,\n", ".#.#./.#..."],
  ["assembly", "No. 5\n..BB\nAAB.\n", "..BB/AAB."],
  ["assembly", "3x3\nAAB\nABB\nA.B\n", "AAB/ABB/A.B"],
  ["assembly", "A A\nA A\nBCB\n", "A.A/A.A/BCB"],
  ["assembly", " A\nBA\n", ".A/BA"],
  ["picture", "A,B,C\n.,.,.\n*,*,*\n", ".../###"],
  ["assembly", "B\nDDBB\n B\n\n  BAA\n", "B..../DDBB./.B.../...../..BAA"],
  ["board", "   #\n ##\n", "..#/##."],
  ["board", "###\n# #\n", "###/#.#"],
  ["board", " #.#\n##.\n", "ambiguous-format"],
  ["board", "[My board]\n##\n.#\n", "##/.#"],
  ["assembly", '"A","B"\n"A","A"\n', "AB/AA"],
  ["assembly", "A,,B\n,A,\n", "A.B/.A."],
  ["assembly", "A A A\nA   B\n", "AAA/A.B"],
  ["assembly", "AAB\nABB\n===\nAAB\nA.B\n", "AAB/ABB AAB/A.B"],
  ["assembly", "ABCD\nEEEE\n", "ABCD/EEEE"],
  ["assembly", "A,B,C\nA,B,C\n", "ABC/ABC"],
  ["assembly", "A,B,C\nB,B,A\nC,A,A\n", "ambiguous-format"],
  ["assembly", "HOOK\nAAAA\nAB.A\n", "ambiguous-format"],
  ["assembly", "====\nABBA\n", "ambiguous-format"],
  ["assembly", "ABE\nAAAA\nABBE\n", "invalid-puzzle"],
])("the %s %j is %s", (family, text, outcome) => {
  expect(outcomeOf(family, text)).toBe(outcome);
});

test("a named format takes a doubtful line as cells", () => {
  expect(outcomeOf("assembly", "HOOK\nAAAA\n", { from: "grid" })).toBe("HOOK/AAAA");
  expect(outcomeOf("assembly", "A,B,C\nB,B,A\n", { from: "grid" })).toBe("ABC/BBA");
});

test("clues around a marked grid are no picture", () => {
  const [puzzle] = nonogram.parse(",2,1,3\n3,x,x,x\n1 1,x,,x\n1,,,x\n");
  expect(puzzle).toEqual({ version: 1, rows: [[3], [1, 1], [1]], columns: [[2], [1], [3]] });
});

test.each(["Across,Down\n1,1\n0,0\n", '"Rows:","1","0"\n"Columns:","1","0"\n'])("the sheet %j holds clues", (text) => {
  expect(nonogram.parse(text)).toEqual([{ version: 1, rows: [[1], []], columns: [[1], []] }]);
});

const TITLES = ["Heart", "Cat", "My first puzzle", "Puzzle 12", "Title: Boat", "Key (5x5)", "Größe", "Tree, by Zoë"];
const DIVIDERS = ["---", "----", "-----", "===", "==========", "Layer N", "--- Layer N ---", "# Layer N", "z = N"];
const RUNS = [(at) => `${at}`, (at) => `${at + 1}`, (at) => String.fromCharCode(65 + at)];

/** Every edge has a filled cell, since spaces cannot show an empty one. */
function randomLayers(random, family) {
  const [width, height] = [3 + random.below(10), 3 + random.below(10)];
  const symbols = { picture: random.pick(["#", "#", "#rg"]), board: "#", assembly: random.pick(["AB", "ABCD", "xyz"]) };
  return Array.from({ length: family === "assembly" ? 1 + random.below(3) : 1 }, () => {
    const rows = randomPicture(random, width, height, 0.6, symbols[family]);
    const [first, second = first] = symbols[family];
    return [first + first + rows[0].slice(2), ...rows.slice(1, -1), `.${rows[height - 1].slice(2)}${second}`];
  });
}

function written(random, family, layers) {
  const sometimes = (): boolean => random.below(3) === 0;
  const separator = random.pick(["", " ", ",", ";", "\t", "|", " | ", ", "]);
  const isTyped = separator.trim() === "" && separator !== "\t";
  const isMarkdown = separator === " | ";
  const isPlain = family === "picture" && !/[rg]/.test(layers[0].join(""));
  const [filled, dot] = isPlain ? random.pick(["#.", "10", "X.", "■□", "#-"]) : "#.";
  const mayOmit = !(isTyped && isPlain && (separator === " " || filled === "1"));
  const empty = mayOmit && sometimes() ? (isTyped ? " " : "") : dot;
  const quote = !isTyped && !isMarkdown && sometimes() ? '"' : "";
  const side = sometimes() && random.pick(RUNS.slice(0, 2));
  // Letters over an assembly's lettered pieces can be told only by the numbers beside them.
  const head = sometimes() && separator !== "" && random.pick(RUNS.slice(0, side || family === "board" ? 3 : 2));
  const indent = isTyped && empty === dot && sometimes() ? "   " : "";
  const lineOf = (label, cells): string => {
    const all = [...(side && !isTyped ? [label] : []), ...cells].map((cell) => quote + cell + quote).join(separator);
    return isMarkdown ? `| ${all} |` : `${indent}${side && isTyped ? `${label.padStart(2)} ` : ""}${all}`;
  };
  const divider = random.pick(DIVIDERS);
  const lines = layers.flatMap((rows, layer) => {
    const table = rows.map((row, at) =>
      lineOf(
        side ? side(at) : "",
        [...row].map((cell) => ({ "#": filled, ".": empty })[cell] ?? cell),
      ),
    );
    if (head)
      table.unshift(
        lineOf(
          "",
          [...rows[0]].map((_, at) => head(at)),
        ),
      );
    if (isMarkdown) table.splice(1, 0, table[0].replace(/[^|]+/g, "---"));
    const isDivided = layer > 0 || (layers.length > 1 && divider.includes("N"));
    return isDivided ? [divider.replace("N", `${layer + 1}`), ...table] : table;
  });
  if (sometimes()) lines.unshift(random.pick(TITLES), ...random.pick([[], [""]]));
  if (sometimes()) lines.splice(random.pick([0, lines.length]), 0, random.pick(["# drawn by hand", "// a note"]));
  return `${lines.map((line) => line.replace(/ +$/, "")).join("\n")}\n`;
}

test.each(Object.keys(READERS))("no %s is read as another, and nearly all are read", (family) => {
  const random = new Random(16);
  const count = rounds(5000);
  const refused: string[] = [];
  for (let round = 0; round < count; round++) {
    const layers = randomLayers(random, family);
    const text = written(random, family, layers);
    const outcome = outcomeOf(family, text);
    if (/^[a-z-]{6,}$/.test(outcome)) refused.push(text);
    else expect(outcome, text).toBe(layers.map((rows) => rows.join("/")).join(" "));
  }
  expect(refused.length / count, refused[0]).toBeLessThanOrEqual(0.02);
});

test.each([
  ["a picture", nonogram, "1##.\n2.#.\n3#.#"],
  ["an assembly", interlock, "1AAB\n2ABB\n3AAB"],
])("row numbers that touch the cells of %s are not taken for cells", (_, family, text) => {
  expect(() => family.parse(text)).toThrow(/--from grid/);
});
