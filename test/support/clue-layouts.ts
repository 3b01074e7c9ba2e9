// The layouts in which people and programs keep two lists of clues. Each writes a puzzle with choices of its own.
import { formatPuzzle } from "../../src/nonogram/print.js";

const HEADINGS = [
  ["Rows", "Columns"],
  ["rows:", "cols:"],
  ["[Row clues]", "[Column clues]"],
  ["## Horizontal", "## Vertical"],
  ["leftHints =", "topHints ="],
  ["Zeilen", "Spalten"],
  ["lines:", "columns:"],
];
const KEYS = [
  ["rows", "cols"],
  ["row_rules", "col_rules"],
  ["rowHints", "columnHints"],
  ["left", "top"],
  ["ver", "hor"],
  ["lines", "columns"],
];
const TITLES = [
  "",
  "",
  "Cat\n",
  "Puzzle 12\n\n",
  "Title: Row 3 of 4\n",
  "# Cat\n# typed in 2019\n\n",
  "No. 7 (easy)\n",
];

const letterOf = (index) =>
  (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
const blocks = (clue, between = " ", empty = "0") => clue.join(between) || empty;
const widest = (clues) => Math.max(1, ...clues.map(({ length }) => length));
const padded = (clues, filler, isLeading = true) =>
  clues.map((clue) => {
    const padding = Array(widest(clues) - clue.length).fill(filler);
    return isLeading ? [...padding, ...clue] : [...clue, ...padding];
  });
const either = (random, pair) => (random.below(2) ? pair : pair.toReversed());

/** Rows of cells as a spreadsheet saves them. */
function sheet(random, rows) {
  const separator = random.pick([",", ";", "\t"]);
  const quotesAll = random.below(3) === 0;
  const width = random.below(2) ? widest(rows) : 0;
  const cell = (value = "") => (quotesAll || String(value).includes(separator) ? `"${value}"` : value);
  const lines = rows.map((cells) => Array.from({ length: Math.max(width, cells.length) }, (_, at) => cell(cells[at])));
  return random.pick(["", "Cat\n"]) + lines.map((cells) => cells.join(separator)).join("\n");
}

/** A way to put a clue into a sheet: in one cell, or a cell a block. */
const cellsBy = (random) =>
  random.pick([(clue) => [blocks(clue)], (clue) => [blocks(clue, ",")], (clue) => (clue.length ? clue : [0])]);

/** A way to type a list, a line a clue. */
function linesBy(random) {
  const between = random.pick([" ", " ", ",", ", ", "\t", ";"]);
  const label = random.pick([
    ...Array(4).fill(() => ""),
    ...[". ", ": ", ") ", " - ", " ", "\t", ",", " | "].map((mark) => (at) => at + 1 + mark),
    (at) => `${at}: `,
    (at) => `${at}\t`,
    (at) => `(${at + 1}) `,
    (at) => `${letterOf(at)}: `,
    (_, clue) => `${clue.length} : `,
    () => "- ",
  ]);
  const after = random.pick([() => "", () => "", () => "", (at) => (at % 3 ? "" : `  # line ${at}`)]);
  return (clues) => clues.map((clue, at) => label(at, clue) + blocks(clue, between) + after(at)).join("\n");
}

export const CLUE_LAYOUTS = {
  "under headings"(random, { rows, columns }) {
    const [names, lines] = [random.pick(HEADINGS), linesBy(random)];
    const lists = [rows, columns].map((clues, side) => `${names[side]}\n${lines(clues)}`);
    return random.pick(TITLES) + either(random, lists).join(random.pick(["\n", "\n\n"]));
  },
  "with a blank line between"(random, { rows, columns }) {
    const lines = linesBy(random);
    return `${random.pick(TITLES)}${lines(rows)}\n\n${lines(columns)}\n`;
  },
  "after their sizes"(random, { rows, columns }) {
    const [width, height, lines] = [columns.length, rows.length, linesBy(random)];
    const [sizes, gap] = random.pick([
      [`${width} ${height}\n`, "\n"],
      [`${width} ${height}\n\n`, "\n\n"],
      [`${width}\n${height}\n\n`, "\n\n"],
      [`${height}\n${width}\n`, "\n\n"],
      [`${width}x${height}\n`, "\n"],
    ]);
    return `${random.pick(["", "# Cat\n", "Cat\n"])}${sizes}${lines(rows)}${gap}${lines(columns)}\n`;
  },
  "with a name on every line"(random, { rows, columns }) {
    const names = random.pick([
      ["Row ", "Column "],
      ["R", "C"],
      ["row", "col"],
    ]);
    const mark = random.pick([": ", ",", "\t", " = ", ";"]);
    const lists = [rows, columns].map((clues, side) =>
      clues.map((clue, at) => `${names[side]}${at + 1}${mark}${blocks(clue)}`),
    );
    return random.pick(TITLES) + either(random, lists).flat().join("\n");
  },
  "a list a line"(random, { rows, columns }) {
    // Two lines of 0 and 1 are a picture.
    if ([...rows, ...columns].flat().every((length) => length === 1)) return undefined;
    const [between, within] = random.pick([
      [" / ", " "],
      ["|", ","],
      [", ", " "],
      ["; ", ","],
      ["; ", " "],
    ]);
    const names = random.pick([
      ["Rows: ", "Columns: "],
      ["rows = ", "cols = "],
      ["", ""],
    ]);
    return [rows, columns]
      .map((clues, side) => names[side] + clues.map((clue) => blocks(clue, within)).join(between))
      .join("\n");
  },
  "in INI or TOML"(random, { rows, columns }) {
    const [perLine, quotes] = [random.pick([1, 3, 5]), random.pick(["", '"""'])];
    const list = (clues) =>
      clues.map((clue, at) => `${at % perLine ? " " : "\n    "}${blocks(clue)}${perLine > 1 ? "," : ""}`).join("");
    const lists = Object.entries({ rows, columns }).map(
      ([key, clues]) => `${key} = ${quotes}${list(clues)}\n${quotes}`,
    );
    const top = random.pick([
      "",
      "# Cat\n\n",
      "; a cat, 2019\n",
      `[puzzle]\nwidth = ${columns.length}\nheight = ${rows.length}\n`,
    ]);
    return `${top}[clues]\n${either(random, lists).join("\n")}`;
  },
  "as assignments"(random, { rows, columns }) {
    const isLeading = random.below(2) === 0;
    const array = random.pick([
      (clues, name) => `array2d(1..${name}s, 1..${name}_rule_len,\n [\n  ${clues.join(",\n  ")}\n ]);`,
      (clues, name) => `array2d(1..${name}s, 1..${name}_rule_len, [${clues.join(", ")}]);`,
      (clues) => `[| ${clues.join("\n | ")} |];`,
      (clues) => `[|${clues.join("|")}|];`,
      (clues) => `[\n${clues.map((clue) => `  [${clue}]`).join(",\n")}\n]`,
      (clues) => `{${clues.map((clue) => `{${clue}}`)}};`,
    ]);
    const lists = Object.entries({ row: rows, col: columns }).map(
      ([name, clues]) =>
        `${name}s = ${clues.length};\n${name}_rule_len = ${widest(clues)};\n${name}_rules = ${array(padded(clues, 0, isLeading), name)}`,
    );
    return random.pick(["", "% Cat\n"]) + either(random, lists).join("\n\n");
  },
  "in JSON"(random, { rows, columns }) {
    const keys = random.pick(KEYS);
    const spelled = random.pick([
      (clues) => clues,
      (clues) => padded(clues, 0),
      (clues) => clues.map((clue) => blocks(clue)),
    ]);
    const lists = Object.fromEntries(
      either(
        random,
        [rows, columns].map((clues, side) => [keys[side], spelled(clues)]),
      ),
    );
    const others = {
      name: "Cat",
      width: columns.length,
      height: rows.length,
      grid: rows.map(() => columns.map(() => 0)),
    };
    return JSON.stringify(
      random.pick([lists, { ...others, ...lists }, { ...others, puzzle: { clues: lists } }]),
      null,
      random.below(2),
    );
  },
  "in a sheet, one below the other"(random, { rows, columns }) {
    const [cells, first] = [cellsBy(random), random.below(2)];
    const list = random.pick([
      (clues, name) => [[`${name}s`], ...clues.map(cells)],
      (clues, name) => [[name, "Clue"], ...clues.map((clue, at) => [at + first, ...cells(clue)])],
      (clues, name) => clues.map((clue, at) => [`${name} ${at + 1}`, ...cells(clue)]),
      (clues, name) => clues.map((clue, at) => [name.toLowerCase(), at + first, ...cells(clue)]),
      (clues, name) => [[`${name}s`, ...clues.map((clue) => blocks(clue))]],
    ]);
    return sheet(random, either(random, [list(rows, "Row"), list(columns, "Column")]).flat());
  },
  "in a sheet, side by side"(random, { rows, columns }) {
    const [between, empty] = [random.pick([" ", ","]), random.pick(["0", ""])];
    const list = random.pick([
      (clues, name) => [[`${name}s`], ...clues.map((clue) => [blocks(clue, between)])],
      (clues, name) => [[name, "Clue"], ...clues.map((clue, at) => [at + 1, blocks(clue, between, empty)])],
      (clues, name) => [[name, `${name} clue`], ...clues.map((clue, at) => [letterOf(at), blocks(clue, between)])],
      (clues, name) => [["No.", `${name}s`], ...clues.map((clue, at) => [at + 1, blocks(clue, between)])],
      (clues, name) => [[`${name}s`], ...clues.map((clue, at) => [at + 1, ...(clue.length ? clue : [0])])],
    ]);
    const [left, right] = either(random, [list(rows, "Row"), list(columns, "Column")]);
    const lines = Array.from({ length: Math.max(left.length, right.length) }, (_, at) => [
      ...Array.from({ length: widest(left) }, (_, cell) => left[at]?.[cell] ?? ""),
      ...(right[at] ?? []),
    ]);
    return sheet(random, lines);
  },
  "in a sheet, around a grid"(random, { rows, columns }, picture) {
    const [left, top] = [rows, columns].map((clues) =>
      padded(
        clues.map((clue) => (clue.length ? clue : [0])),
        "",
      ),
    );
    const mark = random.pick(["", "", "x", "#"]);
    return sheet(random, [
      ...top[0].map((_, level) => [...left[0].map(() => ""), ...top.map((clue) => clue[level])]),
      ...left.map((clue, row) => [...clue, ...[...picture[row]].map((cell) => (cell === "#" ? mark : ""))]),
    ]);
  },
  "in a Markdown table"(_, { rows, columns }) {
    const lines = Array.from({ length: Math.max(rows.length, columns.length) }, (_, at) =>
      [at + 1, ...[rows[at], columns[at]].map((clue) => (clue ? blocks(clue) : ""))].join(" | "),
    );
    return ["No. | Rows | Columns", "--- | --- | ---", ...lines].map((line) => `| ${line} |`).join("\n");
  },
  "as we print them": (random, puzzle) =>
    random.pick(TITLES) + formatPuzzle(puzzle).replaceAll("□", random.pick("□._")),
  "in letters"(_, { rows, columns }) {
    if ([...rows, ...columns].some((clue) => clue.length === 0 || Math.max(...clue) > 26)) return undefined;
    const word = (clue) => clue.map((length) => letterOf(length - 1)).join("");
    return [rows, columns].map((clues) => clues.map(word).join(" ")).join("\n");
  },
};
