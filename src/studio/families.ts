import type { Listing } from "./shell/family.js";

/** The studio opens on the first view of the first family. */
export const FAMILIES: readonly Listing[] = [
  {
    id: "nonogram",
    name: "Nonogram",
    claims: (name, start) =>
      /\.(non|nonpack|ss|pbn|g|nin|mk|cwd|pbm|png|jpe?g|gif|webp|bmp|avif|svg|tiff?)$/i.test(name) ||
      /"(rows|goal)"\s*:|<puzzleset|<svg|^\s*(rows|columns|width)\b/im.test(start),
    load: async () => (await import("./nonogram/family.js")).family,
  },
  {
    id: "interlock",
    name: "Interlock",
    claims: (name, start) =>
      /\.xmpuzzle$/i.test(name) ||
      /"(grid|layers)"\s*:|<puzzle[^>]*>\s*<gridType/.test(start) ||
      (/^[A-Z.\s,;-]+$/.test(start) && start.includes("A") && start.includes("B")),
    load: async () => (await import("./interlock/family.js")).family,
  },
  {
    id: "magic-board",
    name: "Magic Board",
    claims: (_, start) => /"board"\s*:|^\s*\{\s*"[#.]+"\s*[,}]/.test(start),
    load: async () => (await import("./magic-board/family.js")).family,
  },
];
