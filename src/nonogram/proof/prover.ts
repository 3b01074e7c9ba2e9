// One proof, from the option that asks for it to the texts that are handed over.
import { type Budget, outOfMemory } from "../../core/budget.js";
import { PuzzleError } from "../../core/errors.js";
import { badOption } from "../../core/values.js";
import { withCommas } from "../../core/words.js";
import { Formula, MOST_CLAUSES } from "../formats/cnf.js";
import type { Grid, Puzzle } from "../puzzle.js";
import type { CheckResult, ProofWriter } from "../results.js";
import { arithmeticObstacle } from "../solve/obstacles.js";
import { ProofRecorder } from "./recorder.js";

/** For its pieces, the joined text and garbage. So the default budget also ends before a string is too long for V8. */
const BYTES_PER_KEPT_CHARACTER = 4;

export class Prover {
  /** Absent if no proof is needed, or none can be written. */
  readonly recorder: ProofRecorder | undefined;
  private readonly formula: Formula | undefined;
  private readonly write: ProofWriter;
  private readonly kept: Record<"cnf" | "drat", string[]> | undefined;

  constructor(puzzle: Puzzle, option: true | ProofWriter, budget: Budget) {
    if (option !== true && typeof option !== "function") badOption("proof", "true, or a function", option);
    this.kept = option === true ? { cnf: [], drat: [] } : undefined;
    this.write = (part, text) => {
      budget.check();
      if (option !== true) return option(part, text);
      budget.reserve(BYTES_PER_KEPT_CHARACTER * text.length, "The proof");
      this.kept?.[part].push(text);
    };
    this.formula = arithmeticObstacle(puzzle) ? undefined : new Formula(puzzle);
    if (!this.formula || this.formula.isTooLarge) return;
    this.recorder = new ProofRecorder(this.formula, (text) => this.write("drat", text));
  }

  /** Assumes that the recorder's engine has found this solution, if any, and no other. Throws if the budget ends. */
  finish(solution: Grid | undefined): Pick<CheckResult, "proved" | "proof"> {
    const { formula, recorder, kept } = this;
    if (!formula) return {};
    if (!recorder) {
      throw outOfMemory(
        `The proof's formula would have more than ${withCommas(MOST_CLAUSES)} clauses, which is the limit.`,
      );
    }
    if (!recorder.isWhole) throw new PuzzleError("unsupported", "A proof that takes a search needs WebAssembly.");
    recorder.finish();
    formula.write((text) => this.write("cnf", text), solution);
    return { proved: true, ...(kept && { proof: { cnf: kept.cnf.join(""), drat: kept.drat.join("") } }) };
  }
}
