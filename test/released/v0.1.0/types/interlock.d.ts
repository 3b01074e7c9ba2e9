export declare type Answer = readonly Move[] | Claim;
declare type BudgetCode = "timeout" | "work-limit" | "memory-limit" | "stopped";
export declare interface BudgetReason {
    readonly kind: BudgetCode;
    readonly message: string;
}
export declare function canSlideApart(grid: PuzzleInput, options?: SolidOption & SearchOptions): boolean;
export declare interface Cell {
    readonly row: number;
    readonly column: number;
    readonly layer: number;
}
declare interface Claim extends Partial<Pick<SolveResult, "verdict" | "level" | "moves" | "stuck">> {
    readonly reason?: ClaimedReason;
}
declare interface ClaimedReason {
    readonly kind?: string;
    readonly hooks?: readonly Hook[];
    readonly rigid?: boolean;
    readonly row?: number;
    readonly column?: number;
    readonly otherRow?: number;
    readonly otherColumn?: number;
}
export declare type Direction = (typeof DIRECTIONS)[number];
declare const DIRECTIONS: readonly ["left", "right", "up", "down", "front", "back"];
export declare function draw(input: PuzzleInput, options?: DrawOptions): string;
export declare interface DrawOptions extends SolidOption, SearchOptions {
    readonly solution?: boolean;
}
export declare function drawPdf(input: PuzzleInput, options?: DrawOptions & PdfOptions): Promise<Uint8Array>;
export declare interface Effort {
    readonly ms: number;
    readonly work: number;
}
export declare type ErrorCode = "syntax" | "invalid-puzzle" | "invalid-answer" | "invalid-option" | "unknown-format" | "ambiguous-format" | "unsupported" | "newer-version" | "too-large" | "io" | "worker-died" | "internal" | BudgetCode;
export declare interface Failure {
    readonly kind: "collision" | "illegal-move" | "unfinished" | "wrong-level" | "wrong-stuck" | "wrong-verdict" | "wrong-reason";
    readonly message: string;
    readonly step?: number;
    readonly pieces?: readonly string[];
    readonly room?: number;
    readonly cell?: Cell;
}
export declare type FileContent = string | Uint8Array | ArrayBuffer;
export declare function generate(order: Order, options?: SearchOptions): GenerateResult;
export declare interface GenerateResult extends Puzzle {
    readonly level: readonly number[];
    readonly seed: number;
    readonly reason?: BudgetReason;
}
export declare type Grid = readonly string[];
export declare type Group = readonly (string | Quota)[];
export declare interface Hook {
    readonly piece: string;
    readonly direction: Direction;
    readonly blocker: string;
    readonly from: Cell;
    readonly to: Cell;
}
export declare type LockedReason = {
    readonly message: string;
    readonly hooks: readonly Hook[];
    readonly rigid: boolean;
} & ({
    readonly kind: "interlocked";
} | {
    readonly kind: "hooked";
    readonly row: number;
    readonly column: number;
    readonly otherRow?: number;
    readonly otherColumn?: number;
});
export declare interface Move {
    readonly pieces: readonly string[];
    readonly direction: Direction;
    readonly distance: number | null;
}
export declare interface Order {
    readonly width: number;
    readonly height: number;
    readonly depth?: number;
    readonly pieces?: number;
    readonly level?: number;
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
export declare interface Piece {
    readonly name: string;
    readonly cells: readonly Cell[];
}
export declare function piecesOf(puzzle: PuzzleInput): Piece[];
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
    readonly grid?: Grid;
    readonly layers?: readonly Grid[];
    readonly solid?: boolean;
    readonly names?: Readonly<Record<string, string>>;
    readonly groups?: readonly Group[];
}
export declare class PuzzleError extends Error implements Place {
    readonly name = "PuzzleError";
    readonly code: ErrorCode;
    readonly line?: number;
    readonly column?: number;
    readonly path?: Path;
    constructor(code: ErrorCode, message: string, place?: Place);
}
export declare type PuzzleInput = Puzzle | Grid | readonly Grid[];
export declare interface Quota {
    readonly pieces: readonly string[];
    readonly count: number;
}
export declare interface SearchOptions {
    readonly timeoutMs?: number;
    readonly maxWork?: number;
    readonly maxMemoryMb?: number;
    readonly shouldStop?: () => boolean;
    readonly onProgress?: (progress: Progress) => void;
    readonly seed?: number;
}
export declare interface SolidOption {
    readonly solid?: boolean;
}
export declare function solve(input: PuzzleInput, options?: SolidOption & SearchOptions): SolveResult;
export declare interface SolveResult extends Effort {
    readonly verdict: "separable" | "partial" | "locked" | "unknown";
    readonly level: readonly number[];
    readonly moves: readonly Move[];
    readonly stuck: readonly (readonly string[])[];
    readonly reason?: LockedReason | BudgetReason;
}
export declare interface Step {
    readonly move: Move;
    readonly pieces: readonly {
        readonly name: string;
        readonly offset: Cell;
    }[];
}
export declare function stepsOf(puzzle: PuzzleInput, moves: readonly Move[], options?: SolidOption): Step[];
export declare function verify(puzzle: PuzzleInput, answer: Answer, options?: SolidOption & SearchOptions): VerifyResult;
export declare interface VerifyResult {
    readonly valid: boolean;
    readonly reason?: Failure;
    readonly unproved?: readonly (readonly string[])[];
}
export { }
