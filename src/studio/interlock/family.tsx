import { signal } from "@preact/signals";
import type { VNode } from "preact";
import cube from "../../../examples/interlock/cube.txt?raw";
import hook from "../../../examples/interlock/hook.txt?raw";
import maze from "../../../examples/interlock/maze.txt?raw";
import locked from "../../../examples/interlock/three-locked.txt?raw";
import type { DrawOptions, Puzzle } from "../../interlock/index.js";
import { formatGrid } from "../../interlock/internal.js";
import type { Family } from "../shell/family.js";
import { Checkbox } from "../ui/controls.js";
import { DrawingExport } from "../ui/drawing-export.js";
import { GenerateForm, OrderField } from "../ui/generate-form.js";
import { takeProblems } from "./assemblies.js";
import { design } from "./design/view.js";
import { playView } from "./play/view.js";
import { PrintExport } from "./print-export.js";
import { solver } from "./solver.js";
import { describePuzzle } from "./words.js";

const LARGEST_SIDE = 30;
const SHOWS: { value: DrawOptions; label: string }[] = [
  { value: { solution: false }, label: "Puzzle" },
  { value: { solution: true }, label: "Plan" },
  { value: { assembly: true }, label: "Assembly" },
];

const lastOrder = signal({ width: 8, height: 8, depth: 1, pieces: 3, level: 3, unique: false });

export const family: Family<Puzzle> = {
  views: [playView(maze), design],
  examples: [
    { name: "Maze", detail: "Flat, 3 pieces", text: maze },
    { name: "Cube", detail: "Solid, 4 pieces", text: cube },
    { name: "Hook", detail: "Flat, 2 pieces", text: hook },
    { name: "Knot", detail: "Locked", text: locked },
  ],
  rules:
    "Slide the pieces apart. They move in straight lines, alone or together, and never turn. The level counts the " +
    "moves up to each time that something comes off.",
  opens: "Rows of letters as text, an assembly or a problem as JSON, or a BurrTools .xmpuzzle.",
  takeFile: takeProblems,
  async parse(job, content, name) {
    const puzzles = await solver.call(job, "parse", content);
    // In a BurrTools file, the title is that of a problem, and mostly just "Problem".
    const stem = /(.+)\.xmpuzzle$/i.exec(name)?.[1];
    return stem
      ? puzzles.map((puzzle, index) => ({ ...puzzle, title: puzzles.length > 1 ? `${stem} ${index + 1}` : stem }))
      : puzzles;
  },
  describe: describePuzzle,
  Generate,
  Export: ({ puzzle }) => (
    <>
      <DrawingExport
        puzzle={puzzle}
        grid={formatGrid(puzzle)}
        shows={SHOWS}
        draw={(job, format, show) => solver.call(job, "draw", puzzle, format, show)}
      />
      <PrintExport puzzle={puzzle} />
    </>
  ),
};

function Generate({ onMade }: { onMade(puzzle: Puzzle): void }): VNode {
  const setUnique = (unique: boolean): void => {
    lastOrder.value = { ...lastOrder.value, unique };
  };
  return (
    <GenerateForm make={(job, seed) => solver.call(job, "generate", lastOrder.value, seed)} onMade={onMade}>
      <OrderField order={lastOrder} field="width" min={2} max={LARGEST_SIDE} />
      <OrderField order={lastOrder} field="height" min={2} max={LARGEST_SIDE} />
      <OrderField order={lastOrder} field="depth" label="Layers" min={1} max={LARGEST_SIDE} />
      <OrderField order={lastOrder} field="pieces" min={2} max={26} />
      <OrderField order={lastOrder} field="level" min={1} max={99} />
      <Checkbox label="Unique" value={lastOrder.value.unique} onChange={setUnique} />
    </GenerateForm>
  );
}
