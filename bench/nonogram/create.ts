// How fast puzzles are generated, and how few cells `repair` changes.
//   npm run bench -- create [FOLDER [SGT-PATTERN]]
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type Grid, generate, repair, solve } from "gridwright/nonogram";
import { median, printTable } from "../measure.js";
import { GRIDWRIGHT, measured } from "../process.js";
import { puzzlesAt } from "./sets.js";

export function run([folder, peer]: string[]): void {
  if (peer)
    printTable(
      [
        [30, 200],
        [40, 20],
      ].map(([side, count]) => beside(peer, side, count)),
    );
  const orders = [
    { width: 100, height: 100 },
    ...(["easy", "medium", "hard", "expert"] as const).map((grade) => ({ width: 20, height: 20, grade })),
  ];
  printTable(
    orders.map((order) => {
      const times = Array.from({ length: 21 }, (_, seed) => {
        const started = performance.now();
        if (generate(order, { seed }).reason) throw new Error("An order was not met.");
        return performance.now() - started;
      });
      return {
        Order: Object.values(order).join(", ").replace(", ", " × "),
        "Median, ms": median(times),
        "Slowest, ms": Math.max(...times),
      };
    }),
  );
  if (folder) repairPictures(folder);
}

/** Whole processes, so ours includes Node's start. */
function beside(peer: string, side: number, count: number): Record<string, string | number> {
  const size = `${side}x${side}`;
  const [ours, theirs] = [
    `${GRIDWRIGHT} nonogram generate --size ${size} --count ${count} --seed 1 --jobs 1 --json`,
    `${peer} --generate ${count} ${size}`,
  ].map((command) => (1000 * measured(command).cpuSeconds) / count);
  return { Size: `${count} of ${size}`, "Ours, ms each": ours, "Peer, ms each": theirs, Ratio: theirs / ours };
}

/** The pictures of a corpus's nonogram folder, but for its random tournament grids: scaled down to between 15 and 25 cells, and their outlines. */
function repairPictures(folder: string): void {
  const pictures = readdirSync(folder)
    .filter((name) => name !== "tournament")
    .flatMap((name) => (name === "expected.json" ? [] : puzzlesAt(join(folder, name))))
    .filter(({ rows, columns }) => Math.min(rows.length, columns.length) >= 15 && rows.length <= 100)
    .flatMap((puzzle, index) => {
      const small = scaled(solve(puzzle).solutions[0], 15 + (index % 11));
      return [small, outlineOf(small)];
    });
  const results = pictures
    .map((goal) => repair({ goal }))
    .filter(({ verdict, changed }) => verdict !== "fair" || changed.length > 0);
  const changes = results.map(({ changed }) => changed.length);
  printTable([
    {
      "Not line solvable": results.length,
      Repaired: results.filter(({ verdict }) => verdict === "fair").length,
      "Median cells changed": median(changes),
      "With 2 or fewer": changes.filter((count) => count <= 2).length,
      Most: Math.max(...changes),
      "Median, ms": median(results.map(({ ms }) => ms)),
    },
  ]);
}

function scaled(picture: Grid, longer: number): Grid {
  const scale = Math.min(1, longer / Math.max(picture.length, picture[0].length));
  const [width, height] = [picture[0].length, picture.length].map((side) => Math.max(15, Math.floor(side * scale)));
  const at = (x: number, y: number): string =>
    picture[Math.floor((y * picture.length) / height)][Math.floor((x * picture[0].length) / width)];
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (at(x, y) === "." ? "." : "#")).join(""),
  );
}

function outlineOf(picture: Grid): Grid {
  const isInside = (x: number, y: number): boolean =>
    [picture[y - 1]?.[x], picture[y + 1]?.[x], picture[y][x - 1], picture[y][x + 1]].every((cell) => cell === "#");
  return picture.map((row, y) => row.replace(/#/g, (_, x) => (isInside(x, y) ? "." : "#")));
}
