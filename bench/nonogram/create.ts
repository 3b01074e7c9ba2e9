// How fast puzzles are generated, and how few cells `repair` changes. `--all` adds orders that take some minutes.
//   npm run bench -- create [--all] [FOLDER [SGT-PATTERN]]
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Grid, generate, type Order, repair, solve } from "gridwright/nonogram";
import { Random } from "../../src/core/random.js";
import { randomPicture } from "../../test/support/nonogram.js";
import { median, printTable } from "../measure.js";
import { GRIDWRIGHT, measured } from "../process.js";
import { puzzlesAt } from "./sets.js";

/** The recipes were not tuned on these. */
const SEEDS = Array.from({ length: 11 }, (_, index) => 1001 + index);
const ORDERS: readonly Order[] = [
  { width: 100, height: 100 },
  ...(["easy", "medium", "hard", "expert"] as const).map((grade) => ({ width: 20, height: 20, grade })),
  { width: 20, height: 20, grade: "expert", colors: 3 },
  { width: 20, height: 20, grade: "hard", colors: 3 },
  { width: 25, height: 25, grade: "extreme" },
];
const MORE_ORDERS: readonly Order[] = [
  { width: 30, height: 30, grade: "expert", colors: 4 },
  { width: 30, height: 20, grade: "hard", colors: 2 },
  { width: 20, height: 20, grade: "hard", colors: 4 },
  { width: 30, height: 30, grade: "hard", colors: 3 },
  { width: 20, height: 20, grade: "extreme" },
  { width: 30, height: 20, grade: "extreme" },
  { width: 30, height: 30, grade: "extreme" },
  { width: 25, height: 25, grade: "extreme", colors: 3 },
];

export function run(args: string[]): void {
  const { values, positionals } = parseArgs({ args, options: { all: { type: "boolean" } }, allowPositionals: true });
  const [folder, peer] = positionals;
  if (peer)
    printTable(
      [
        [30, 200],
        [40, 20],
      ].map(([side, count]) => beside(peer, side, count)),
    );
  printTable([...ORDERS, ...(values.all ? MORE_ORDERS : [])].map(timedOrder));
  printTable([0.5, 0.45].flatMap((fill) => [false, true].map((givens) => timedRepair(fill, givens))));
  if (folder) repairPictures(folder);
}

/** An order that is missed counts as never met. */
function timedOrder(order: Order): Record<string, string | number> {
  const times = SEEDS.map((seed) => {
    const [{ reason }, ms] = withCpuMs(() => generate(order, { seed }));
    return reason ? Infinity : ms;
  });
  return {
    Order: `${order.width} × ${order.height}, ${order.grade ?? "any grade"}`,
    Colours: order.colors ?? 1,
    "Median, CPU ms": median(times),
    "Slowest, CPU ms": Math.max(...times),
  };
}

function timedRepair(fill: number, givens: boolean): Record<string, string | number> {
  const goal = randomPicture(new Random(SEEDS[0]), 100, 100, fill);
  const [{ verdict, changed, added }, ms] = withCpuMs(() => repair({ goal }, { givens }));
  return {
    "Random 100 × 100": `${100 * fill}% filled, by ${givens ? "givens" : "changes"}`,
    Verdict: verdict,
    Cells: (added ?? changed).length,
    "CPU ms": ms,
  };
}

function withCpuMs<Result>(action: () => Result): [Result, number] {
  const before = process.cpuUsage();
  const result = action();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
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
