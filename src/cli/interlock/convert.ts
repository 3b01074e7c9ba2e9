import { extname } from "node:path";
import { type ConvertOptions, convert, convertPieces } from "../../interlock/index.js";
import {
  rewriteXmpuzzle,
  SET_FORMATS,
  SOLVED_FORMATS,
  type SolvedProblem,
  type Subject,
  toMeasures,
  toSubject,
} from "../../interlock/internal.js";
import { ExitCode } from "../exit-code.js";
import { puzzleFiles } from "../input/puzzle-files.js";
import { amount, type SharedOptions } from "../options.js";
import type { OutputFormat, Report, Verb } from "../verb.js";
import { choosingProblem, SOLID, SUBJECT_FILES } from "./input.js";

const [SETS, SOLVED] = [SET_FORMATS, SOLVED_FORMATS].map((formats) =>
  choosingProblem(puzzleFiles(formats), SOLVED_FORMATS),
);

export const verb: Verb<Subject, Subject, ConvertOptions> = {
  input: {
    ...SUBJECT_FILES,
    makesPuzzles: true,
    layouts: [...(SUBJECT_FILES.layouts ?? []), SET_FORMATS, SOLVED_FORMATS],
    tasks: (operands, options, cut) => inputFor(options).tasks(operands, options, cut),
  },
  options: [
    { flags: "--cell <mm>", description: "the side of a printed cell (default: 10)", parse: amount },
    { flags: "--gap <mm>", description: "the room between two printed pieces (default: 0.2)", parse: amount },
    SOLID,
  ],
  searches: true,
  examples: [
    ["cube.txt -o cube.3mf --cell 8 --gap 0.3", "All pieces side by side, to print"],
    ["cube.txt -o pieces/", "An STL file for each piece"],
    ["cube.txt -o cube.xmpuzzle", "The puzzle and its solution, for BurrTools"],
  ],
  check: async (options) => void toMeasures(options),
  run: (subject, options) => (isSolved(subject) ? subject : toSubject(subject, options)),
  record: (result) => (isSolved(result) ? toSubject(result) : result),
  exitCode: () => ExitCode.yes,
  text: (report) => convert(report.result, "txt", optionsOf(report)).trimEnd(),
  preview: { inFile: ".txt", inFolder: ".stl" },
  outputs: {
    ".xmpuzzle": {
      isBinary: true,
      render: (report) =>
        isSolved(report.result)
          ? rewriteXmpuzzle(report.result, optionsOf(report))
          : convert(report.result, "xmpuzzle", optionsOf(report)),
    },
    ".stl": modelOutput("stl"),
    ".3mf": modelOutput("3mf"),
  },
};

/** A model holds a set of pieces, which all the assemblies of a problem share. */
function inputFor({ to, json, output = "-" }: SharedOptions): typeof SUBJECT_FILES {
  const format = to ?? extname(output).slice(1).toLowerCase();
  if (format === "xmpuzzle") return SOLVED;
  return /^(jsonl?|txt)$/.test(format) || (format === "" && (json === true || output === "-")) ? SUBJECT_FILES : SETS;
}

function isSolved(subject: Subject): subject is SolvedProblem {
  return "stored" in subject;
}

function modelOutput(format: "stl" | "3mf"): OutputFormat<Subject, Subject> {
  return {
    isBinary: true,
    render: (report) => convert(report.result, format, optionsOf(report)),
    renderParts: (report) => convertPieces(report.result, format, optionsOf(report)),
  };
}

function optionsOf({ options, warn }: Report): ConvertOptions {
  return { ...options, onWarning: warn };
}
