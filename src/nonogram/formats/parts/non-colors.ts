// The two ways in which .non files have colours. nonogram-db declares `color r #ff0000` and writes `2r`;
// Nonny declares `color red FF0000` and writes `red 2`.
import { type Place, PuzzleError, quote } from "../../../core/errors.js";
import { type Excerpt, filledLinesOf, type TextLine } from "../../../core/text/lines.js";
import { plain } from "../../../core/text/plain.js";
import { isDigit, isUsualClue, readClue, readUsualClue, totalOf } from "./clue-line.js";
import { type Ink, type InkedBlock, type InkedClue, inksIn, rgbIn } from "./inks.js";

type Sides = readonly [rows: InkedClue[], columns: InkedClue[]];

/** What follows a length and is no known colour. It stands in as an ink until all clues are read. */
interface Suffix extends Ink {
  readonly marks: string;
  readonly word: string;
  readonly place: Place;
  /** The block's colour without it. */
  readonly ink: Ink | undefined;
}

export class NonColors {
  background: Ink | undefined;
  private readonly inks = new Map<string, Ink>();
  private readonly suffixes = new Map<string, Suffix>();

  /** Reads the declarations first, since a line that starts with a colour's name is a clue only by them. */
  constructor(excerpt: Excerpt) {
    if (!/colou?r|[ｃＣ]/i.test(excerpt.text)) return;
    for (const { text, number } of filledLinesOf(excerpt)) {
      if (isDigit(text.charCodeAt(0))) continue;
      const declaration = /^\s*colou?r(?![\w-])[ \t:=,;]*(.*)/i.exec(plain(text));
      if (declaration) this.declare(declaration[1], number);
    }
  }

  isName(word: string): boolean {
    return word === "black" || this.inks.has(word);
  }

  /** A lower-case letter need not be declared. */
  ofLetter(letter: string): Ink | undefined {
    if (!this.inks.has(letter) && /^[a-z]$/.test(letter)) this.inks.set(letter, { marks: letter });
    return this.inks.get(letter);
  }

  /** Undefined if the line takes a closer look. */
  readUsualClue(text: string): InkedClue | undefined {
    return isUsualClue(text) && !this.inks.has("black")
      ? readUsualClue(text, (letter) => this.ofLetter(letter))
      : undefined;
  }

  readClue({ text, number }: TextLine): InkedClue {
    let named = this.inks.get("black");
    return readClue({ text: text.replaceAll(":", " "), number }, (word, place) => {
      const [, length, marks] = /^(\d+)(\D+)$/.exec(word) ?? [];
      if (marks) return [length, this.ofSuffix({ marks, word, place, ink: named })];
      if (!/^[a-z]/i.test(word)) return [word, named];
      if (!this.isName(word.toLowerCase())) {
        throw new PuzzleError("invalid-puzzle", `${quote(word)} is neither a length nor a declared colour.`, place);
      }
      named = this.inks.get(word.toLowerCase());
      return undefined;
    });
  }

  /**
   * Unknown suffixes are ignored, unless that could make another puzzle: they may be mistyped digits if the totals
   * differ, and colours if each covers as many cells in the rows as in the columns.
   */
  withoutSuffixes(sides: Sides): Sides {
    if (this.suffixes.size === 0) return sides;
    const suffixes = new Set<Ink>(this.suffixes.values());
    const [first] = this.suffixes.values();
    const refuse = (complaint: string): never => {
      throw new PuzzleError("invalid-puzzle", `${quote(first.word)} ${complaint}.`, first.place);
    };
    if (totalOf(sides[0]) !== totalOf(sides[1])) refuse("is not a length, and the totals differ without its suffix");
    if (inksIn(sides.flat()).size > 1 && areBalanced(sides, suffixes)) {
      if (![...this.suffixes.values()].every(({ marks }) => /^\p{L}$/u.test(marks)))
        refuse(`seems to have a colour. Declare it like "color ${first.marks[0]} #ff0000"`);
      for (const suffix of this.suffixes.values()) this.inks.set(suffix.marks, suffix);
      return sides;
    }
    const bare = (block: InkedBlock): InkedBlock => {
      if (typeof block === "number" || !suffixes.has(block[1])) return block;
      const { ink } = block[1] as Suffix;
      return ink ? [block[0], ink] : block[0];
    };
    return [sides[0].map((clue) => clue.map(bare)), sides[1].map((clue) => clue.map(bare))];
  }

  private ofSuffix(suffix: Suffix): Ink {
    const { marks, ink } = suffix;
    const color = /^.\P{L}*$/u.test(marks) ? this.ofLetter(marks[0]) : undefined;
    if (color && marks.length === 1) return color;
    const key = `${marks} ${ink?.name}`;
    if (!this.suffixes.has(key)) this.suffixes.set(key, { ...suffix, ink: color ?? ink });
    return this.suffixes.get(key) as Suffix;
  }

  private declare(text: string, line: number): void {
    const [name, value = "", symbol = ""] = text.split(/[ \t,;]+/, 3);
    const rgb = rgbIn(value.replaceAll('"', ""));
    // A line such as "colour blue" is a property like any other.
    if (!rgb && name.length !== 1) return;
    if (!rgb) throw new PuzzleError("syntax", 'A colour is declared like "color r #ff0000".', { line });
    if (name.toLowerCase() === "background") this.background = { rgb };
    else if (name.length === 1) this.inks.set(name, { rgb, marks: name });
    else if (name === "black" && /^[a-z]$/.test(symbol)) this.inks.set(name, { rgb, marks: symbol });
    else this.inks.set(name.toLowerCase(), { rgb, name, marks: /^[a-z]$/i.test(symbol) ? symbol : "" });
  }
}

/** Whether each of the inks covers as many cells in the rows as in the columns. */
function areBalanced(sides: Sides, inks: ReadonlySet<Ink>): boolean {
  const surplus = new Map<Ink, number>();
  sides.forEach((clues, side) => {
    for (const block of clues.flat()) {
      if (typeof block !== "number")
        surplus.set(block[1], (surplus.get(block[1]) ?? 0) + (side ? -block[0] : block[0]));
    }
  });
  return [...inks].every((ink) => surplus.get(ink) === 0);
}
