// What each language has to say. A section has its type here, and a file of the same name in every language's folder.
import type { Cell, CellFact, Endings, Fact, Findings, Line, Obstacles, Technique, Trial } from "./why.js";

export const LANGUAGE_CODES = ["en", "de", "es", "fr", "ja", "ru"] as const;

/** What the option `language` takes: the default export of `gridwright/languages/de` and so on. */
export interface Language {
  /** Such as `de`. A language holds functions, so it is this that can be sent to a worker. */
  readonly code: string;
}

/** The option of whatever speaks to a player. */
export interface LanguageOptions {
  /** English by default. */
  readonly language?: Language;
}

export interface Catalogue extends Language {
  readonly code: (typeof LANGUAGE_CODES)[number];
  readonly hints: HintWords;
  readonly print: PrintWords;
}

/** A way to say each code of a table. */
export type Phrases<Table> = { readonly [Code in keyof Table]: (args: Table[Code]) => string };

/** Hints and steps. Each entry gives whole sentences, unless it says otherwise. */
export interface HintWords {
  /** What stands between two sentences. */
  readonly space: string;
  /** As within a sentence. */
  readonly techniques: Readonly<Record<Technique, string>>;
  /** Clauses, which `lineStep` gives their capitals and full stops. */
  readonly findings: Phrases<Findings>;
  lineStep(line: Line, clauses: string[]): string;
  trial(trial: Trial, isFirst: boolean): string;
  afterTrials(conclusion: CellFact, isTwoWay: boolean): string;
  search(conclusion: CellFact): string;
  lookAt(place: Line | Cell): string;
  use(technique: Exclude<Technique, "search">): string;
  readonly noTechnique: string;
  settledInLine(line: Line, facts: Fact[]): string;
  settledCell(fact: CellFact): string;
  readonly endings: Phrases<Endings>;
  /** Each of these two is followed by an obstacle. */
  readonly noSolution: string;
  readonly unfinished: string;
  readonly obstacles: Phrases<Obstacles>;
}

/** What stands around hints and grids on paper, on a page and in a terminal. */
export interface PrintWords {
  /** In English, for an error: the kind of font that has this language's script. */
  readonly font: string;
  sheetTitle(width: number, height: number): string;
  explanationTitle(puzzleTitle?: string): string;
  readonly diagramKey: string;
  /** Stands over a diagram of one line. */
  lineHeading(line: Line, clue: string): string;
  readonly lastHeading: string;
  /** Follows a heading that shares its line with a sentence. */
  readonly afterHeading: string;
  readonly marksKey: string;
  readonly mistakesKey: string;
  readonly givensHeading: string;
  wrongMarksFrom(count: number, row: number): string;
  wrongBlanks(count: number): string;
  tryDiagnosing(command: string): string;
}
