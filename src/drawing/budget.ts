import { Budget, type SearchOptions } from "../core/budget.js";
import { PuzzleError } from "../core/errors.js";
import type { Shape } from "./scene.js";

// A small drawing is always finished, since its limits may be meant only to cut its search short.
const LEAST_MEMORY_MB = 50;
const BYTES_TO_FIRST_CHECK = 25 * 2 ** 20;

const BYTES_BETWEEN_CHECKS = 2 ** 20;
/** What V8 takes for a small object or array, with its numbers and the reference to it. */
export const OBJECT_BYTES = 160;
/** A little less than the longest string that V8 can hold. */
const MOST_CHARACTERS = 536_000_000;

/** The limits of one drawing, whose clock starts here. A renderer charges it as it builds, and it throws when one ends. */
export class DrawingBudget {
  private readonly budget: Budget;
  /** Counts down, by all that is built. */
  private bytesToCheck = BYTES_TO_FIRST_CHECK;
  private characters = 0;

  constructor(options?: SearchOptions) {
    const { timeoutMs, shouldStop, maxMemoryMb = Infinity } = options ?? {};
    this.budget = new Budget({ timeoutMs, shouldStop, maxMemoryMb: Math.max(maxMemoryMb, LEAST_MEMORY_MB) });
  }

  charge(bytes: number): void {
    this.budget.reserve(bytes, "The drawing");
    this.bytesToCheck -= bytes;
    if (this.bytesToCheck > 0) return;
    this.bytesToCheck = BYTES_BETWEEN_CHECKS;
    this.budget.check();
  }

  /** Charges for shapes, with all that their groups hold, and returns them. */
  shapes<Shapes extends readonly Shape[]>(shapes: Shapes): Shapes {
    for (const shape of shapes) {
      this.charge(OBJECT_BYTES + (shape.kind === "path" ? OBJECT_BYTES + shape.path.length : 0));
      if (shape.kind === "group") this.shapes(shape.shapes);
    }
    return shapes;
  }

  /** Charges for a part of a document, and for its copy in the whole, and returns it. */
  markup(part: string): string {
    this.characters += part.length + 1;
    if (this.characters > MOST_CHARACTERS) throw new PuzzleError("too-large", "The drawing would be over 500 MB long.");
    this.charge(OBJECT_BYTES + 2 * part.length);
    return part;
  }

  /** Runs an action whose memory is free again afterwards. */
  borrow<Result>(action: () => Result): Result {
    return this.budget.borrow(action);
  }
}
