// Clues copied from a program: two lists of lists, in any kind of brackets, with or without names.
import { PuzzleError, quote } from "../../../core/errors.js";
import type { TextLine } from "../../../core/text/lines.js";
import { MAX_SIDE } from "../../puzzle.js";
import { tooMany } from "../parts/refusals.js";
import { KINDS, kindIn } from "./headings.js";
import type { Lists } from "./lists.js";

const MAX_DEPTH = 64;
const MOST_LISTS = 10;
/** Programs differ on which of x and y, or of h and v, are the rows. */
const AXIS = /\b[xyhvXYHV](?:_|[A-Z]|\s*[=:])|_[xyhv]\s*[=:]/;

interface List {
  readonly line: number;
  /** What stands between the list before and this one, but for sizes such as "cols = 7". */
  readonly label: string;
  readonly clues: TextLine[];
  hasInnerList: boolean;
  /** What stands in it, outside its inner lists. */
  text: string;
}

export function hasNestedLists(text: string): boolean {
  return /[[({]\s*[[({]\s*[-\d\])}[({]/.test(text);
}

export function bracketedLists(lines: readonly TextLine[]): Lists {
  const all = listsOfClues(lines);
  // Beside two lists with their names, others may hold a grid.
  const named = all.filter(({ label }) => kindIn(label));
  const lists = all.length > 2 && named.length === 2 ? named : all;
  if (lists.length !== 2) {
    const message = `There should be two lists of clues, for the rows and for the columns, but there ${lists.length === 1 ? "is 1" : `are ${lists.length}`}.`;
    throw new PuzzleError("syntax", message, { line: (lists[2] ?? lists[0])?.line ?? lines[0].number });
  }
  const kinds = lists.map(({ label }) => kindIn(label));
  if (kinds[0] !== undefined && kinds[0] === kinds[1]) {
    throw new PuzzleError("syntax", `Both lists are named as the ${kinds[0]}.`, { line: lists[1].line });
  }
  const hasStrangeNames = lists.every(({ label }, at) => !kinds[at] && AXIS.test(label));
  const [rows, columns] = kinds[0] === KINDS[1] || kinds[1] === KINDS[0] ? lists.toReversed() : lists;
  return { rows: rows.clues, columns: columns.clues, firstLine: lines[0].number, isNamed: true, hasStrangeNames };
}

/** The lists that hold innermost lists, however deep they lie. */
export function listsOfClues(lines: readonly TextLine[]): List[] {
  const found: List[] = [];
  const open: List[] = [];
  let label = "";
  for (const { text, number: line } of lines) {
    for (const [token] of `${text.replace(/(#|\/\/|%).*/, "")} `.matchAll(/[[({\])}]|[^[({\])}]+/g)) {
      if ("[({".includes(token)) {
        if (open.length === MAX_DEPTH) throw new PuzzleError("too-large", "The lists are nested too deep.", { line });
        open.push({
          line,
          label: label.replace(/\w+ *(?:[=:]|be) *\d+/g, ""),
          clues: [],
          hasInnerList: false,
          text: "",
        });
      } else if ("])}".includes(token)) {
        const list = open.pop();
        if (list && close(list, open.at(-1))) {
          label = "";
          if (found.push(list) > MOST_LISTS) return found;
        }
      } else {
        label = (label + token).slice(-100);
        if (open.length > 0) open[open.length - 1].text += token;
      }
    }
  }
  if (open.length === 0) return found;
  throw new PuzzleError("syntax", "A bracket is never closed.", { line: open[open.length - 1].line });
}

/** True if it was a list of clues. */
function close(list: List, outer: List | undefined): boolean {
  const { line, text, clues, hasInnerList } = list;
  if (outer) outer.hasInnerList = true;
  if (!hasInnerList && outer?.clues.push({ text: text.trim() === "" ? "0" : text, number: line }) === MAX_SIDE + 1) {
    throw tooMany("clues in the list", { line });
  }
  const stray = clues.length > 0 && /[^\s,;]+/.exec(text)?.[0];
  if (stray) throw new PuzzleError("syntax", `${quote(stray)} stands outside the brackets of any clue.`, { line });
  return clues.length > 0;
}
