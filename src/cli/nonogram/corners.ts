import { usageError } from "../faults.js";
import { decimal } from "../options.js";
import type { OptionSpec } from "../verb.js";

export const CORNERS_OPTION: OptionSpec = {
  flags: "--corners <x,y,x,y,x,y,x,y>",
  description: "the corners of an image's grid of cells, in pixels, clockwise from the top left (default: found)",
  parse(text) {
    const numbers = text.split(",").map((part) => decimal(part.trim()));
    if (numbers.length === 8 && numbers.every(Number.isFinite)) return numbers;
    throw usageError("It must be eight numbers with commas between them, such as 90,80,400,80,400,390,90,390.");
  },
};
