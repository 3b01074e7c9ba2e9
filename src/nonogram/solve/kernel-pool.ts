// Lends out instances of the kernel. Making one costs more than a small puzzle does, so the last that came back is kept.
// It is wiped before each use, so no result depends on what ran before.
import kernelBytes from "#kernel";
import { type Budget, outOfMemory } from "../../core/budget.js";
import type { Tuning } from "./tuning.js";

/** The tables of an `Encoding` that the kernel's rules read. */
export const TABLES = [
  "maxima",
  "firstVariableOfCell",
  "cellOf",
  "spotsOf",
  "tape",
  "firstCovering",
  "origin",
  "length",
  "behind",
  "ahead",
  "pushed",
  "pushShift",
] as const;

type Variables = (typeof TABLES)[number] | keyof Tuning | "bound" | "depth" | "assumptions" | "failedAssumptions";

/** The exports of `kernel/index.ts`, which are described where they are written. An array is its address. */
export type Kernel = Record<Variables, { value: number }> & {
  readonly memory: { readonly buffer: ArrayBuffer };
  begin(): void;
  ints(length: number): number;
  setUp(filledShare: number, seed: number): void;
  find(assumptions: number): number;
  backtrack(depth: number): void;
  forbidDecisions(): void;
  decisionAt(index: number): number;
  layOut(
    lines: number,
    cellVariables: number,
    blocks: number,
    messages: number,
    mostMessages: number,
    mostPlacements: number,
  ): void;
  setLine(
    index: number,
    firstMessage: number,
    stripSize: number,
    strips: number,
    firstBlock: number,
    endBlock: number,
  ): void;
  setBlock(
    index: number,
    variable: number,
    blankMessage: number,
    colorMessage: number,
    size: number,
    gap: number,
    offset: number,
  ): void;
  setCertain(message: number): void;
  placeVariable(index: number, first: number, end: number, line: number, message: number, blankMessage: number): void;
};

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernel };
};

/** An instance never gives memory back, so a large one is not kept. */
const MOST_BYTES_KEPT = 2 ** 25;

const LARGEST_ARRAY_BYTES = 2 ** 30 - 64;
const MOST_BYTES = 2 ** 31;

let compiled: object | undefined;
let cannotCompile = false;
let idle: Lease | undefined;

function compile(): object {
  compiled ??= new WebAssembly.Module(kernelBytes);
  return compiled;
}

export class Lease {
  readonly kernel: Kernel;
  private budget: Budget | undefined;

  private constructor() {
    const host = {
      reserve: (bytes: number): void => this.reserve(bytes),
      spend: (work: number): void => this.budget?.spend(work),
    };
    try {
      this.kernel = new WebAssembly.Instance(compile(), { host }).exports;
    } catch (error) {
      if (error instanceof RangeError) throw outOfMemory("The system refused the address space that a search needs.");
      throw error;
    }
  }

  /** False where WebAssembly is missing, forbidden or without SIMD. It tries only once, since a browser reports each refusal. */
  static isAvailable(): boolean {
    try {
      if (!cannotCompile) compile();
    } catch {
      cannotCompile = true;
    }
    return !cannotCompile;
  }

  /** An empty kernel that charges the budget. One that is never given back is simply collected. */
  static take(budget: Budget): Lease {
    const lease = idle ?? new Lease();
    idle = undefined;
    lease.budget = budget;
    lease.kernel.begin();
    return lease;
  }

  giveBack(): void {
    this.budget = undefined;
    if (this.kernel.memory.buffer.byteLength <= MOST_BYTES_KEPT) idle = this;
  }

  private reserve(bytes: number): void {
    this.budget?.reserve(bytes);
    if (bytes > LARGEST_ARRAY_BYTES || this.kernel.memory.buffer.byteLength + bytes > MOST_BYTES) {
      throw outOfMemory("The search would need more memory than WebAssembly can address.");
    }
  }

  /** Good until the kernel next allocates. */
  view(address: number, length: number): Int32Array {
    return new Int32Array(this.kernel.memory.buffer, address >>> 0, length);
  }
}
