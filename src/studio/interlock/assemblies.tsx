// The ways in which some pieces go together: of a design, or of a problem from a file.
import { Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted, withCommas } from "../../core/words.js";
import type { Assembled, AssembleResult, Problem, Puzzle } from "../../interlock/index.js";
import { formatGrid, isSolid } from "../../interlock/internal.js";
import type { Shell } from "../shell/family.js";
import { bytesOf } from "../shell/packing.js";
import { type Job, useAnswer } from "../shell/tasks.js";
import { Button, LoneButton, Select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Entry } from "../ui/entry.js";
import { AnswerView, Card, type Finding, Section } from "../ui/layout.js";
import { solver } from "./solver.js";
import { pictureOf, summarizePuzzle } from "./summary.js";
import { describeLevel } from "./words.js";

interface Source {
  readonly studio: Shell;
  readonly title: string;
  /** What its assemblies are called, with a number each. */
  readonly name: string;
  readonly problems: readonly (Problem | Puzzle)[];
  /** The assemblies that the file holds already. */
  readonly stored?: readonly Puzzle[];
}

const MOST_LISTED = 50;

/** A search may take minutes, so its result is kept for as long as its problem is. */
const results = new WeakMap<Problem | Puzzle, AssembleResult>();
/** The list from which a puzzle was last opened. */
let latest: { readonly source: Source; readonly problem: number; readonly puzzleTitle: string } | undefined;
/** The file with a single, solved problem that was last opened, and the cells of its stored assemblies. */
let solved: { readonly source: Source; readonly grids: ReadonlySet<string> } | undefined;

/** Until it is edited, a stored assembly stands for its file's problem, which may have optional cells and colours. */
export function fileProblemOf(puzzle: Puzzle): Source | undefined {
  return solved?.grids.has(formatGrid(puzzle)) ? solved.source : undefined;
}

export function showAssemblies(source: Source, problem = 0): void {
  source.studio.showDialog(<Assemblies source={source} first={problem} />);
}

/** Takes over a file that has something to assemble, or several problems to choose from. */
export async function takeProblems(job: Job, studio: Shell, file: File): Promise<boolean> {
  const name = file.name.replace(/\.[^.]*$/, "");
  const isBurrTools = /\.xmpuzzle$/i.test(file.name);
  const found = await solver.call(job, "problemsIn", await bytesOf(file), isBurrTools);
  solved = undefined;
  if (!found) return false;
  const source = { studio, title: `Assemblies of ${file.name}`, name, ...found };
  if (isBurrTools && found.problems.length === 1 && found.stored?.length) {
    solved = { source, grids: new Set(found.stored.map((puzzle) => formatGrid(puzzle))) };
    return false;
  }
  showAssemblies(source);
  return true;
}

/** Leads from a puzzle back to the list that it came from, or on to that of its file. */
export function BackToAssemblies({ puzzle }: { readonly puzzle: Puzzle }): VNode | null {
  const listed = latest?.puzzleTitle === puzzle.title ? latest : undefined;
  const source = listed?.source ?? fileProblemOf(puzzle);
  return source ? (
    <div class="row spare">
      <Button label="Assemblies" onClick={() => showAssemblies(source, listed?.problem)} />
    </div>
  ) : null;
}

function Assemblies({ source, first }: { readonly source: Source; readonly first: number }): VNode {
  const { studio, title, name, problems, stored = [] } = source;
  const [chosen, choose] = useState(first);
  const problem = problems[chosen];
  const search = async (job: Job, limit?: number): Promise<AssembleResult> => {
    const options = { keep: MOST_LISTED, flat: !("target" in problem) && !isSolid(problem), limit };
    const result = results.get(problem) ?? (await solver.call(job, "assemble", problem, options));
    if (result.complete) results.set(problem, result);
    return result;
  };
  // A second solution settles the question, and is often found long before all are counted.
  const glance = useAnswer("Assembling", (job) => search(job, 2), [problem]);
  const hasMore = glance.value?.separable === 2 && !glance.value.complete;
  const count = useAnswer("Counting", async (job) => (hasMore ? search(job) : undefined), [problem, hasMore]);
  const found = count.value ?? glance.value;
  const listOf = (puzzles: readonly Assembled[], kind: string): VNode => (
    <ul class="list">
      {puzzles.map((puzzle, index) => {
        const label = `${kind} ${index + 1}`;
        const puzzleTitle = `${name}, ${label.toLowerCase()}`;
        const open = (view: string): void => {
          latest = { source, problem: chosen, puzzleTitle };
          void studio.openPuzzle({ ...puzzle, title: puzzleTitle }, { route: `interlock/${view}` });
        };
        const summarize = async (job: Job) =>
          puzzle.level
            ? { picture: pictureOf(puzzle), details: [describeLevel(puzzle.level)] }
            : summarizePuzzle(job, puzzle);
        return (
          <li key={label}>
            <button type="button" class="entry" onClick={() => open("play")}>
              <Entry title={label} version={puzzle} summarize={summarize} />
            </button>
            <Button look="icon" icon={Pencil} label={`Edit ${label.toLowerCase()}`} onClick={() => open("design")} />
          </li>
        );
      })}
    </ul>
  );
  const options = problems.map((each, index) => ({ value: index, label: `${index + 1}. ${each.title || "Untitled"}` }));
  const best = found?.best ?? [];
  const heading = best.length < (found?.separable ?? 0) ? `The ${best.length} of highest level` : "By level";
  return (
    <Dialog title={title} onClose={() => studio.showDialog(undefined)}>
      {problems.length > 1 && <Select label="Problem" options={options} value={chosen} onChange={choose} />}
      <AnswerView label="Assemblies" answer={{ ...glance, latest: found }}>
        {(result) => <Card {...findingOf(result)} />}
      </AnswerView>
      {!("target" in problem) && <p class="quiet">Only this very shape counts: its empty cells must stay empty.</p>}
      {glance.status === "working" && <p class="quiet">Looking for every way in which the pieces go together.</p>}
      {hasMore && count.status === "stopped" && <LoneButton label="Count them all" onClick={count.retry} />}
      {best.length > 0 && (
        <Section title={found?.complete ? heading : "Found so far"}>{listOf(best, "Assembly")}</Section>
      )}
      {stored.length > 0 && <Section title="Stored in the file">{listOf(stored, "Stored assembly")}</Section>}
    </Dialog>
  );
}

function findingOf({ assemblies, separable = 0, complete, reason }: AssembleResult): Finding {
  const parting = `${separable === 0 ? "none" : withCommas(separable)} ${separable > 1 ? "come" : "comes"} apart`;
  const text = complete
    ? `The pieces go together in ${counted(assemblies, "way")}, of which ${parting}.`
    : `At least ${withCommas(separable)} assemblies come apart. ${reason?.message ?? ""}`;
  if (separable > 1) return { tone: "doubtful", title: "Not unique", text };
  if (!complete) return { tone: "unknown", title: "Unknown", text: reason?.message };
  if (assemblies === 0) return { tone: "bad", title: "No assembly", text: reason?.message };
  if (separable === 0) return { tone: "bad", title: "No solution", text };
  return {
    tone: "good",
    title: "Unique",
    text: assemblies > 1 ? text : "The pieces go together in just one way, and it comes apart.",
  };
}
