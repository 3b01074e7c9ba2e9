// Jan Wolter's XML for webpbn.com. It has no element for a licence, which goes into a <note>.
import { placing, quote } from "../../core/errors.js";
import type { Format, Piece } from "../../core/input/format.js";
import { decoding } from "../../core/input/splitters.js";
import { plain } from "../../core/text/plain.js";
import { escapeXml } from "../../core/text/xml-escape.js";
import { elementsAt, errorAt, readXml, type XmlElement } from "../../core/xml/read.js";
import { BLACK_RGB, paletteOf, symbolsOf, WHITE_RGB } from "../colors.js";
import {
  BACKGROUND,
  BLACK,
  blockLength,
  blockSymbol,
  type Clue,
  MAX_SIDE,
  NOTE_FIELDS,
  type Puzzle,
} from "../puzzle.js";
import { toPuzzle } from "../validate.js";
import { readLength } from "./parts/clue-line.js";
import { type Ink, type InkedClue, type InkedPuzzle, rgbIn, withSymbols } from "./parts/inks.js";
import { type Notes, withReferences } from "./parts/notes.js";
import { tooMany, unsupported } from "./parts/refusals.js";
import { asLines, type ClueWriter } from "./parts/writer.js";
import { eachPuzzleElement, noteIn, textOf } from "./parts/xml-set.js";
import type { Kind } from "./typed/headings.js";

const LICENSE_LABEL = "License: ";

export const XML: Format<Puzzle, Notes> & ClueWriter = {
  name: "xml",
  extensions: [".xml", ".pbn"],
  recognizes: ({ text }) => /^\s*<(?:[?!]|[a-z][\w-]*[\s/>])/i.test(text),
  splitter: () => decoding(eachPuzzleElement()),
  read: (piece) => new PuzzleReader(piece).puzzle(),
  holds: [...NOTE_FIELDS, "goal", "colors", "rgb", "color-names", "background"],
  frame: {
    opening: '<?xml version="1.0" encoding="UTF-8"?>\n<puzzleset>\n',
    separator: () => "",
    closing: "</puzzleset>\n",
  },
  write,
};

class PuzzleReader {
  private readonly piece: Piece<Notes>;
  private readonly root: XmlElement;
  /** By name. Their `marks` are their characters in pictures. */
  private readonly inks = new Map<string, Ink>([
    ["white", { name: "white", rgb: WHITE_RGB, marks: "." }],
    ["black", { name: "black", rgb: BLACK_RGB, marks: "X" }],
  ]);
  private readonly background: Ink;

  constructor(piece: Piece<Notes>) {
    this.piece = piece;
    this.root = readXml(piece, { outerDepth: piece.context ? 1 : 0, maxChildren: MAX_SIDE });
    const { root } = this;
    const type = root.attributes.type?.trim().toLowerCase() ?? "grid";
    if (type === "triddler") throw unsupported("triddler", root.place);
    if (type !== "grid") throw errorAt(root, "unsupported", `Puzzles of type ${quote(type)} are not supported.`);
    for (const color of elementsAt(root, "color")) this.declare(color);
    this.background = this.inkNamed(root.attributes.backgroundcolor ?? "white", root);
  }

  puzzle(): Puzzle {
    const { root } = this;
    const [rows, columns] = [this.clues("rows"), this.clues("columns")];
    const goal = this.picture("goal") ?? (rows && columns ? undefined : this.picture("solution"));
    if (!goal && !(rows && columns)) {
      throw errorAt(
        root,
        "invalid-puzzle",
        `The puzzle has no goal, and no clues for its ${rows ? "columns" : "rows"}.`,
      );
    }
    const { line } = this.piece;
    const background = {
      ...this.background,
      name: this.background.name === "background" ? undefined : this.background.name,
    };
    const fields = { ...this.notes(), ...withSymbols({ rows, columns, goal, background }, line) };
    const [solution = root] = elementsAt(root, "solution");
    return placing(
      () => toPuzzle(fields),
      ({ path }) => (path?.[0] === "goal" ? solution : root).place,
    );
  }

  private notes(): Notes {
    const { root } = this;
    const notes = NOTE_FIELDS.map((field) => [field, noteIn(root, field) ?? this.piece.context?.[field]]);
    const license = elementsAt(root, "note")
      .map(textOf)
      .find((text) => text.startsWith(LICENSE_LABEL));
    return { ...Object.fromEntries(notes), ...(license && { license: license.slice(LICENSE_LABEL.length) }) };
  }

  /** A cell split along a diagonal, "000/fff", follows the rules of any colour, and is shown as one. */
  private declare(element: XmlElement): void {
    const { name, char } = element.attributes;
    if (name === undefined) throw errorAt(element, "invalid-puzzle", 'A <color> needs a "name".');
    const values = plain(element.text)
      .split(/[/\\]/, 3)
      .map((value) => rgbIn(value.trim()));
    if (values.includes(undefined)) {
      throw errorAt(element, "invalid-puzzle", `A colour is written like "d22222", not ${quote(element.text)}.`);
    }
    const marks = char ?? this.inks.get(name)?.marks;
    this.inks.delete(name);
    this.inks.set(name, {
      name: name === char ? undefined : name,
      rgb: values.length === 1 ? values[0] : undefined,
      marks,
    });
  }

  private inkNamed(name: string, element: XmlElement): Ink {
    const ink = this.inks.get(name) ?? this.inks.get(name.trim().toLowerCase());
    if (ink) return ink;
    throw errorAt(element, "invalid-puzzle", `The colour ${quote(name)} is not declared.`);
  }

