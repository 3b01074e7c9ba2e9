// The two ways in which .non files have colours. nonogram-db declares `color r #ff0000` and writes `2r`;
// Nonny declares `color red FF0000` and writes `red 2`.
import { PuzzleError, quote } from "../../../core/errors.js";
import { type Excerpt, filledLinesOf, type TextLine } from "../../../core/text/lines.js";
import { plain } from "../../../core/text/plain.js";
import { readClue } from "./clue-line.js";
import { type Ink, type InkedClue, rgbIn } from "./inks.js";

export class NonColors {
  background: Ink | undefined;
  private readonly inks = new Map<string, Ink>();

  /** Reads the declarations first, since a line that starts with a colour's name is a clue only by them. */
  constructor(excerpt: Excerpt) {
    if (!/colou?r|[ｃＣ]/i.test(excerpt.text)) return;
    for (const { text, number } of filledLinesOf(excerpt)) {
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

  readClue({ text, number }: TextLine): InkedClue {
    let named = this.inks.get("black");
    return readClue({ text: text.replaceAll(":", " "), number }, (word, place) => {
      const lettered = /^\d+\D$/.test(word) && this.ofLetter(word.slice(-1));
      if (lettered) return [word.slice(0, -1), lettered];
      if (!/^[a-z]/i.test(word)) return [word, named];
      if (!this.isName(word.toLowerCase())) {
        throw new PuzzleError("invalid-puzzle", `${quote(word)} is neither a length nor a declared colour.`, place);
      }
      named = this.inks.get(word.toLowerCase());
      return undefined;
    });
  }

  private declare(text: string, line: number): void {
    const [name, value = "", symbol = ""] = text.split(/[ \t,;]+/, 3);
    const rgb = rgbIn(value.replaceAll('"', ""));
    if (!rgb) throw new PuzzleError("syntax", 'A colour is declared like "color r #ff0000".', { line });
    if (name.toLowerCase() === "background") this.background = { rgb };
    else if (name.length === 1) this.inks.set(name, { rgb, marks: name });
    else this.inks.set(name.toLowerCase(), { rgb, name, marks: /^[a-z]$/i.test(symbol) ? symbol : "" });
  }
}
