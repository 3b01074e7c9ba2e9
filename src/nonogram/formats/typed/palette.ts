// The colours of typed clues. A block names its colour after its length, as in "2r", and a file may declare how each
// looks, as pynogram and nonogrid do: r = (red) @
import namedColors from "color-name";
import type { TextLine } from "../../../core/text/lines.js";
import type { WordReader } from "../parts/clue-line.js";
import { type Ink, rgbIn } from "../parts/inks.js";

const DECLARATION = /^[\s'"]*(\p{L}{1,20}) ?= ?\(([^()]{1,40})\)/u;
const COLORED = /^(\d+)(?:(\p{L}+)|:(\d))$/u;

export class Palette {
  private readonly inks = new Map<string, Ink>();

  constructor(lines: readonly TextLine[]) {
    for (const { text } of lines) {
      const [, name, look] = DECLARATION.exec(text) ?? [];
      if (name) this.inks.set(name, { ...lookOf(look.trim()), marks: name });
    }
  }

  static declares({ text }: TextLine): boolean {
    return DECLARATION.test(text);
  }

  /** With `isOpen`, any one letter or digit is a colour. */
  reader(isOpen: boolean): WordReader {
    const inks = new Map(this.inks);
    return (word) => {
      const [, length, letters, digit] = COLORED.exec(word) ?? [];
      const name = letters ?? digit;
      if (isOpen && name?.length === 1 && !inks.has(name)) inks.set(name, { marks: name });
      return inks.has(name) ? [length, inks.get(name)] : [word];
    };
  }
}

function lookOf(look: string): Ink {
  const isNamed = Object.hasOwn(namedColors, look);
  const channels = isNamed
    ? namedColors[look as keyof typeof namedColors]
    : /^(\d+), *(\d+), *(\d+)$/.exec(look)?.slice(1);
  const rgb = rgbIn(channels?.map((channel) => Number(channel).toString(16).padStart(2, "0")).join("") ?? look);
  return { rgb, name: isNamed || !rgb ? look : undefined };
}
