import { signal } from "@preact/signals";
import type { VNode } from "preact";
import corner from "../../../examples/magic-board/corner.txt?raw";
import key from "../../../examples/magic-board/key.txt?raw";
import warmUp from "../../../examples/magic-board/warm-up.txt?raw";
import type { DrawOptions, Puzzle } from "../../magic-board/index.js";
import type { Family } from "../shell/family.js";
import type { Option } from "../ui/controls.js";
import { DrawingExport } from "../ui/drawing-export.js";
import { GenerateForm, OrderField } from "../ui/generate-form.js";
import { design } from "./design.js";
import { playView } from "./play.js";
import { solver } from "./solver.js";
import { describePuzzle } from "./words.js";

const LARGEST_SIDE = 200;
const SHOWS: readonly Option<DrawOptions>[] = [
  { value: { solution: false }, label: "Board" },
  { value: { solution: true }, label: "Solution" },
  { value: { strokes: true }, label: "Strokes" },
];

const lastOrder = signal({ width: 7, height: 7, diamonds: 16 });

export const family: Family<Puzzle> = {
  views: [playView(warmUp), design],
  examples: [
    { name: "Warm-up", detail: "12 diamonds", text: warmUp },
    { name: "Key", detail: "22 diamonds", text: key },
    { name: "Corner", detail: "Locked", text: corner },
  ],
  rules:
    "Take every diamond once. Start at any, move along its row to another, then along that one's column, and so on " +
    "in turn. What lies in between does not matter.",
  opens: "Rows of # and . as text, or JSON.",
  parse: (job, content) => solver.call(job, "parse", content),
  describe: describePuzzle,
  Generate,
  Export: ({ puzzle }) => (
    <DrawingExport
      puzzle={puzzle}
      grid={puzzle.board.join("\n")}
      shows={SHOWS}
      draw={(job, format, show) => solver.call(job, "draw", puzzle, format, show)}
    />
  ),
};

function Generate({ onMade }: { onMade(puzzle: Puzzle): void }): VNode {
  return (
    <GenerateForm make={(job, seed) => solver.call(job, "generate", lastOrder.value, seed)} onMade={onMade}>
      <OrderField order={lastOrder} field="width" min={1} max={LARGEST_SIDE} />
      <OrderField order={lastOrder} field="height" min={1} max={LARGEST_SIDE} />
      <OrderField order={lastOrder} field="diamonds" min={1} max={LARGEST_SIDE ** 2} />
    </GenerateForm>
  );
}
