// Turns a proof into a step that a player can follow: link by link, with only the cells that matter.
import type { HintWords } from "../../languages/catalogue.js";
import { sentencesOf } from "../../languages/in-words.js";
import type { Coded, Steps, Trial as TrialFacts } from "../../languages/why.js";
import { isSettled } from "../solve/line-logic.js";
import { cellFact, factsIn, withClue } from "./facts.js";
import type { CellChange, Notebook } from "./notebook.js";
import type { Step, Technique, Trial } from "./step.js";
import { isRefutation, type Path, type Proof, type Trials } from "./trials.js";

export function techniqueOf(notebook: Notebook, proof: Proof): Technique {
  if (!isRefutation(proof)) return "two-way";
  return edgeOf(notebook, proof) === undefined ? "contradiction" : "edge-logic";
}

export function proofStep(notebook: Notebook, trials: Trials, proof: Proof, words: HintWords): Step {
  const followed = proof.paths.map((path) => trialOf(notebook, trials, proof, path));
  const deduction = notebook.deductionOf([proof.result]);
  const [mark] = deduction.cells;
  const [refuted] = followed;
  const conclusion = mark
    ? cellFact(mark, notebook.valueFor)
    : { ...cellFact(refuted.assumption, notebook.valueFor), isNot: true };
  const why: Coded<Steps> = {
    code: "trial-step",
    args: { trials: followed.map((trial) => factsOf(notebook, trial)), conclusion },
  };
  return {
    kind: "step",
    technique: techniqueOf(notebook, proof),
    line: notebook.lineOf(edgeOf(notebook, proof) ?? notebook.linesThrough(proof.cell)[0]),
    ...deduction,
    text: sentencesOf(why, words),
    why,
    trials: followed,
  };
}

/** The outermost unfinished line in which a block is placed, if that and the crossing clues break the next line. */
function edgeOf(notebook: Notebook, proof: Proof): number | undefined {
  const [{ color, lines }] = proof.paths;
  if (!isRefutation(proof) || color === 0) return undefined;
  const { kind, index } = notebook.lineOf(lines[lines.length - 1]);
  const edge = notebook.linesThrough(proof.cell)[kind === "row" ? 0 : 1];
  const inward = index - notebook.lineOf(edge).index;
  if (Math.abs(inward) !== 1) return undefined;
  if (lines.slice(0, -1).some((line) => line !== edge && notebook.lineOf(line).kind === kind)) return undefined;
  const { candidates, lines: all } = notebook.logic;
  for (
    let outer = edge - inward;
    outer >= 0 && outer < all.lineCount && notebook.lineOf(outer).kind === kind;
    outer -= inward
  ) {
    if (
      !all.cellAt
        .subarray(all.firstPlace[outer], all.firstPlace[outer + 1])
        .every((cell) => isSettled(candidates[cell]))
    )
      return undefined;
  }
  return edge;
}

function trialOf(notebook: Notebook, trials: Trials, proof: Proof, { color, lines }: Path): Trial {
  const { logic } = notebook;
  const links: { line: number; changes: CellChange[] }[] = [];
  try {
    trials.assume(proof.cell, color);
    for (const line of isRefutation(proof) ? lines.slice(0, -1) : lines) {
      const journal: number[] = [];
      logic.journal = journal;
      logic.solveLine(line);
      const cells = new Set(journal.filter((_, at) => at % 2 === 1));
      links.push({ line, changes: Array.from(cells, (cell) => [cell, logic.candidates[cell]]) });
    }
  } finally {
    logic.journal = undefined;
    trials.undo();
  }
  const chain = links.map(({ line, changes }, index) => {
    const later = lines.slice(index + 1);
    const matters = ([cell]: CellChange): boolean =>
      cell === proof.result[0] || notebook.linesThrough(cell).some((other) => other !== line && later.includes(other));
    return { line: notebook.lineOf(line), ...notebook.deductionOf(changes.filter(matters)) };
  });
  return {
    assumption: notebook.markOf(proof.cell, color),
    chain: chain.filter(({ cells, ruledOut }) => cells.length > 0 || ruledOut),
    ...(isRefutation(proof) && { contradiction: notebook.lineOf(lines[lines.length - 1]) }),
  };
}

function factsOf({ puzzle, valueFor }: Notebook, { assumption, chain, contradiction }: Trial): TrialFacts {
  return {
    assumption: cellFact(assumption, valueFor),
    chain: chain.map((link) => ({ line: withClue(puzzle, link.line), facts: factsIn(link.line, link, valueFor) })),
    ...(contradiction && { contradiction: withClue(puzzle, contradiction) }),
  };
}
