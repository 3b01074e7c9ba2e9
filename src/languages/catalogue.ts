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
  readonly board: BoardWords;
  readonly book: BookWords;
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

/** All the words of a printed book. */
export interface BookWords {
  /** For a book that is given none. */
  readonly title: string;
  puzzleCount(count: number): string;
  readonly allUnique: string;
  creditsOn(page: number): string;
  readonly contents: string;

  readonly howToSolve: string;
  /** Paragraphs. */
  readonly rules: readonly string[];
  readonly colorRule: string;
  /** For a book in which a puzzle takes several pages. */
  readonly tileRule: string;
  readonly example: string;
  /** Each stands beside a stage of the house in `nonogram/book/rules.ts`. */
  readonly steps: readonly [string, string, string, string];

  /** These three name sections: of a grade, of puzzles in their given order, and of those without a grade. */
  readonly grades: Readonly<Record<"easy" | "medium" | "hard" | "expert" | "extreme", string>>;
  readonly puzzles: string;
  readonly ungraded: string;
  /** "Puzzles 1–5, 8", where `count` says how many they are. */
  numbered(numbers: string, count: number): string;
  answerOn(page: number): string;
  /** Of a puzzle that takes several pages. */
  part(number: number, count: number): string;

  readonly answers: string;
  /** Stands under an answer, and leads back to its puzzle. */
  page(page: number): string;
  readonly noSolution: string;
  readonly credits: string;
  /** Opens the credits. Some licences ask for a note that the work was changed. */
  readonly adapted: string;
}

/** All that the playable board shows or speaks, apart from hints. */
export interface BoardWords {
  /** What a screen reader calls the grid. */
  readonly grid: string;
  readonly gridLabel: string;
  readonly fixedGridLabel: string;

  /** Names the switch between `fill` and `cross`. */
  readonly mode: string;
  readonly fill: string;
  readonly cross: string;
  readonly pencil: string;
  readonly keepPencil: string;
  readonly erasePencil: string;
  readonly color: string;
  readonly undo: string;
  readonly redo: string;
  readonly startOver: string;
  readonly newPuzzle: string;
  readonly nextPuzzle: string;
  readonly toGallery: string;
  readonly zoomIn: string;
  readonly zoomOut: string;
  readonly fit: string;
  readonly moves: Readonly<Record<"left" | "right" | "up" | "down", string>>;
  readonly markCell: string;

  readonly hint: string;
  /** What the hint button offers after each degree of a hint. */
  readonly afterDegrees: readonly [string, string, string, string];
  readonly check: string;
  readonly thinking: string;
  readonly stop: string;
  readonly solved: string;
  readonly nothingLeft: string;
  readonly noMistakes: string;
  readonly yourChoice: string;
  readonly puzzleAtFault: string;
  mistakes(count: number): string;
  takeBack(count: number): string;

  /** The line under the grid says what is at the cursor, with these words. */
  beforeClue(line: Line): string;
  readonly comma: string;
  readonly open: string;
  readonly blank: string;
  readonly crossed: string;
  readonly filled: string;
  readonly pencilCrossed: string;
  readonly pencilFilled: string;
  readonly given: string;
  readonly wrong: string;
  readonly undecided: string;
  /** Follows a number that is ticked off. */
  readonly done: string;
  /** Of two cells or more. */
  drag(cells: number): string;
  readonly mainColor: string;
  /** A colour's name, or for one without, words for its symbol. */
  colorOf(color: { symbol: string; name?: string }): string;

  /** Each of these stands over the message of an error. */
  readonly noPuzzle: string;
  readonly refused: string;
  readonly noHint: string;
  readonly notSaved: string;
}
