import type { Signal } from "@preact/signals";
import { Sparkles } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { capitalized } from "../../core/words.js";
import { notify } from "../shell/notices.js";
import { type Job, useTask } from "../shell/tasks.js";
import { Button, NumberField } from "./controls.js";

interface GenerateFormProps<Puzzle> {
  /** The fields of the order. */
  readonly children: ComponentChildren;
  /** A `reason` says how the puzzle falls short of the order. */
  make(job: Job, seed: number): Promise<Puzzle & { readonly reason?: { readonly message: string } }>;
  onMade(puzzle: Puzzle): void;
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export function GenerateForm<Puzzle>({ children, make, onMade }: GenerateFormProps<Puzzle>): VNode {
  const [isRunning, run] = useTask("Generating", "Cannot make that puzzle");
  const generate = (event: Event): void => {
    event.preventDefault();
    run(async (job) => {
      const puzzle = await make(job, freshSeed());
      if (puzzle.reason) notify(`This is the nearest to your order. ${puzzle.reason.message}`);
      onMade(puzzle);
    });
  };
  return (
    <form class="row fields" onSubmit={generate}>
      {children}
      <Button look="primary" icon={Sparkles} label="Generate" isDisabled={isRunning} />
    </form>
  );
}

interface OrderFieldProps<Field extends string, Order> {
  /** It outlives the form, so that the next puzzle of a kind is one click away. */
  readonly order: Signal<Order>;
  readonly field: Field;
  readonly label?: string;
  readonly min: number;
  readonly max: number;
}

export function OrderField<Field extends string, Order extends Record<Field, number>>({
  order,
  field,
  label = capitalized(field),
  min,
  max,
}: OrderFieldProps<Field, Order>): VNode {
  const change = (value: number): void => {
    order.value = { ...order.value, [field]: value };
  };
  return <NumberField label={label} min={min} max={max} value={order.value[field]} onChange={change} />;
}
