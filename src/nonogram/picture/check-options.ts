import type { MakeOptions } from "./options.js";

/** Throws as `make` would. It loads what reads colours only when it is called. */
export async function checkMakeOptions(options: MakeOptions): Promise<void> {
  (await import("./options.js")).wishesOf(options);
}
