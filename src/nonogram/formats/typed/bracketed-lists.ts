// Clues copied from a program: two lists of lists, in any kind of brackets, with or without names.
import { PuzzleError, quote } from "../../../core/errors.js";
import type { TextLine } from "../../../core/text/lines.js";
import { MAX_SIDE } from "../../puzzle.js";
import { tooMany } from "../parts/refusals.js";
import type { Groups } from "./groups.js";
import { type Kind, kindIn } from "./headings.js";

const MAX_DEPTH = 64;

interface List {
  readonly line: number;
  /** What stands between the list before and this one. */
  readonly label: string;
  readonly clues: TextLine[];
  hasInnerList: boolean;
  /** What stands in it, outside its inner lists. */
  text: string;
}

export function hasNestedLists(text: string): boolean {
  return /[[({]\s*[[({]\s*[-\d\])}[({]/.test(text);
}

export function bracketedGroups(lines: readonly TextLine[]): Groups {
  const lists = listsOfClues(lines);
  if (lists.length !== 2) {
    const message = `There should be two lists of clues, for the rows and for the columns, but there ${lists.length === 1 ? "is 1" : `are ${lists.length}`}.`;
    throw new PuzzleError("syntax", message, { line: (lists[2] ?? lists[0])?.line ?? lines[0].number });
  }
  const kinds: (Kind | undefined)[] = lists.map(({ label }) => kindIn(label));
  if (kinds[0] !== undefined && kinds[0] === kinds[1]) {
    throw new PuzzleError("syntax", `Both lists are named as the ${kinds[0]}.`, { line: lists[1].line });
  }
  const isSwapped = kinds[1] === "rows";
  return { rows: lists[isSwapped ? 1 : 0].clues, columns: lists[isSwapped ? 0 : 1].clues };
}

/** The lists that hold innermost lists, however deep they lie. */
function listsOfClues(lines: readonly TextLine[]): List[] {
  const found: List[] = [];
  const open: List[] = [];
  let label = "";
  for (const { text, number: line } of lines) {
    for (const [token] of `${text.replace(/(#|\/\/).*/, "")} `.matchAll(/[[({\])}]|[^[({\])}]+/g)) {
      if ("[({".includes(token)) {
        if (open.length === MAX_DEPTH) throw new PuzzleError("too-large", "The lists are nested too deep.", { line });
        open.push({ line, label, clues: [], hasInnerList: false, text: "" });
      } else if ("])}".includes(token)) {
        const list = open.pop();
        if (list && close(list, open.at(-1))) {
          label = "";
          if (found.push(list) > 2) return found;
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
