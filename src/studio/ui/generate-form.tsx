import type { Signal } from "@preact/signals";
import { Sparkles } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { capitalized } from "../../core/words.js";
import { isStop, notify } from "../shell/notices.js";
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
  const [hasBest, setHasBest] = useState(false);
  // Closing the form stops the search too, and then nothing is wanted of it.
  const isOpen = useRef(true);
  useLayoutEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );
  const generate = (event: Event): void => {
    event.preventDefault();
    setHasBest(false);
    run(async (job) => {
      let best: Puzzle | undefined;
      const onOffer = (puzzle: unknown): void => {
        best = puzzle as Puzzle;
        setHasBest(true);
      };
      try {
        const puzzle = await make({ ...job, onOffer }, freshSeed());
        if (puzzle.reason) notify(`This is the nearest to your order. ${puzzle.reason.message}`);
        onMade(puzzle);
      } catch (error) {
        if (!isStop(error) || !isOpen.current || !best) throw error;
        notify("The search was stopped. This is the nearest to your order so far.");
        onMade(best);
      }
    });
  };
  return (
    <form class="row fields" onSubmit={generate}>
      {children}
      <Button look="primary" icon={Sparkles} label="Generate" isDisabled={isRunning} />
      {isRunning && hasBest && <p class="quiet">Stop to take the nearest so far.</p>}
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
