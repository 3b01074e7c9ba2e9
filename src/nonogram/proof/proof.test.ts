import { describe, expect, test, vi } from "vitest";
import { rounds } from "../../../test/support/long.js";
import { domino, oddPuzzle, puzzleOf, randomPicture } from "../../../test/support/nonogram.js";
import { Budget } from "../../core/budget.js";
import { Random } from "../../core/random.js";
import { check, convert, PuzzleError, verifyProof } from "../index.js";
import { KERNELS } from "../solve/kernel-pool.js";
import { Checker } from "./checker.js";

const clausesOf = (cnf) => cnf.split("\n").filter((line) => /^-?\d/.test(line));
const DOMINO = domino(4);
const { proof: PROOF, solutions: SOLUTIONS } = check(DOMINO, { proof: true });

describe("check with a proof", () => {
  test("proves every unique and every none but those of arithmetic, over the formula that convert writes", () => {
    const kinds = new Set();
    for (let seed = 0; seed < rounds(3000); seed++) {
      const puzzle = oddPuzzle(seed, 12);
      const { proof, proved, ...result } = check(puzzle, { proof: true });
      const kind = result.reason?.kind ?? result.verdict;
      expect({ ...result, ms: 0 }).toEqual({ ...check(puzzle), ms: 0 });
      expect(proved ?? false).toBe(["unique", "line-contradiction", "search-exhausted"].includes(kind));
      if (!proved) continue;
      kinds.add(kind);
      expect(verifyProof(puzzle, proof), `${seed}`).toMatchObject({
        proves: result.verdict,
        solutions: result.solutions,
      });
      expect(clausesOf(proof.cnf).slice(0, kind === "unique" ? -1 : undefined)).toEqual(
        clausesOf(convert(puzzle, "cnf")),
      );
      expect(proof.drat.split("\n").indexOf("0")).toBe(proof.drat.split("\n").length - 2);
    }
    expect(kinds.size).toBeGreaterThanOrEqual(2);
  });

  test("proves dense pictures in many colours, where a cell is known to be filled before its colour is", () => {
    for (let seed = 0; seed < rounds(200); seed++) {
      const puzzle = puzzleOf(randomPicture(new Random(seed), 14, 14, 0.85, "#rgb"));
      const { proof, verdict } = check(puzzle, { proof: true });
      expect(proof ? verifyProof(puzzle, proof).proves : "multiple").toBe(verdict);
    }
  });

  test("hands a function the same texts in pieces", () => {
    const pieces = { cnf: [], drat: [] };
    const result = check(domino(8), { proof: (part, text) => pieces[part].push(text) });
    expect([result.proved, result.proof]).toEqual([true, undefined]);
    expect(pieces.drat.length).toBeGreaterThan(2);
    expect({ cnf: pieces.cnf.join(""), drat: pieces.drat.join("") }).toEqual(check(domino(8), { proof: true }).proof);
    expect(verifyProof(domino(8), pieces).valid).toBe(true);
  });

  test("gives unknown, and says why, if the proof cannot be finished", () => {
    const checkers = Array.from({ length: 500 }, (_, row) => (row % 2 ? "#..." : "..#.").repeat(125));
    expect(check({ ...puzzleOf(checkers), givens: checkers }, { proof: true })).toMatchObject({
      verdict: "unknown",
      reason: { message: expect.stringContaining("12,000,000 clauses") },
    });
    const result = check(domino(9), { proof: true, maxMemoryMb: 1 });
    expect(result).toMatchObject({ verdict: "unknown", reason: { kind: "memory-limit" } });
    expect(result.proved).toBeUndefined();
  });

  test("refuses to prove a search without WebAssembly, and a bad option", () => {
    expect(() => check(DOMINO, { proof: "proofs/" })).toThrow(expect.objectContaining({ code: "invalid-option" }));
    const take = vi.spyOn(KERNELS, "take").mockReturnValue(undefined);
    expect(() => check(DOMINO, { proof: true })).toThrow(expect.objectContaining({ code: "unsupported" }));
    take.mockRestore();
  });
});

