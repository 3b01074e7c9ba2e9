// The words with which people and programs name their lists of clues.
export type Kind = "rows" | "columns";
export const KINDS: readonly Kind[] = ["rows", "columns"];

const WORDS: Readonly<Record<Kind, RegExp>> = {
  rows: /^(?:rows?|across|horizontal(?:ly|s)?|left|side|ver|zeilen?|reihen?|waagerecht|lignes?|filas?|rig[ah]e?|linhas?|rij(?:en)?|wiersze|řádky|строки|ряды|行)$/i,
  columns:
    /^(?:columns?|cols?|down|vertical(?:ly|s)?|top|hor|spalten?|senkrecht|colonn[ae]s?|columnas?|colunas?|kolom(?:men)?|kolumny|sloupce|столбцы|колонки|列)$/i,
};
/** What a list of clues is called beside its kind, as in "row_rules". */
const CLUES = "(?:clue|hint|number|rule|constraint|block|run|group|value|segment|list|data|spec|def)s?";
const CLUES_AT_END = new RegExp(`(?<=.)${CLUES}$`, "i");
const LEAD = new RegExp(
  `^[\\s,;"'#*_=[|%/-]{0,40}(?:(?:const|let|var) )?(?:${CLUES}[ _.-](?:for )?)?(\\p{L}{1,24})`,
  "iu",
);
const TAIL = new RegExp(
  `^(?:[ _-]${CLUES})?(?: ?\\([^\\d()]*\\d*[^\\d()]*\\)(?=[ *:]*$)|\\s?\\([a-z ]+\\))?[ *_\\]"']*(?::"(?=[,;\\t])|[:=])?[*=#]*`,
  "i",
);
/** The head of a sheet's column that is neither a clue nor a title. */
const COLUMN_NAME = new RegExp(`^(?:${CLUES} ?\\d*|no\\.?|nr\\.?|#|index|line|type|kind|axis|direction)?$`, "i");

export interface Heading {
  readonly kind: Kind;
  /** The name itself, in lower case. */
  readonly name: string;
  /** What follows it on its line, after spaces that keep it in its place. That may start with the line's number. */
  readonly rest: string;
}

/** Knows "Rows", "## Row clues (10):", "[rows]", "5 rows", "row_rules = …" and "R3: …". */
export function headingOf(line: string): Heading | undefined {
  const text = line.replace(/^(\d{1,4}) (\p{L}+):?$/u, "$2 $1");
  const lead = LEAD.exec(text);
  if (!lead) return undefined;
  const after = text.slice(lead[0].length);
  const word = /^ ?\d{1,4}\s?:|^\d/.test(after) ? lead[1].replace(/^r$/i, "row").replace(/^c$/i, "col") : lead[1];
  const kind = kindOf(word);
  if (!kind) return undefined;
  const tail = TAIL.exec(after)?.[0] ?? "";
  const rest = after.slice(tail.length).replace(/^ *-+\s*$|array2d\([^[]*/, "");
  const name = (lead[1] + tail).toLowerCase().replace(/\P{L}/gu, "");
  if (isColumnNames(rest)) return { kind, name, rest: "" };
  // "Row of houses" is a title.
  if (/^[ \t,;"|_-]*[a-z]/i.test(rest) && !/^[ ,;\t]*[A-Z]{1,2}[:,;\t]/.test(rest)) return undefined;
  return { kind, name, rest: " ".repeat(text.length - rest.length) + rest };
}

/** The one kind that a sentence speaks of, as in "the clues for each column". */
export function kindMentionedIn(text: string): Kind | undefined {
  const [kind, other] = new Set(text.match(/\b(?:row|col(?:umn)?)s?\b/gi)?.map(kindOf));
  return other || /\d/.test(text) ? undefined : kind;
}

/** True for a line such as "No.,Clue". */
export function isColumnNames(text: string): boolean {
  return (
    /\p{L}/u.test(text) && text.split(/[,;\t|]/, 100).every((cell) => COLUMN_NAME.test(cell.replace(/"/g, "").trim()))
  );
}

/** The kind that the last fitting word of a key names, as in "const rowClues =". */
export function kindIn(key: string): Kind | undefined {
  return wordsOf(key)
    .map(kindOf)
    .findLast((kind) => kind !== undefined);
}

/** The lines that a number under this key counts, as in "height" or "column-count". */
export function kindCountedBy(key: string): Kind | undefined {
  const [word, other] = wordsOf(key).filter((part) => !/^(?:count|num|number|n|of|size|grid)$/i.test(part));
  if (word === undefined || other !== undefined) return undefined;
  return /^h(?:eight)?$/i.test(word) ? "rows" : /^w(?:idth)?$/i.test(word) ? "columns" : kindOf(word);
}

function wordsOf(key: string): string[] {
  return key.match(/\p{Lu}?\p{Ll}+|\p{Lu}+|[行列]/gu) ?? [];
}

function kindOf(word: string): Kind | undefined {
  return KINDS.find((kind) => WORDS[kind].test(word) || WORDS[kind].test(word.replace(CLUES_AT_END, "")));
}
