import boat from "../../../examples/nonogram/boat.json?raw";
import cat from "../../../examples/nonogram/cat.json?raw";
import lighthouse from "../../../examples/nonogram/lighthouse.non?raw";
import toadstool from "../../../examples/nonogram/toadstool.json?raw";
import type { Puzzle } from "../../nonogram/index.js";
import type { Family } from "../shell/family.js";
import { design } from "./design/view.js";
import { Export } from "./export/export.js";
import { Generate } from "./generate.js";
import { playView } from "./play/view.js";
import { solve } from "./solve/view.js";
import { solver } from "./solver.js";
import { takeImage } from "./take-image.js";
import { describePuzzle } from "./words.js";

export { languageReady } from "./language.js";

export const family: Family<Puzzle> = {
  views: [playView(boat), design, solve],
  examples: [
    { name: "Boat", detail: "10 × 10", text: boat },
    { name: "Toadstool", detail: "In colour", text: toadstool },
    { name: "Cat", detail: "15 × 15", text: cat },
    { name: "Lighthouse", detail: "25 × 25", text: lighthouse },
  ],
  rules:
    "The numbers beside a row or above a column are the lengths of its blocks of filled cells, in order. Blocks of " +
    "one colour have a gap between them; blocks of different colours may touch.",
  opens: "Puzzles as JSON, .non, webpbn XML, typed clues and more, or a picture.",
  parse: (job, content) => solver.call(job, "parse", content),
  takeFile: takeImage,
  describe: describePuzzle,
  Generate,
  Export,
};
