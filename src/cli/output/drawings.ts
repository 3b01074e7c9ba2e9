import { toPdf } from "../../drawing/pdf.js";
import type { Scene } from "../../drawing/scene.js";
import { toSvg } from "../../drawing/svg.js";
import type { OutputFormat, Report } from "../verb.js";

/** SVG and PDF, for a verb that draws. A PDF may spread the drawing over pages. */
export function drawingOutputs<Subject, Result>(
  sceneOf: (report: Report<Subject, Result>, format: "svg" | "pdf") => Scene,
  pagesOf = (report: Report<Subject, Result>): Scene[] => [sceneOf(report, "pdf")],
): Record<string, OutputFormat<Subject, Result>> {
  return {
    ".svg": { render: (report) => toSvg(sceneOf(report, "svg")) },
    ".pdf": { render: (report) => toPdf(pagesOf(report), { onWarning: report.warn }), isBinary: true },
  };
}
