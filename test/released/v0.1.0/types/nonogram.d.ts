export declare type Answer = Grid | readonly (readonly boolean[])[] | {
    readonly solutions: readonly Grid[];
};
export declare type Block = number | readonly [length: number, symbol: string];
export declare function book(inputs: readonly PuzzleInput[], options?: BookOptions): Promise<Uint8Array>;
export declare interface BookOptions extends SearchOptions, PdfOptions {
    readonly title?: string;
    readonly order?: "grade" | "given";
    readonly paper?: Paper;
}
declare type BudgetCode = "timeout" | "work-limit" | "memory-limit" | "stopped";
export declare interface BudgetReason {
    readonly kind: BudgetCode;
    readonly message: string;
}
export declare interface Cell {
    readonly row: number;
    readonly column: number;
}
export declare function check(puzzle: PuzzleInput, options?: CheckOptions): CheckResult;
export declare interface CheckOptions extends SearchOptions {
    readonly ambiguous?: boolean;
}
export declare interface CheckResult extends Effort {
    readonly verdict: "unique" | "multiple" | "none" | "unknown";
    readonly solutions: readonly Grid[];
    readonly certain?: Grid;
    readonly reason?: NoSolutionReason | BudgetReason;
}
export declare type Clue = readonly Block[];
export declare interface Color {
    readonly rgb?: string;
    readonly name?: string;
}
export declare function convert(puzzles: PuzzleInput | readonly PuzzleInput[], format: string, options?: ConvertOptions): string;
export declare interface ConvertOptions extends SearchOptions {
    readonly onWarning?: (message: string) => void;
}
export declare function count(puzzle: PuzzleInput, options?: CountOptions): CountResult;
export declare interface CountOptions extends SearchOptions {
    readonly limit?: number;
}
export declare interface CountResult extends Effort {
    readonly count: number;
    readonly complete: boolean;
    readonly reason?: NoSolutionReason | BudgetReason;
}
declare interface Deduction {
    readonly cells: readonly Mark[];
    readonly ruledOut?: readonly Mark[];
}
export declare interface Degrees {
    readonly line: string;
    readonly technique: string;
    readonly reason: string;
    readonly cells: string;
}
export declare function diagnose(input: PuzzleInput, options?: SearchOptions): DiagnoseResult;
export declare interface DiagnoseResult extends Effort {
    readonly verdict: "solved" | "none" | "unknown";
    readonly suspects: readonly Suspect[];
    readonly reason?: NoSolutionReason | BudgetReason;
}
export declare function draw(input: PuzzleInput, options?: DrawOptions): string;
export declare interface DrawOptions extends SearchOptions {
    readonly solution?: boolean;
}
export declare function drawPdf(input: PuzzleInput, options?: DrawOptions & PdfOptions): Promise<Uint8Array>;
export declare function drawPng(input: PuzzleInput, options?: PngOptions): Promise<Uint8Array>;
export declare interface Effort {
    readonly ms: number;
    readonly work: number;
}
export declare type ErrorCode = "syntax" | "invalid-puzzle" | "invalid-answer" | "invalid-option" | "unknown-format" | "ambiguous-format" | "unsupported" | "newer-version" | "too-large" | "io" | "worker-died" | "internal" | BudgetCode;
export declare function explain(input: PuzzleInput, options?: SearchOptions): ExplainResult;
export declare interface ExplainResult extends Effort {
    readonly verdict: "unique" | "multiple" | "none" | "unknown";
    readonly steps: readonly Step[];
    readonly grid: Grid;
    readonly reason?: NoSolutionReason | BudgetReason;
}
export declare function explanationPage(input: PuzzleInput, explanation: ExplainResult): string;
export declare function explanationPdf(input: PuzzleInput, explanation: ExplainResult, options?: PdfOptions): Promise<Uint8Array>;
export declare type Failure = {
    readonly line: Line;
    readonly message: string;
} & ({
    readonly kind: "wrong-blocks";
    readonly clue: Clue;
    readonly found: Clue;
} | {
    readonly kind: "open-cell" | "given-changed";
    readonly row: number;
    readonly column: number;
});
export declare type FileContent = string | Uint8Array | ArrayBuffer;
export declare interface FinishedBlocks {
    readonly rows: readonly (readonly boolean[])[];
    readonly columns: readonly (readonly boolean[])[];
}
export declare function finishedBlocks(input: PuzzleInput, marks: Grid): FinishedBlocks;
export declare interface Fix extends Cell {
    readonly value: string;
    readonly open: number;
}
export declare function formatPuzzle(input: PuzzleInput): string;
export declare function formatSolution(input: PuzzleInput, solution: Answer | null | undefined): string;
export declare function generate(order: Order, options?: SearchOptions): GenerateResult;
export declare interface GenerateResult extends Puzzle {
    readonly goal: Grid;
    readonly seed: number;
    readonly grade?: Grade;
    readonly score?: number;
    readonly reason?: ShortfallReason | BudgetReason;
}
export declare type Grade = (typeof GRADES)[number];
export declare function grade(input: PuzzleInput, options?: SearchOptions): GradeResult;
export declare interface GradeResult extends Effort {
    readonly grade: Grade | null;
    readonly score: number | null;
    readonly lineSolvable: boolean;
    readonly verdict: "unique" | "multiple" | "none" | "unknown";
    readonly hardest?: Technique;
    readonly reason?: NoSolutionReason | BudgetReason;
}
declare const GRADES: readonly ["easy", "medium", "hard", "expert", "extreme"];
export declare type Grid = readonly string[];
export declare type Hint = (Step & {
    readonly degrees: Degrees;
    readonly grounds?: readonly Step[];
}) | {
    readonly kind: "mistake" | "solved" | "ambiguous";
    readonly cells: readonly Mark[];
    readonly text: string;
    readonly reason?: NoSolutionReason;
};
export declare function hint(input: PuzzleInput, marks?: Grid, options?: SearchOptions): Hint;
export declare interface Image {
    readonly width: number;
    readonly height: number;
    readonly data: Uint8Array | Uint8ClampedArray;
}
export declare function isWin(input: PuzzleInput, marks: Grid): boolean;
export declare interface Line {
    readonly kind: "row" | "column";
    readonly index: number;
}
export declare function lineLogic(input: PuzzleInput, options?: SearchOptions): Grid | null;
export declare function make(picture: Uint8Array | ArrayBuffer | Image, options?: MakeOptions): Promise<MakeResult>;
export declare interface MakeOptions extends SearchOptions {
    readonly width?: number;
    readonly height?: number;
    readonly colors?: number;
    readonly threshold?: number;
    readonly grade?: Grade;
    readonly title?: string;
}
export declare interface MakeResult extends RepairResult {
    readonly goal: Grid;
    readonly grade: Grade | null;
    readonly score: number | null;
}
export declare interface Mark {
    readonly row: number;
    readonly column: number;
    readonly value: string;
}
export declare function nonogram(rows: readonly (readonly number[])[], columns: readonly (readonly number[])[], options?: SearchOptions): boolean[][] | null;
export declare type NoSolutionReason = {
    readonly message: string;
} & ({
    readonly kind: "clue-too-long";
    readonly line: Line;
    readonly needed: number;
    readonly available: number;
} | {
    readonly kind: "totals-differ";
    readonly symbol: string;
    readonly rows: number;
    readonly columns: number;
}
| {
    readonly kind: "line-contradiction";
    readonly line: Line;
    readonly cells: string;
} | {
    readonly kind: "search-exhausted";
});
export declare interface Order {
    readonly width: number;
    readonly height: number;
    readonly grade?: Grade;
    readonly colors?: number;
}
declare type Paper = "a4" | "letter";
export declare function parse(content: FileContent, options?: ParseOptions): Puzzle[];
export declare interface ParseOptions {
    readonly from?: string;
}
declare type Path = readonly (string | number)[];
export declare interface PdfOptions {
    readonly font?: Uint8Array;
    readonly onWarning?: (message: string) => void;
}
declare interface Place {
    readonly line?: number;
    readonly column?: number;
    readonly path?: Path;
}
export declare interface PngOptions extends SearchOptions {
    readonly scale?: number;
}
export declare interface Progress {
    readonly work: number;
    readonly ms: number;
    readonly settled?: number;
}
export declare interface Puzzle {
    readonly version?: number;
    readonly title?: string;
    readonly author?: string;
    readonly copyright?: string;
    readonly license?: string;
    readonly description?: string;
    readonly colors?: Readonly<Record<string, Color>>;
    readonly rows: readonly Clue[];
    readonly columns: readonly Clue[];
    readonly givens?: Grid;
    readonly goal?: Grid;
}
export declare class PuzzleError extends Error implements Place {
    readonly name = "PuzzleError";
    readonly code: ErrorCode;
    readonly line?: number;
    readonly column?: number;
    readonly path?: Path;
    constructor(code: ErrorCode, message: string, place?: Place);
}
export declare type PuzzleInput = Puzzle | (Partial<Puzzle> & {
    readonly goal: Grid;
});
export declare function repair(input: PuzzleInput, options?: RepairOptions): RepairResult;
export declare interface RepairOptions extends SearchOptions {
    readonly target?: Target;
    readonly lock?: Grid;
    readonly givens?: boolean;
}
export declare interface RepairResult extends Puzzle, Effort {
    readonly verdict: "fair" | "unique" | "none" | "unknown";
    readonly changed: readonly Cell[];
    readonly added?: readonly Cell[];
    readonly reason?: NoSolutionReason | ShortfallReason | BudgetReason;
}
export declare interface SearchOptions {
    readonly timeoutMs?: number;
    readonly maxWork?: number;
    readonly maxMemoryMb?: number;
    readonly shouldStop?: () => boolean;
    readonly onProgress?: (progress: Progress) => void;
    readonly seed?: number;
}
declare interface ShortfallReason {
    readonly kind: "cells-locked" | "grade-missed";
    readonly message: string;
}
declare type Slip = "number-off" | "dropped" | "doubled" | "extra" | "swapped" | "run-together" | "split" | "color" | "rewritten";
export declare function solutions(puzzle: PuzzleInput, options?: SearchOptions): Generator<Grid, void>;
export declare function solve(puzzle: PuzzleInput, options?: SearchOptions): SolveResult;
export declare interface SolveResult extends Effort {
    readonly verdict: "solved" | "none" | "unknown";
    readonly solutions: readonly Grid[];
    readonly reason?: NoSolutionReason | BudgetReason;
}
export declare interface Step extends Deduction {
    readonly kind: "step";
    readonly technique: Technique;
    readonly line: Line;
    readonly text: string;
    readonly blocks?: readonly number[];
    readonly earliest?: readonly number[];
    readonly latest?: readonly number[];
    readonly trials?: readonly Trial[];
}
export declare function suggestFixes(input: PuzzleInput, options?: RepairOptions): Fix[];
export declare interface Suspect {
    readonly line: Line;
    readonly clue: Clue;
    readonly slip: Slip;
    readonly also?: {
        readonly line: Line;
        readonly clue: Clue;
    };
    readonly text: string;
    readonly solution: Grid;
}
declare type Target = "fair" | "unique";
export declare type Technique = keyof typeof TECHNIQUE_NAMES;
declare const TECHNIQUE_NAMES: {
    readonly "empty-line": "empty line";
    readonly "full-line": "full line";
    readonly "finished-line": "finished line";
    readonly overlap: "overlap";
    readonly punctuating: "punctuating";
    readonly "simple-spaces": "simple spaces";
    readonly glue: "glue";
    readonly forcing: "forcing";
    readonly joining: "joining";
    readonly splitting: "splitting";
    readonly mercury: "mercury";
    readonly "color-logic": "colour logic";
    readonly "line-logic": "line logic";
    readonly "edge-logic": "edge logic";
    readonly "two-way": "two-way logic";
    readonly contradiction: "contradiction";
    readonly search: "search";
};
export declare interface Trial {
    readonly assumption: Mark;
    readonly chain: readonly (Deduction & {
        readonly line: Line;
    })[];
    readonly contradiction?: Line;
}
export declare function verify(input: PuzzleInput, answer: Answer): VerifyResult;
export declare interface VerifyResult {
    readonly valid: boolean;
    readonly failures: readonly Failure[];
    readonly reason?: Failure;
}
export { }
