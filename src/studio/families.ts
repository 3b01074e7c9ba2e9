import { CLAIMS } from "./claims.js";
import type { Home, Listing } from "./shell/family.js";

export async function loadHome(): Promise<Home> {
  return (await import("./nonogram/gallery/home.js")).Home;
}

/** A route or a file that names no family leads to the first. */
export const FAMILIES: readonly Listing[] = [
  {
    id: "nonogram",
    name: "Nonogram",
    claims: CLAIMS.nonogram,
    async load() {
      const { family, languageReady } = await import("./nonogram/family.js");
      await languageReady;
      return family;
    },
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
