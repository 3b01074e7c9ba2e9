// One picture, neither square nor symmetric and with an empty row, in every format that is read.
import { parse } from "../../src/nonogram/formats/detect/table.js";

export const PICTURE = ["##.", "#..", "...", "#.#"];
export const COLORED = ["#r.", "#..", "...", "#.#"];

const xmlLines = (clues) =>
  clues.map((clue) => `<line>${clue.map((n) => `<count>${n}</count>`).join("")}</line>`).join("\n");

export const FILES = {
  non: "width 3\nheight 4\n\nrows\n2\n1\n0\n1,1\n\ncolumns\n2,1\n1\n1\n",
  xml: `<?xml version="1.0"?>
<!DOCTYPE pbn SYSTEM "pbn-0.3.dtd">
<puzzleset>
<puzzle type="grid">
<clues type="columns">\n${xmlLines([[2, 1], [1], [1]])}\n</clues>
<clues type="rows">\n${xmlLines([[2], [1], [], [1, 1]])}\n</clues>
</puzzle>
</puzzleset>
`,
  g: ": rows\n2\n1\n\n1 1\n: columns\n2 1\n1\n1\n: end\n",
  nin: "3 4\n2\n1\n0\n1 1\n2 1\n1\n1\n",
  mk: "4 3\n2\n1\n0\n1 1\n#\n2 1\n1\n1\n",
  cwd: "4\n3\n2\n1\n0\n1 1\n\n2 1\n1\n1\n",
  clues: "Rows\n2\n1\n0\n1 1\n\nColumns\n2 1\n1\n1\n",
  csv: ",,2,,\n,,1,1,1\n,2,,,\n,1,,,\n,0,,,\n1,1,,,\n",
  pattern: "3x4:2.1/1/1/2/1//1.1\n",
  puzzlink: "https://puzz.link/p?nonogram/3/4/121g1g2g1i11\n",
  grid: "##.\n#..\n...\n#.#\n",
  pbm: "P1\n# by hand\n3 4\n1 1 0\n1 0 0\n0 0 0\n1 0 1\n",
  json: '{"rows": [[2], [1], [], [1, 1]],\n "columns": [[2, 1], [1], [1]]}\n',
};

/** Other layouts of the same puzzle, each with its format. */
export const OTHER_FILES = [
  ["puzzlink", "pzprv3\nnonogram\n4\n3\n. . 2 . .\n. . c1 1 1\n. 2 # + .\n. 1 . . .\n. . . . .\n1 1 . . .\n"],
  [
    "pattern",
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :7:Pattern\nPARAMS  :3:3x4\nDESC    :16:2.1/1/1/2/1//1.1\nNSTATES :1:1\n",
  ],
  ["clues", "2\n1\n0\n1 1\n\n2 1\n1\n1\n"],
  ["clues", "[[2],[1],[],[1,1]]\n[[2,1],[1],[1]]\n"],
  ["csv", 'Columns,Rows\n"2,1",2\n1,1\n1,0\n,1 1\n'],
  ["pbm", "P4\n3 4\n\xc0\x80\0\xa0"],
];

export const COLORED_FILES = {
  non: 'color a #000000\ncolor r #ff0000\nwidth 3\nheight 4\nrows\n1a,1r\n1a\n0\n1a,1a\ncolumns\n2a,1a\n1r\n1a\ngoal "ar0a00000a0a"\n',
  nonny: "width 3\nheight 4\ncolor red FF0000 #\nrows\n1, red: 1\nblack 1\n0\n1 1\ncolumns\n2 1\nred 1\n1\n",
  g: "Free text\n#deklarace\n   0:   white\n   1:*  black\n   r:r  red\n: rows\n1 1r\n1\n\n1 1\n: columns\n2 1\n1r\n1\n",
  xml: '<puzzleset><puzzle><color name="red" char="*">f00</color>\n<solution><image>|X*.| |X..|\n|...||X.X|</image></solution></puzzle></puzzleset>',
  grid: "⬛🟥⬜\n⬛⬜⬜\n⬜⬜⬜\n⬛⬜⬛\n",
};

/** "code line:column message", for a file that is refused. */
export function faultOf(content, options) {
  try {
    return `read as ${JSON.stringify(parse(content, options))}`;
  } catch ({ code, line, column, message }) {
    return `${code} ${line}${column ? `:${column}` : ""} ${message}`;
  }
}
