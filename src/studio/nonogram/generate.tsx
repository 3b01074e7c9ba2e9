import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { capitalized } from "../../core/words.js";
import { GRADES } from "../../nonogram/explain/step.js";
import type { Order, Puzzle } from "../../nonogram/index.js";
import { NumberField, Select } from "../ui/controls.js";
import { GenerateForm } from "../ui/generate-form.js";
import { solver } from "./solver.js";

const [LARGEST_SIDE, MOST_COLORS] = [200, 8];
/** An order that cannot be met then gives the nearest puzzle. */
const MS_FOR_AN_ORDER = 20_000;

/** Kept, so that the next puzzle is one click away. */
const lastOrder = signal<Required<Order>>({ width: 15, height: 15, grade: "easy", colors: 1 });

export function Generate({ onMade }: { onMade(puzzle: Puzzle): void }): VNode {
  const order = lastOrder.value;
  const change = (part: Partial<Order>): void => {
    lastOrder.value = { ...lastOrder.value, ...part };
  };
  return (
    <GenerateForm
      make={(job, seed) => solver.call(job, "generate", lastOrder.value, { seed, timeoutMs: MS_FOR_AN_ORDER })}
      onMade={onMade}
    >
      <NumberField
        label="Width"
        min={2}
        max={LARGEST_SIDE}
        value={order.width}
        onChange={(width) => change({ width })}
      />
      <NumberField
        label="Height"
        min={2}
        max={LARGEST_SIDE}
        value={order.height}
        onChange={(height) => change({ height })}
      />
      <NumberField
        label="Colours"
        min={1}
        max={MOST_COLORS}
        value={order.colors}
        onChange={(colors) => change({ colors })}
      />
      <Select
        label="Grade"
        options={GRADES.map((value) => ({ value, label: capitalized(value) }))}
        value={order.grade}
        onChange={(grade) => change({ grade })}
      />
    </GenerateForm>
  );
}
