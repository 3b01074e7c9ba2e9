// What logic has to say, as plain data that needs no puzzle beside it. Rows, columns and positions count from 0.

/** A reason as plain data, which `inWords` turns into text. Its codes and their arguments may change between releases. */
export interface Why {
  readonly code: string;
  readonly args: Readonly<Record<string, unknown>>;
}

/** Simplest first. Later releases may add techniques. `line-logic` is whatever else one line yields. */
export type Technique =
  | "empty-line"
  | "full-line"
  | "finished-line"
  | "overlap"
  | "punctuating"
  | "simple-spaces"
  | "glue"
  | "forcing"
  | "joining"
  | "splitting"
  | "mercury"
  | "color-logic"
  | "line-logic"
  | "edge-logic"
  | "two-way"
  | "contradiction"
  | "search";

export type Line = { kind: "row" | "column"; index: number };
export type Cell = { row: number; column: number };
/** A line with its clue as it is printed. */
export type CluedLine = Line & { clue: string };

/** `name` is as the puzzle gives it. Only a puzzle of one colour has `filled`. */
export type Value = "blank" | "filled" | { symbol: string; name?: string };

/** Cells of one line, as stretches in order. Those of a row are told by their `column`. */
export type Places = { by: Line["kind"]; stretches: [first: number, last: number][] };

/** `place` counts from 1, among the blocks of a clue that look alike. */
export type Block = { length: number; place?: number; color?: Value };

export type Fact = { places: Places; value: Value; isNot?: boolean };
export type CellFact = Cell & { value: Value; isNot?: boolean };

/** A block cannot start before a cell, or cannot end after one. */
export type Limit = { side: "start" | "end"; at: Places; cause?: Cause };
export type Cause =
  | { kind: "neighbor" | "neighbor-and-no-room"; block: Block }
  | { kind: "no-room" }
  | { kind: "holds" | "needed"; run: Places };

/** The first few cells of `count`. */
export type SomeCells = { cells: Cell[]; count: number };

export type Trial = { assumption: CellFact; chain: { line: CluedLine; facts: Fact[] }[]; contradiction?: CluedLine };

type Nothing = Record<string, never>;

/** The arguments within one line, by code. */
export interface Findings {
  "empty-line": Nothing;
  "block-fills-line": { block: Block; kind: Line["kind"] };
  "blocks-fill-line": { length: number; hasGaps: boolean };
  "finished-line": { blocks: number };
  overlap: { block: Block; within?: Places; covers: Places };
  "only-place": { block: Block; within?: Places; covers: Places };
  complete: { blocks: Block[]; run: Places; fact: Fact };
  "out-of-reach": { limits: { block: Block; limit: Limit }[]; fact: Fact };
  glue: { block: Block; run: Places; limit: Limit; covers: Places };
  "glue-of-any": { blocks: Block[]; run: Places; shortest: number; limit: Limit; covers: Places };
  squeezed: { block: Block; start: Limit; end: Limit; covers: Places };
  "small-gap": { gap: Places; blocks: Block[]; hasOthers: boolean };
  joining: { block: Block; run: Places; next: Places; covers: Places };
  splitting: { joined: number; fact: Fact };
  mercury: { at: Places; side: Limit["side"]; blocks: Block[]; touched?: Places };
  "color-absent": { color: Value };
  "color-out-of-reach": { color: Value; places: Places };
  "with-crossing-clues": { facts: Fact[] };
  "try-placements": Nothing;
  "in-all-placements": { facts: Fact[] };
}

/** Why there is no solution, or no time to find one. */
export interface Obstacles {
  "clue-too-long": { line: CluedLine; needed: number; available: number };
  "totals-differ": { color?: Value; rows: number; columns: number };
  "line-contradiction": { line: CluedLine; cells: string };
  "search-exhausted": Nothing;
  timeout: { seconds: number };
  "work-limit": { limit: number };
  "memory-limit": Nothing;
  stopped: Nothing;
}

/** What is said in place of a step, or after the last one. */
export interface Endings {
  solved: Nothing;
  ambiguous: SomeCells;
  /** Of the other open cells, it is not known whether they are ambiguous too. */
  "partly-ambiguous": SomeCells;
  "wrong-marks": SomeCells;
  "clashing-marks": SomeCells;
  explained: { steps: number };
  "several-solutions": Nothing;
}

export interface Steps {
  "line-step": { line: Line; findings: Coded<Findings>[] };
  "trial-step": { trials: Trial[]; conclusion: CellFact };
  "search-step": { conclusion: CellFact };
}

export interface Whys extends Steps, Endings {
  /** `steps` ends with the hint's own, after those on which it rests. */
  hint: {
    technique: Technique;
    lookAt: Line | Cell;
    steps: Coded<Steps>[];
    settles: { line: Line; facts: Fact[] } | CellFact;
  };
  "no-solution": { obstacle: Coded<Obstacles> };
  unfinished: { obstacle: Coded<Obstacles> };
}

/** Any one code of a table, with its arguments. */
export type Coded<Table> = { [Code in keyof Table]: { code: Code; args: Table[Code] } }[keyof Table];
