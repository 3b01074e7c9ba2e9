import { PAPERS, paperSize } from "../../drawing/papers.js";
import type { OptionSpec } from "../verb.js";

export function paperOption(purpose: string): OptionSpec {
  const names = Object.keys(PAPERS).map((name) => `"${name}"`);
  return {
    flags: "--paper <size>",
    description: `${purpose}: ${names.join(", ")}, or one such as 170x240mm`,
    parse(text) {
      paperSize(text);
      return text;
    },
  };
}
