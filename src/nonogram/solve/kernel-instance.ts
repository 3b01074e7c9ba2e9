// Loads the belief kernel. Making an instance costs more than a small puzzle does, so one is kept as scratch space.
// Nothing in it outlives the turn of guided decisions that filled it, so no result depends on what ran before.
import kernelBytes from "#belief-kernel";

/** The exports of `kernel/index.ts`, where they are described. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly bounds: { readonly value: number };
  readonly plan: { readonly value: number };
  readonly nextLine: { readonly value: number };
  layOut(
    lines: number,
    cellVariables: number,
    blocks: number,
    spots: number,
    mostSpots: number,
    mostPlacements: number,
  ): number;
  claim(): number;
  setLine(
    index: number,
    firstSpot: number,
    laneSize: number,
    lanes: number,
    firstBlock: number,
    endBlock: number,
  ): void;
  setBlock(
    index: number,
    variable: number,
    blankSpot: number,
    colorSpot: number,
    size: number,
    gap: number,
    offset: number,
  ): void;
  setCertain(spot: number): void;
  placeVariable(index: number, first: number, end: number, line: number, spot: number, blankSpot: number): void;
  setBias(variable: number, bias: number): void;
  tune(floor: number, damping: number, worthUpdating: number): void;
  reset(density: number, seed: number): void;
  noteFacts(): void;
  sweep(mostWork: number): number;
  rank(): number;
}

/** An instance, and whose puzzle is in it. */
export interface Workspace {
  readonly kernel: Kernel;
  owner: symbol | undefined;
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

let compiled: object | undefined;
let shared: Workspace | null | undefined;

/** Null where WebAssembly with SIMD is missing, or a page's security policy forbids it. */
export function sharedWorkspace(): Workspace | null {
  if (shared !== undefined) return shared;
  try {
    shared = privateWorkspace();
  } catch {
    shared = null;
  }
  return shared;
}

/** For a large puzzle, since an instance never gives memory back. */
export function privateWorkspace(): Workspace {
  compiled ??= new WebAssembly.Module(kernelBytes);
  return { kernel: new WebAssembly.Instance(compiled).exports, owner: undefined };
}
