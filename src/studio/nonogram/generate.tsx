import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { capitalized } from "../../core/words.js";
import type { Grade, Order, Puzzle } from "../../nonogram/index.js";
import { GRADES } from "../../nonogram/internal.js";
import { Select } from "../ui/controls.js";
import { GenerateForm, OrderField } from "../ui/generate-form.js";
import { solver } from "./solver.js";

const [LARGEST_SIDE, MOST_COLORS] = [200, 8];
/** An order that cannot be met then gives the nearest puzzle. */
const MS_FOR_AN_ORDER = 20_000;

const lastOrder = signal<Required<Order>>({ width: 15, height: 15, grade: "easy", colors: 1 });

export function Generate({ onMade }: { onMade(puzzle: Puzzle): void }): VNode {
  const setGrade = (grade: Grade): void => {
    lastOrder.value = { ...lastOrder.value, grade };
  };
  return (
    <GenerateForm
      make={(job, seed) => solver.call(job, "generate", lastOrder.value, { seed, timeoutMs: MS_FOR_AN_ORDER })}
      onMade={onMade}
    >
      <OrderField order={lastOrder} field="width" min={2} max={LARGEST_SIDE} />
      <OrderField order={lastOrder} field="height" min={2} max={LARGEST_SIDE} />
      <OrderField order={lastOrder} field="colors" label="Colours" min={1} max={MOST_COLORS} />
      <Select
        label="Grade"
        options={GRADES.map((value) => ({ value, label: capitalized(value) }))}
        value={lastOrder.value.grade}
        onChange={setGrade}
      />
    </GenerateForm>
  );
}
