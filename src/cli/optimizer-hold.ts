// An easy puzzle is solved before V8 can optimize the solver, and on a single core the attempt doubles the time. So
// the optimizer is held back for the first moments of a small puzzle that comes alone.
import type { Task } from "./verb.js";

const HOLD_MS = 15;
/** Below this, nothing runs long enough to be optimized; above it, reading alone gains from the optimizer. */
const [FEWEST_CHARACTERS, MOST_CHARACTERS] = [1000, 20_000];

function setFlag(flag: string): void {
  process.getBuiltinModule("node:v8").setFlagsFromString(flag);
}

export class OptimizerHold {
  private readonly started = performance.now();
  private isOn = true;

  static forTask({ data }: Task): OptimizerHold | undefined {
    const { length } = Object(data).text ?? "";
    if (length < FEWEST_CHARACTERS || length > MOST_CHARACTERS) return undefined;
    setFlag("--no-opt");
    return new OptimizerHold();
  }

  endIfDue(): void {
    if (this.isOn && performance.now() - this.started > HOLD_MS) this.end();
  }

  end(): void {
    if (this.isOn) setFlag("--opt");
    this.isOn = false;
  }
}
