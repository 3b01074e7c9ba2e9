import { PuzzleError } from "../../core/errors.js";
import { type Picture, pictures } from "../../pictures/index.js";
import { PICTURE_GRADES, THEMES } from "../../pictures/picture.js";
import { ExitCode } from "../exit-code.js";
import type { Input, Verb } from "../verb.js";
import { PICTURE_OUTPUTS, PREVIEW } from "./outputs.js";
import { preview } from "./preview.js";

const PICTURES: Input<Picture, Picture> = {
  operands: [],
  makesPuzzles: true,
  options: [
    { flags: "--theme <theme>", description: "only those of this theme", choices: THEMES },
    { flags: "--grade <grade>", description: "only those of this grade", choices: PICTURE_GRADES },
  ],
  async *tasks(_operands, options) {
    const chosen = chosenBy(options);
    for (const [index, data] of chosen.entries())
      yield { source: "pictures", number: index + 1, data, share: (index + 1) / chosen.length };
  },
  read: (picture) => picture,
  title: ({ title }) => title,
};

type Filter = Partial<Pick<Picture, "theme" | "grade">>;

export const verb: Verb<Picture, Picture, Filter> = {
  input: PICTURES,
  examples: [
    ["-o pictures.json", "Keep a copy of them all"],
    ["--theme animals --grade easy --to non -o animals/", "Write a file for each easy animal"],
  ],
  async check({ theme, grade }) {
    if (chosenBy({ theme, grade }).length === 0)
      throw new PuzzleError("invalid-option", `No picture of the theme ${theme} is ${grade}.`);
  },
  run: (picture) => picture,
  exitCode: () => ExitCode.yes,
  text: ({ result, style }) => preview(result, result.goal, [], style),
  preview: PREVIEW,
  outputs: PICTURE_OUTPUTS,
};

function chosenBy({ theme, grade }: Filter): Picture[] {
  return pictures.filter(
    (picture) => picture.theme === (theme ?? picture.theme) && picture.grade === (grade ?? picture.grade),
  );
}
