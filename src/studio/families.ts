import { CLAIMS } from "./claims.js";
import type { Listing } from "./shell/family.js";

/** The studio opens on the first view of the first family. */
export const FAMILIES: readonly Listing[] = [
  {
    id: "nonogram",
    name: "Nonogram",
    claims: CLAIMS.nonogram,
    load: async () => (await import("./nonogram/family.js")).family,
  },
  {
    id: "interlock",
    name: "Interlock",
    claims: CLAIMS.interlock,
    load: async () => (await import("./interlock/family.js")).family,
  },
  {
    id: "magic-board",
    name: "Magic Board",
    claims: CLAIMS["magic-board"],
    load: async () => (await import("./magic-board/family.js")).family,
  },
];