describe("verifyProof", () => {
  const flawOf = (changes, puzzle = DOMINO) => verifyProof(puzzle, { ...PROOF, ...changes }).reason?.kind;

  test("gives the solution that is proved the only one, whatever the line ends", () => {
    const saved = { cnf: `\ufeff${PROOF.cnf.replaceAll("\n", "\r\n")}`, drat: `c a note\n\n${PROOF.drat.trim()}` };
    expect(verifyProof(DOMINO, saved)).toMatchObject({ valid: true, proves: "unique", solutions: SOLUTIONS });
  });

  test("fails a proof that lacks a needed line, or its end", () => {
    const steps = PROOF.drat.split("\n");
    const flaws = steps.map((_, at) => flawOf({ drat: steps.toSpliced(at, 1).join("\n") }));
    expect(flaws.filter((kind) => kind === "step-fails").length).toBeGreaterThan(steps.length / 4);
    expect(flaws.at(-2)).toBe("unfinished");
    expect(flawOf({ drat: "0" })).toBe("step-fails");
    expect(flawOf({ drat: `9999999 0\n${PROOF.drat}` })).toBe("step-fails");
  });

  test("fails a formula that is not the puzzle's", () => {
    const clauses = clausesOf(PROOF.cnf);
    expect(flawOf({}, domino(5))).toBe("other-formula");
    expect(flawOf({}, { ...DOMINO, rows: DOMINO.rows.toReversed() })).toBe("other-formula");
    for (const cnf of [clauses.slice(1), clauses.slice(0, -2), [...clauses, "0"], clauses.with(-1, "0")])
      expect(flawOf({ cnf: cnf.join("\n") })).toBe("other-formula");
    expect(flawOf({ cnf: clauses.slice(0, -1).join("\n") })).toBe("step-fails");
  });

  test("no damage to a proof makes an ambiguous puzzle unique, or crashes the reader", () => {
    const puzzle = { rows: [[1], [1]], columns: [[1], [1]] };
    const cnf = `${convert(puzzle, "cnf")}-1 -4 0\n`;
    const words = ["0\n", "0\n", "0\n", "d", "1", "-1", "2", "-2", "3", "-4", "5", "-6", "99", "c", "\n", "-0", "1e1"];
    const outcomes = new Set();
    for (let seed = 0; seed < rounds(5000); seed++) {
      const random = new Random(seed);
      const drat = Array.from({ length: random.below(9) }, () => random.pick(words)).join(" ");
      try {
        outcomes.add(verifyProof(puzzle, { cnf, drat }).reason.kind);
      } catch (error) {
        outcomes.add(error instanceof PuzzleError && error.line > 0 && `${error.code} in ${error.path}`);
      }
    }
    expect([...outcomes].sort()).toEqual(["step-fails", "syntax in drat", "unfinished"]);
  });

  test.each([null, {}, { cnf: 1, drat: "" }, { cnf: new Uint8Array(2), drat: "" }])("refuses %j", (proof) => {
    expect(() => verifyProof(DOMINO, proof)).toThrow(expect.objectContaining({ code: "invalid-answer" }));
  });
});

test("the checker agrees with plain unit propagation on random clauses", () => {
  const propagates = (clauses, assumed) => {
    const known = new Set(assumed);
    for (let size = -1; size < known.size; ) {
      size = known.size;
      for (const clause of clauses) {
        const open = new Set(clause.filter((literal) => !known.has(-literal)));
        if (open.size === 0) return true;
        if (open.size === 1) known.add([...open][0]);
      }
    }
    return [...known].some((literal) => known.has(-literal));
  };
  for (let seed = 0; seed < rounds(1000); seed++) {
    const random = new Random(seed);
    const clauseOf = (size) => Array.from({ length: size }, () => (1 + random.below(9)) * random.pick([1, -1]));
    const [checker, clauses] = [new Checker(9, new Budget()), []];
    for (let step = 0; step < 30; step++) {
      const asked = clauseOf(random.below(4));
      expect(checker.follows(asked)).toBe(
        propagates(
          clauses,
          asked.map((literal) => -literal),
        ),
      );
      clauses.push(clauseOf(2 + random.below(3)));
      checker.add(clauses.at(-1));
    }
  }
});
