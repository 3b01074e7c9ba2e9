// The part of the library that play does not need. The worker loads it when it is first wanted.
export {
  book,
  convert,
  diagnose,
  draw,
  drawPdf,
  drawPng,
  make,
  parse,
  repair,
  suggestFixes,
} from "../../nonogram/index.js";
export { chaptersOf, flawsOf, generateWatched, WRITERS } from "../../nonogram/internal.js";
export { listInPaste } from "./solve/pasted.js";
