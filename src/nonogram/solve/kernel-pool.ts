// Lends out instances of the kernel. Making one costs more than a small puzzle does, so the last that came back is kept.
// It is wiped before each use, so no result depends on what ran before.
import kernelBytes, { type Kernel } from "#kernel";
import { type Budget, outOfMemory } from "../../core/budget.js";

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => object;
  Instance: new (module: object, imports: object) => { exports: Kernel };
};

/** Hears of the clauses that the kernel gains and loses, in its own literals. */
export interface ClauseListener {
  addLiteral(literal: number): void;
  endClause(isDeleted: boolean): void;
}

/** An instance never gives memory back, so a large one is not kept. */
const MOST_BYTES_KEPT = 2 ** 25;
const PAGE_BYTES = 2 ** 16;

const LARGEST_ARRAY_BYTES = 2 ** 30 - 64;
const MOST_BYTES = 2 ** 31;

export class KernelPool {
  private readonly bytes: Uint8Array;
  private readonly settings: Readonly<Record<string, number>>;
  private compiled: object | null | undefined;
  private idle: Lease | undefined;
  /**
   * Growing detaches a buffer, after which V8 checks for that at every use of any typed array, which slows line logic by
   * a sixth. So the first instance starts large. The others do not, since V8 would collect garbage for each.
   */
  private startingBytes = MOST_BYTES_KEPT;

  /** `settings` replace defaults of the two files `tuning.ts`. */
  constructor(bytes: Uint8Array, settings: Readonly<Record<string, number>> = {}) {
    this.bytes = bytes;
    this.settings = settings;
  }

  /**
   * An empty kernel that charges the budget, or none where WebAssembly is missing, forbidden or without SIMD. One that
   * is never given back is simply collected.
   */
  take(budget: Budget): Lease | undefined {
    const module = this.compile();
    if (!module) return undefined;
    const lease = this.idle ?? new Lease(module, this.settings, this.startingBytes);
    this.idle = undefined;
    this.startingBytes = PAGE_BYTES;
    lease.budget = budget;
    lease.kernel.begin();
    return lease;
  }

  giveBack(lease: Lease): void {
    lease.budget = lease.listener = undefined;
    if (lease.kernel.memory.buffer.byteLength <= MOST_BYTES_KEPT) this.idle = lease;
  }

  /** It tries only once, since a browser reports each refusal. */
  private compile(): object | null {
    try {
      if (this.compiled === undefined) this.compiled = new WebAssembly.Module(this.bytes);
    } catch {
      this.compiled = null;
    }
    return this.compiled;
  }
}

export const KERNELS = new KernelPool(kernelBytes);

export class Lease {
  readonly kernel: Kernel;
  budget: Budget | undefined;
  listener: ClauseListener | undefined;

  constructor(module: object, settings: Readonly<Record<string, number>>, bytes: number) {
    const host = {
      reserve: (bytes: number): void => this.reserve(bytes),
      spend: (work: number): void => this.budget?.spend(work),
    };
    const proof = {
      addLiteral: (literal: number): void => this.listener?.addLiteral(literal),
      endClause: (isDeleted: number): void => this.listener?.endClause(isDeleted !== 0),
    };
    try {
      const env = { memory: new WebAssembly.Memory({ initial: bytes / PAGE_BYTES }) };
      this.kernel = new WebAssembly.Instance(module, { env, host, proof }).exports;
    } catch (error) {
      if (error instanceof RangeError) throw outOfMemory("The system refused the address space that a search needs.");
      throw error;
    }
    for (const [name, value] of Object.entries(settings)) Reflect.get(this.kernel, name).value = value;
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
