import { Sparkles } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { notify } from "../shell/notices.js";
import { type Job, useTask } from "../shell/tasks.js";
import { Button } from "./controls.js";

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
