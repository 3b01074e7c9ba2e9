import { PAPERS, paperSize } from "../../drawing/papers.js";
import type { OptionSpec } from "../verb.js";

export function paperOption(purpose: string): OptionSpec {
  return {
    flags: "--paper <size>",
    description: `${purpose}: ${Object.keys(PAPERS).join(", ")}, or such as 170x240mm`,
    parse(text) {
      paperSize(text);
      return text;
    },
  };
}
