export declare function ableToUnlock(board: Board, options?: SearchOptions): "YES" | "NO";
export declare type Answer = Sequence | Claim;
export declare type Board = readonly string[];
declare type BudgetCode = "timeout" | "work-limit" | "memory-limit" | "stopped";
export declare interface BudgetReason {
    readonly kind: BudgetCode;
    readonly message: string;
}
export declare type Cell = readonly [row: number, column: number];
declare interface Claim {
    readonly verdict?: string;
    readonly sequence?: Sequence;
    readonly strokes?: readonly Sequence[];
    readonly cut?: Lines;
    readonly reason?: {
        readonly kind: string;
        readonly groups?: readonly Lines[];
    } & Partial<Lines>;
}
export declare function draw(puzzle: PuzzleInput, options?: DrawOptions): string;
export declare interface DrawOptions extends SearchOptions {
    readonly solution?: boolean;
    readonly strokes?: boolean;
}
export declare function drawPdf(puzzle: PuzzleInput, options?: DrawOptions & PdfOptions): Promise<Uint8Array>;
export declare interface Effort {
    readonly ms: number;
    readonly work: number;
}
export declare type ErrorCode = "syntax" | "invalid-puzzle" | "invalid-answer" | "invalid-option" | "unknown-format" | "ambiguous-format" | "unsupported" | "newer-version" | "too-large" | "io" | "worker-died" | "internal" | BudgetCode;
export declare interface Failure {
    readonly kind: "not-a-diamond" | "taken-twice" | "wrong-line" | "diamond-left" | "wrong-verdict" | "not-fewest";
    readonly message: string;
    readonly step?: number;
    readonly stroke?: number;
    readonly cell?: Cell;
}
export declare type FileContent = string | Uint8Array | ArrayBuffer;
export declare function generate(order: Order, options?: SearchOptions): GenerateResult;
export declare interface GenerateResult extends Puzzle {
    readonly seed: number;
}
export declare interface Hint {
    readonly kind: "mistake" | "step" | "solved";
    readonly cells: readonly Cell[];
    readonly text: string;
    readonly step?: number;
    readonly instead?: readonly Cell[];
    readonly reason?: LockedReason;
}
export declare function hint(puzzle: PuzzleInput, marks?: Sequence, options?: SearchOptions): Hint;
export declare interface Lines {
    readonly rows: readonly number[];
    readonly columns: readonly number[];
}
export declare type LockedReason = {
    readonly message: string;
} & ({
    readonly kind: "separate-groups";
    readonly groups: readonly Lines[];
}
| ({
    readonly kind: "odd-lines";
} & Lines));
export declare interface Order {
    readonly width: number;
    readonly height: number;
    readonly diamonds?: number;
}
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
export declare interface Progress {
    readonly work: number;
    readonly ms: number;
    readonly settled?: number;
}
export declare interface Puzzle {
    readonly version?: number;
    readonly title?: string;
    readonly board: Board;
}
export declare class PuzzleError extends Error implements Place {
    readonly name = "PuzzleError";
    readonly code: ErrorCode;
    readonly line?: number;
    readonly column?: number;
    readonly path?: Path;
    constructor(code: ErrorCode, message: string, place?: Place);
}
export declare type PuzzleInput = Puzzle | Board;
export declare interface SearchOptions {
    readonly timeoutMs?: number;
    readonly maxWork?: number;
    readonly maxMemoryMb?: number;
    readonly shouldStop?: () => boolean;
    readonly onProgress?: (progress: Progress) => void;
    readonly seed?: number;
}
export declare type Sequence = readonly Cell[];
export declare function solve(puzzle: PuzzleInput, options?: SearchOptions): SolveResult;
export declare interface SolveResult extends Effort {
    readonly verdict: "unlockable" | "locked" | "unknown";
    readonly sequence?: Sequence;
    readonly reason?: LockedReason | BudgetReason;
}
export declare function strokes(puzzle: PuzzleInput, options?: SearchOptions): StrokesResult;
export declare interface StrokesResult extends Effort {
    readonly strokes: readonly Sequence[];
    readonly cut?: Lines;
    readonly reason?: BudgetReason;
}
export declare function verify(puzzle: PuzzleInput, answer: Answer): VerifyResult;
export declare interface VerifyResult {
    readonly valid: boolean;
    readonly reason?: Failure;
}
export { }