  private clues(kind: Kind): InkedClue[] | undefined {
    const [group, second] = elementsAt(this.root, "clues").filter(
      ({ attributes }) => attributes.type?.trim().toLowerCase() === kind,
    );
    if (!group) return undefined;
    if (second) throw errorAt(second, "invalid-puzzle", `These are the second clues for the ${kind}.`);
    return this.childrenOf(group, "line").map((line) =>
      this.childrenOf(line, "count").map((count) => this.block(count)),
    );
  }

  /** Anything else in among the clues would be a clue lost. */
  private childrenOf(parent: XmlElement, name: string): XmlElement[] {
    const children = elementsAt(parent, name);
    if (parent.hasOwnText || children.length < parent.children.length)
      throw errorAt(parent, "invalid-puzzle", `A <${parent.name}> holds only <${name}> elements.`);
    return children;
  }

  private block(count: XmlElement): [number, Ink] {
    const text = plain(count.text).trim();
    const length = /^\d{1,9}$/.test(text) ? Number(text) : readLength(text, count.place);
    if (length === 0) throw unsupported("blot", count.place);
    const ink = this.inkNamed(count.attributes.color ?? this.root.attributes.defaultcolor ?? "black", count);
    if (ink !== this.background) return [length, ink];
    throw errorAt(count, "invalid-puzzle", "This block has the colour of the background.");
  }

  private picture(type: string): InkedPuzzle["goal"] {
    const solution = elementsAt(this.root, "solution").find(
      ({ attributes }) => (attributes.type?.trim().toLowerCase() ?? "goal") === type,
    );
    const [image] = solution ? elementsAt(solution, "image") : [];
    if (!image) return undefined;
    const inks = new Map([...this.inks.values()].map((ink) => [ink.marks, ink]));
    const parts = image.text.split("|", 2 * MAX_SIDE + 3);
    if (parts.length > 2 * MAX_SIDE + 1) throw tooMany("rows", image.place);
    if (parts.length % 2 === 0 || parts.some((part, index) => index % 2 === 0 && part.trim() !== "")) {
      throw errorAt(image, "syntax", 'Each row of a picture stands between two "|".');
    }
    // Number Loom's background is a space.
    const rows = parts
      .filter((_, index) => index % 2 === 1)
      .map((row) => row.replace(inks.has(" ") ? /[^\S ]+/g : /\s+/g, ""));
    if (rows.some((row) => row.length > 2 * MAX_SIDE)) throw tooMany("columns", image.place);
    return rows.map((row) =>
      Array.from(row, (mark) => {
        const ink = inks.get(mark) ?? (mark === "." ? this.background : undefined);
        if (!ink) throw errorAt(image, "invalid-puzzle", `${quote(mark)} in the picture is no colour's "char".`);
        return ink === this.background ? undefined : ink;
      }),
    );
  }
}

function write(puzzle: Puzzle): string {
  const { rows, columns, goal, license } = puzzle;
  const symbols = [BACKGROUND, BLACK, ...symbolsOf(puzzle).filter((symbol) => symbol !== BLACK)];
  const [palette, names] = [paletteOf(puzzle), namesOf(puzzle, symbols)];
  const charOf = (symbol: string): string => (symbol === BLACK && !symbols.includes("X") ? "X" : symbol);
  const count = (block: Clue[number]): string => {
    const color = blockSymbol(block) === BLACK ? "" : ` color="${names[blockSymbol(block)]}"`;
    return `<count${color}>${blockLength(block)}</count>`;
  };
  const clues = (kind: Kind, group: readonly Clue[]): string[] => [
    `<clues type="${kind}">`,
    ...group.map((clue) => `  <line>${clue.map(count).join("")}</line>`),
    "</clues>",
  ];
  const image = goal?.map((row) => `    |${row.replaceAll(BLACK, charOf(BLACK))}|`);
  const body = [
    ...NOTE_FIELDS.flatMap((field) => (field === "license" ? [] : noteElement(field, puzzle[field]))),
    ...symbols.map(
      (symbol) => `<color name="${names[symbol]}" char="${charOf(symbol)}">${palette[symbol].slice(1)}</color>`,
    ),
    ...clues("columns", columns),
    ...clues("rows", rows),
    ...(image ? ['<solution type="goal">', "  <image>", ...image, "  </image>", "</solution>"] : []),
    ...noteElement("note", license && LICENSE_LABEL + license),
  ];
  const background = names[BACKGROUND] === "white" ? "" : ` backgroundcolor="${names[BACKGROUND]}"`;
  return asLines([
    `  <puzzle type="grid" defaultcolor="black"${background}>`,
    ...body.map((line) => `    ${line}`),
    "  </puzzle>",
  ]);
}

/** Blocks refer to their colours by name, so no two may share one. A symbol stands in where needed. */
function namesOf({ colors = {} }: Puzzle, symbols: readonly string[]): Record<string, string> {
  const hasWhite = symbols.some((symbol) => symbol !== BACKGROUND && colors[symbol]?.name === "white");
  const names: Record<string, string> = { [BLACK]: "black" };
  for (const symbol of symbols) {
    const name = escaped(colors[symbol]?.name ?? "");
    const isFree = name.length > 1 && name.toLowerCase() !== "black" && !Object.values(names).includes(name);
    names[symbol] ??= isFree ? name : symbol !== BACKGROUND ? symbol : hasWhite ? "background" : "white";
  }
  return names;
}

function noteElement(name: string, text: string | undefined): string[] {
  if (!text) return [];
  return [`<${name}${text === text.trim() ? "" : ' xml:space="preserve"'}>${escaped(text)}</${name}>`];
}

function escaped(text: string): string {
  return withReferences(escapeXml(text));
}
