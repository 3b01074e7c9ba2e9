import { printable } from "../terminal.js";

/** A further line for the verdict `none`, or nothing. A name that a shell would misread is not spelled out. */
export function diagnoseAdvice(verdict: string, source: string): string {
  if (verdict !== "none") return "";
  const file = /^[\p{L}\p{N}_./][\p{L}\p{N}_./-]*$/u.test(source) ? printable(source) : "FILE";
  return `\nIf a clue may be mistyped, try: gridwright nonogram diagnose ${file}`;
}
