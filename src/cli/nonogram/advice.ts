import { print as english } from "../../languages/en/print.js";
import { printable } from "../terminal.js";

/** A further line for the verdict `none`, or nothing. A name that a shell would misread is not spelled out. */
export function diagnoseAdvice(verdict: string, source: string, words = english): string {
  if (verdict !== "none") return "";
  const file = /^[\p{L}\p{N}_./][\p{L}\p{N}_./-]*$/u.test(source) ? printable(source) : "FILE";
  return `\n${words.tryDiagnosing(`gridwright nonogram diagnose ${file}`)}`;
}
