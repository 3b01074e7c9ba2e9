import { Check, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import { lookOf } from "../../../board/play/look.js";
import { counted } from "../../../core/words.js";
import type { MakeResult } from "../../../nonogram/index.js";
import { Thumbnail } from "../../ui/thumbnail.js";
import { sizeOf } from "../words.js";
import type { Candidate, Offer } from "./candidates.js";

const WARNINGS: Readonly<Record<string, string>> = {
  blob: "A blob",
  "detail-lost": "Detail lost",
  "grade-missed": "Other grade",
};

interface ListProps {
  readonly offer: Offer;
  readonly chosen?: Candidate;
  onChoose(id: string): void;
}

export function CandidateList({ offer: { candidates, status, isUsable }, chosen, onChoose }: ListProps): VNode {
  const group = useId();
  const option = (candidate: Candidate): VNode => (
    <label key={candidate.id}>
      <input
        type="radio"
        name={group}
        checked={isUsable && candidate === chosen}
        disabled={!isUsable}
        onChange={() => onChoose(candidate.id)}
      />
      <Facts {...candidate} />
      <Check class="tick" aria-hidden="true" />
    </label>
  );
  return (
    <div class="candidates" role="radiogroup" aria-label="Candidates" aria-busy={status === "working"}>
      {[...new Set(candidates.map(({ row }) => row))].map((row) => (
        <div key={row}>{candidates.filter((candidate) => candidate.row === row).map(option)}</div>
      ))}
      {status === "working" && <p class="quiet">{isUsable ? "Looking for more…" : "Working…"}</p>}
    </div>
  );
}

function Facts({ name, made }: Candidate): VNode {
  const { palette, symbols } = useMemo(() => lookOf(made), [made]);
  return (
    <>
      <Thumbnail cells={made.goal} palette={palette} />
      <strong>
        {name}
        {symbols.length > 1 && <span class="unseen">, in {counted(symbols.length, "colour")}</span>}
      </strong>
      <span>{[sizeOf(made), made.grade].filter(Boolean).join(" · ")}</span>
      <span>{made.grade ? changesOf(made) : "Not made fair"}</span>
      {made.warnings.map(({ kind, message }) => (
        <span key={kind} class="warning" title={message}>
          <TriangleAlert aria-hidden="true" />
          {WARNINGS[kind] ?? message}
        </span>
      ))}
    </>
  );
}

export function changesOf({ changed }: MakeResult): string {
  return `${counted(changed.length, "cell")} changed`;
}
