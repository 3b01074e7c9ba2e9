// The words with which people head their lists of clues.
export type Kind = "rows" | "columns";

const WORDS: Readonly<Record<Kind, string>> = {
  rows: "rows?|across|horizontal|left|side|zeilen?|lignes?|filas?|righe|строки|行",
  columns: "columns?|cols?|down|vertical|top|spalten?|colonnes?|columnas?|столбцы|列",
};

export interface Heading {
  readonly kind: Kind;
  /** What follows it on its line, after spaces that keep it in its place. */
  readonly rest: string;
  /** True for the name of one line, such as "Row 3:". */
  readonly isNumbered: boolean;
}

/** Knows "Rows", "## Row clues (10):", "[rows]", "rows = …" and "R3: …". */
export function headingOf(text: string): Heading | undefined {
  const lead = /^[\s,;"#*_=[-]{0,40}([a-zа-я行列]{1,20})(?: ?(\d{1,4})\s?:)?/i.exec(text);
  if (!lead) return undefined;
  const isNumbered = lead[2] !== undefined;
  const word = isNumbered ? lead[1].replace(/^r$/i, "row").replace(/^c$/i, "col") : lead[1];
  const kind = kindOf(word.replace(/(clue|hint)s?$/i, ""));
  if (!kind) return undefined;
  const tail = isNumbered
    ? /^/
    : /^(?:[ _](?:clue|hint|number)s?)?(?: ?\([^\d()]*\d*[^\d()]*\)(?=[ *:]*$)|\s?\([a-z ]+\))?[ *_\]"]*[:=]?[*=#]*/i;
  const length = lead[0].length + (tail.exec(text.slice(lead[0].length))?.[0].length ?? 0);
  const rest = text.slice(length).replace(/^ *-+\s*$/, "");
  // "Row of houses" is a title.
  return /^[ \t,;"]*[a-z]/i.test(rest) ? undefined : { kind, rest: " ".repeat(length) + rest, isNumbered };
}

/** The kind that the last fitting word of a label names, as in "const rowClues =". */
export function kindIn(label: string): Kind | undefined {
  const words = label.match(/[A-ZА-Я]?[a-zа-я]+|[A-ZА-Я]+|[行列]/g) ?? [];
  return words.map(kindOf).findLast((kind) => kind !== undefined);
}

function kindOf(word: string): Kind | undefined {
  return (["rows", "columns"] as const).find((kind) => new RegExp(`^(?:${WORDS[kind]})$`, "i").test(word));
}
