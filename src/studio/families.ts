import type { Listing } from "./shell/family.js";

/** The studio opens on the first view of the first family. */
export const FAMILIES: readonly Listing[] = [
  {
    id: "nonogram",
    name: "Nonogram",
    claims: (name, start) =>
      /\.(non|nonpack|ss|pbn|g|nin|mk|cwd|pbm|png|jpe?g|gif|webp|bmp|avif)$/i.test(name) ||
      /"(rows|goal)"\s*:|<puzzleset/.test(start),
    load: async () => (await import("./nonogram/family.js")).family,
  },
];
