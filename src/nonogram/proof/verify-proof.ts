// Checks a proof of "unique" or "none". It trusts only the formula of `cnf.ts`, the verifier and the checker.
import { Budget, type SearchOptions } from "../../core/budget.js";
import { badAnswer, isRecord } from "../../core/values.js";
import { Formula } from "../formats/cnf.js";
import { BACKGROUND, type Grid, type Puzzle, type PuzzleInput } from "../puzzle.js";
import type { Proof, ProofFlaw, VerifyProofResult } from "../results.js";
import { toPuzzle } from "../validate.js";
import { failuresOf } from "../verify.js";
import { Checker } from "./checker.js";
import { type ClauseLine, clauseLines } from "./clause-lines.js";

const BYTES_PER_REMEMBERED_CLAUSE = 64;

/**
 * Checks that a formula is the puzzle's own, and that the proof refutes it. Each text may come in pieces, so that a file
 * need not fit in memory. Throws if a text is not made of clauses, or if the budget ends.
 */
export function verifyProof(
  input: PuzzleInput,
  proof: Proof<string | Iterable<string>>,
  options?: SearchOptions,
): VerifyProofResult {
  const budget = new Budget(options);
  const puzzle = toPuzzle(input);
  if (!isRecord(proof) || ![proof.cnf, proof.drat].every((text) => Symbol.iterator in Object(text))) {
    badAnswer('A proof has the texts "cnf" and "drat", as check gives them with the option "proof".', []);
  }
  const formula = new Formula(puzzle);
  formula.checkSize();
  const checker = new Checker(formula.variableCount, budget);
  const { solution, flaw } = readFormula(puzzle, formula, clauseLines(proof.cnf, "cnf", budget), checker);
  const reason = flaw ?? flawOfSteps(formula, clauseLines(proof.drat, "drat", budget), checker, budget);
  if (reason) return { valid: false, solutions: [], reason, ...budget.effort };
  return { valid: true, proves: solution ? "unique" : "none", solutions: solution ? [solution] : [], ...budget.effort };
}

/** Gives the checker the puzzle's own clauses, and compares the text's with them. One more may exclude a solution. */
function readFormula(
  puzzle: Puzzle,
  formula: Formula,
  lines: Generator<ClauseLine, void>,
  checker: Checker,
): { solution?: Grid; flaw?: ProofFlaw } {
  let flaw: ProofFlaw | undefined;
  const expect = (clause: readonly number[], found: ClauseLine | undefined): void => {
    if (found && !found.isDeleted && String(found.literals) === String(clause)) checker.add(clause);
    else flaw = otherFormula(found ? "This clause is not the puzzle's" : "It lacks clauses of the puzzle", found);
  };
  const next = (): ClauseLine | undefined => lines.next().value ?? undefined;
  formula.eachClause((clause) => flaw || expect(clause, next()));
  const [last, surplus] = flaw ? [] : [next(), next()];
  lines.return();
  if (!last) return { flaw };
  if (surplus) return { flaw: otherFormula("It has more clauses than the puzzle", last) };
  const denied = new Set(last.literals);
  const symbolAt = (row: number, column: number): string =>
    formula.symbols.find((symbol) => denied.has(-formula.cell(row, column, symbol))) ?? BACKGROUND;
  const solution = puzzle.rows.map((_, row) => puzzle.columns.map((_, column) => symbolAt(row, column)).join(""));
  if (failuresOf(puzzle, solution).length > 0) return { flaw: otherFormula("Its last clause is no solution", last) };
  expect(formula.excluding(solution), last);
  return { solution, flaw };
}

function otherFormula(cause: string, found: ClauseLine | undefined): ProofFlaw {
  return {
    kind: "other-formula",
    message: `The formula is of another puzzle. ${cause}.`,
    ...(found && { line: found.line }),
  };
}

function flawOfSteps(
  { variableCount }: Formula,
  lines: Iterable<ClauseLine>,
  checker: Checker,
  budget: Budget,
): ProofFlaw | undefined {
  // Keeping a clause that was to be deleted is safe, so only the proof's own are remembered.
  const places = new Map<string, number>();
  for (const { literals, isDeleted, line } of lines) {
    const key = Float64Array.from(literals).sort().join();
    const place = places.get(key);
    if (isDeleted) {
      if (place === undefined) continue;
      checker.remove(place);
      places.delete(key);
      budget.release(BYTES_PER_REMEMBERED_CLAUSE + key.length);
      continue;
    }
    if (literals.some((literal) => Math.abs(literal) > variableCount) || !checker.follows(literals)) {
      return { kind: "step-fails", message: "This step of the proof does not follow by unit propagation.", line };
    }
    if (literals.length === 0) return undefined;
    budget.reserve(BYTES_PER_REMEMBERED_CLAUSE + key.length, "The check");
    const added = checker.add(literals);
    // Of two copies, only the first is ever deleted.
    if (place === undefined) places.set(key, added);
  }
  return { kind: "unfinished", message: "The proof ends before it reaches the empty clause." };
}
