// Which files are plainly for which family. The command asks this too, so nothing here may need a browser.

export const CLAIMS = {
  nonogram: (name, start) =>
    /\.(non|nonpack|ss|pbn|g|nin|mk|cwd|pbm|png|jpe?g|gif|webp|bmp|avif|svg|tiff?)$/i.test(name) ||
    /"(rows|goal)"\s*:|<puzzleset|<svg|^\s*(rows|columns|width)\b/im.test(start),
  interlock: (name, start) =>
    /\.xmpuzzle$/i.test(name) ||
    /"(grid|layers|target)"\s*:|<puzzle[^>]*>\s*<gridType/.test(start) ||
    (/^[A-Z.\s,;-]+$/.test(start) && start.includes("A") && start.includes("B")),
  "magic-board": (_, start) => /"board"\s*:|^\s*\{\s*"[#.]+"\s*[,}]/.test(start),
} satisfies Record<string, (name: string, start: string) => boolean>;
