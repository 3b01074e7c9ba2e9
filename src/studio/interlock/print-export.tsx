import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Puzzle } from "../../interlock/index.js";
import { NumberField, Select } from "../ui/controls.js";
import { DownloadButton } from "../ui/download-button.js";
import { Section } from "../ui/layout.js";
import type { ExportFormat } from "./exports.js";
import { solver } from "./solver.js";

const GAPS = [0, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5].map((value) => ({ value, label: String(value) }));

const [cell, gap] = [signal(10), signal(0.2)];

/** The files for a 3D printer, and for BurrTools. */
export function PrintExport({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  const button = (label: string, format: ExportFormat): VNode => (
    <DownloadButton
      label={label}
      title={puzzle.title}
      extension={`.${format}`}
      write={(job) => solver.call(job, "convert", puzzle, format, { cell: cell.value, gap: gap.value })}
    />
  );
  return (
    <>
      <Section title="For a 3D printer">
        <div class="row fields">
          <NumberField
            label="Cell, mm"
            value={cell.value}
            min={1}
            max={100}
            onChange={(value) => (cell.value = value)}
          />
          <Select label="Gap, mm" options={GAPS} value={gap.value} onChange={(value) => (gap.value = value)} />
        </div>
        <div class="row">
          {button("3MF", "3mf")}
          {button("STL", "stl")}
          {button("An STL for each piece", "zip")}
        </div>
        <p class="quiet">The gap is the room between two pieces, which lets them slide.</p>
      </Section>
      <Section title="For BurrTools">
        <div class="row">{button("Puzzle and solution", "xmpuzzle")}</div>
      </Section>
    </>
  );
}
