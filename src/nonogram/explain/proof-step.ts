// Turns a proof into a step that a player can follow: link by link, with only the cells that matter.
import { capitalized } from "../../core/words.js";
import { clueText, type Line, lineName } from "../puzzle.js";
import { isSettled } from "../solve/line-logic.js";
import type { CellChange, Notebook } from "./notebook.js";
import type { Step, Technique, Trial } from "./step.js";
import { isRefutation, type Path, type Proof, type Trials } from "./trials.js";
import { cellName, outcomeIn } from "./words.js";

export function techniqueOf(notebook: Notebook, proof: Proof): Technique {
  if (!isRefutation(proof)) return "two-way";
  return edgeOf(notebook, proof) === undefined ? "contradiction" : "edge-logic";
}

export function proofStep(notebook: Notebook, trials: Trials, proof: Proof): Step {
  const followed = proof.paths.map((path) => trialOf(notebook, trials, proof, path));
  const deduction = notebook.deductionOf([proof.result]);
  const [mark] = deduction.cells;
  const [refuted] = followed;
  const conclusion = mark
    ? `${cellName(mark)} is ${notebook.nameOf(mark.value)}`
    : `${cellName(refuted.assumption)} is not ${notebook.nameOf(refuted.assumption.value)}`;
  const sentences = followed.map((trial, index) => tell(notebook, trial, index === 0 ? "Suppose" : "Suppose instead"));
  return {
    kind: "step",
    technique: techniqueOf(notebook, proof),
    line: notebook.lineOf(edgeOf(notebook, proof) ?? notebook.linesThrough(proof.cell)[0]),
    ...deduction,
    text: `${sentences.join(" ")} ${isRefutation(proof) ? "So" : "Either way,"} ${conclusion}.`,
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

function tell(notebook: Notebook, { assumption, chain, contradiction }: Trial, opening: string): string {
  const { puzzle, nameOf } = notebook;
  const withClue = (line: Line): string =>
    `${lineName(line).toLowerCase()} (clue ${clueText(puzzle[`${line.kind}s`][line.index])})`;
  const links = chain.map(
    (link, index) => `${index === 0 ? "then " : ""}in ${withClue(link.line)}, ${outcomeIn(link.line, link, nameOf)}`,
  );
  const ending = contradiction ? [`now ${withClue(contradiction)} cannot be completed`] : [];
  return [`${opening} ${cellName(assumption)} is ${nameOf(assumption.value)}`, ...links, ...ending]
    .map((sentence) => `${capitalized(sentence)}.`)
    .join(" ");
}
