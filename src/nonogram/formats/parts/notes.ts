// Notes on lines of their own, as .non has them: title "Sample". Formats with free text at the top borrow the form.
import { plain } from "../../../core/text/plain.js";
import { resolveReferences } from "../../../core/text/references.js";
import { NOTE_FIELDS, type Puzzle } from "../../puzzle.js";

export type NoteField = (typeof NOTE_FIELDS)[number];
export type Notes = Partial<Record<NoteField, string>>;

const FIELDS: Readonly<Record<string, NoteField>> = {
  title: "title",
  by: "author",
  author: "author",
  copyright: "copyright",
  license: "license",
  licence: "license",
  description: "description",
};

export function noteFieldOf(keyword: string): NoteField | undefined {
  return Object.hasOwn(FIELDS, keyword) ? FIELDS[keyword] : undefined;
}

/** The rest of a line as it was written. Real titles hold unescaped quotes, so only the outer pair is taken off. */
export function readNote(line: string): string {
  const value = line.replace(/^[^a-zａ-ｚ]*[a-zａ-ｚ]+\s*[:=：]?/i, "").trim();
  const text = /^["“].*["”]$/s.test(value) ? value.slice(1, -1) : value;
  return resolveReferences(text);
}

/** In free text, a keyword needs a colon, a quote or a licence's identifier after it: "By the sea" names no author. */
export function noteInFreeText(line: string): Notes | undefined {
  const keyword = /^\s*([a-z]+)(?:\s*[:="“]|(?<=licen[cs]e) \S+\s*$)/i.exec(plain(line.slice(0, 200)))?.[1];
  const field = noteFieldOf(keyword?.toLowerCase() ?? "");
  return field && { [field]: readNote(line) || undefined };
}

/** `innerQuote` spells a quotation mark within a note. */
export function noteLines(puzzle: Puzzle, innerQuote = '"'): string[] {
  return NOTE_FIELDS.flatMap((field) => {
    const text = puzzle[field]?.replace(/&(?=#?\w+;)/g, "&amp;").replaceAll("\0", "\ufffd");
    if (!text) return [];
    // nonogram-db takes a bare licence for an SPDX identifier, and a quoted one for free text.
    if (field === "license" && /^[a-z\d][a-z\d.+-]*$/i.test(text)) return `license ${text}`;
    return `${field === "author" ? "by" : field} "${withReferences(text).replaceAll('"', innerQuote)}"`;
  });
}

/** Spells as numbered references whatever would end a line or steer a terminal. */
export function withReferences(text: string): string {
  return text.replace(
    /[^ -~\xa0-\u2027\u202f-\u2065\u206a-\ud7ff\ue000-\u{10ffff}]/gu,
    (hidden) => `&#${hidden.charCodeAt(0)};`,
  );
}
